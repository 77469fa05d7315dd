// Reading games that were stored or exported. The formats are described in docs/web.md, and
// whatever version has once been written must open in every later release.

import type { Grid, Puzzle } from "../../package/types.js";
import { call } from "../engine.js";
import { at, mapGrid, same } from "../grid.js";
import { type Game, LAYERS, newGame, tidy } from "./game.js";
import { type Kept, type Patch, VERSION, begun } from "./history.js";

class NewerVersion extends Error {}

export function requireVersion(version: unknown, known: number): void {
  if (typeof version === "number" && version > known) throw new NewerVersion();
  if (version !== known) throw new Error("no version");
}

/** Whatever goes wrong is put down to `what`. */
export async function opened<T>(what: string, open: () => Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (cause) {
    const fault = cause instanceof NewerVersion ? "was made by a newer Pencilmark" : "is damaged";
    throw new Error(`${what} ${fault}, and cannot be opened`, { cause });
  }
}

/** Throws unless it is a whole game, of any version so far. */
export async function checked(value: unknown): Promise<Kept> {
  const kept = value as Kept;
  if (same(kept.version, 1)) return begun(await fromVersion1(value as Version1));
  requireVersion(kept.version, VERSION);
  const { puzzle, entries, notes } = kept.game;
  const position = await call("position", [puzzle, { entries }]);
  const isPatch = ({ cells }: Patch): boolean => cells.every((cell) => areNotes(cell[3]));
  const isWhole =
    typeof kept.id === "string" &&
    [kept.revision, kept.touched].every(Number.isFinite) &&
    same(position.entries, entries) &&
    same(
      mapGrid(notes, areNotes),
      mapGrid(entries, () => true),
    ) &&
    [...kept.past, ...kept.future].every(isPatch);
  if (!isWhole) throw new Error("a part is missing");
  return kept;
}

function areNotes(notes: unknown): boolean {
  const isValue = (value: number): boolean => Number.isInteger(value) && value > 0 && value < 32;
  return Object.entries(notes as Record<string, number[]>).every(
    ([layer, values]) => LAYERS.some((known) => known === layer) && values.every(isValue),
  );
}

interface Version1 {
  puzzle: Puzzle;
  entries: Grid;
  marks: Grid<number[]>;
}

async function fromVersion1({ puzzle, entries, marks }: Version1): Promise<Game> {
  if (!Array.isArray(entries) || !Array.isArray(marks)) throw new Error("a part is missing");
  const game = await newGame(puzzle);
  const position = await call("position", [game.puzzle, { entries, marks }]);
  const notes = mapGrid(position.entries, (_, cell) => tidy({ centre: at(marks, cell) }));
  return { ...game, entries: position.entries, notes };
}
