// A game with the moves that led to it, as the library keeps it.

import type { Puzzle } from "../../package/types.js";
import { at, cellsOf, mapAt, same } from "../grid.js";
import type { Game, Notes } from "./game.js";

export const VERSION = 2;

export interface Kept {
  version: typeof VERSION;
  id: string;
  /** Rises with each change, so that a tab can tell when another has moved. */
  revision: number;
  /** When it was last opened or changed, in milliseconds since 1970. */
  touched: number;
  game: Game;
  past: Patch[];
  future: Patch[];
  /** The file that the puzzle is from, and its number there. */
  source?: { file: string; number: number };
}

/** What to put back to take back a move. */
export interface Patch {
  puzzle?: Puzzle;
  cells: [row: number, column: number, entry: number, notes: Notes][];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function begun(game: Game): Kept {
  const touched = Date.now();
  return { version: VERSION, id: newId(), revision: 0, touched, game, past: [], future: [] };
}

export function isUntouched({ past, future }: Kept): boolean {
  return past.length + future.length === 0;
}

export function moved(kept: Kept, game: Game): Kept {
  if (same(game, kept.game)) return kept;
  return { ...kept, game, past: [...kept.past, patch(game, kept.game)], future: [] };
}

/** One move back into the past, or on into the future. */
export function travelled(kept: Kept, way: "past" | "future"): Kept {
  const last = kept[way].at(-1);
  if (last === undefined) return kept;
  const [game, back] = [patched(kept.game, last), way === "past" ? "future" : "past"] as const;
  return {
    ...kept,
    game,
    [way]: kept[way].slice(0, -1),
    [back]: [...kept[back], patch(game, kept.game)],
  };
}

function patch(from: Game, to: Game): Patch {
  const cells = cellsOf(to.entries).flatMap((cell): Patch["cells"] => {
    const [entry = 0, notes = {}] = [at(to.entries, cell), at(to.notes, cell)];
    const isSame = entry === at(from.entries, cell) && same(notes, at(from.notes, cell));
    return isSame ? [] : [[...cell, entry, notes]];
  });
  return same(from.puzzle, to.puzzle) ? { cells } : { puzzle: to.puzzle, cells };
}

function patched(game: Game, { puzzle = game.puzzle, cells }: Patch): Game {
  return {
    puzzle,
    entries: mapAt(game.entries, cells, (_, [, , entry]) => entry),
    notes: mapAt(game.notes, cells, (_, [, , , notes]) => notes),
  };
}
