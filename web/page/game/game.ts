// A game as a value, and the changes that a player can make to it.

import type { Cell, Grid, Layout, Puzzle, Step } from "../../package/types.js";
import { call } from "../engine.js";
import { at, mapAt, mapGrid } from "../grid.js";

export const LAYERS = [
  "centre",
  "corner",
  "colour",
  "sweptCentre",
  "sweptCorner",
  "struck",
] as const;
export type Layer = (typeof LAYERS)[number];

/**
 * What is noted in a cell. A mark that an entry rules out is swept aside, and comes back if that
 * entry goes. `struck` are the candidates that were ruled out before a practice position was dealt.
 */
export type Notes = Partial<Record<Layer, number[]>>;

export interface Game {
  puzzle: Puzzle;
  entries: Grid;
  notes: Grid<Notes>;
}

/** The entries of a puzzle that is solved by shading. */
export const WHITE = 0;
export const SHADED = 1;
export const UNDECIDED = 2;

export const COLOURS = ["Blue", "Green", "Yellow", "Orange", "Pink", "Purple"];

export function blankOf(layout: Layout): number {
  return layout.entry === "shading" ? UNDECIDED : 0;
}

export function isGiven(layout: Layout, cell: Cell): boolean {
  return layout.entry === "digits" && at(layout.numbers, cell) !== 0;
}

export function titleOf({ puzzle }: Game, layout: Layout): string {
  const { id = "" } = puzzle;
  return typeof id === "number" ? `${layout.title} ${id}` : id.trim() || layout.title;
}

/** The game before the first move. Of a record it keeps only the puzzle and its id. */
export async function newGame(record: Puzzle): Promise<Game> {
  const [puzzle] = await call("read", [[record]]);
  // The player has not seen this record as text, so a place in it would tell them nothing.
  if (puzzle === undefined || "status" in puzzle)
    throw new Error(puzzle?.reason.replace(/^line .*?: /, ""));
  const { entries } = await call("position", [puzzle]);
  const { candidates } = await call("layout", [puzzle]);
  const notes = mapGrid(entries, (_, cell) => tidy({ centre: at(candidates, cell) }));
  return { puzzle, entries, notes };
}

/** Sorted, and with no empty list, so that equal notes have equal JSON. */
export function tidy(notes: Notes): Notes {
  const tidied: Notes = {};
  for (const layer of LAYERS)
    if (notes[layer]?.length) tidied[layer] = [...new Set(notes[layer])].sort((a, b) => a - b);
  return tidied;
}

export function withNotes(
  game: Game,
  cells: Cell[],
  change: (notes: Notes, cell: Cell) => Notes,
): Game {
  const changed = (notes: Notes, cell: Cell): Notes => tidy({ ...notes, ...change(notes, cell) });
  return { ...game, notes: mapAt(game.notes, cells, changed) };
}

/** The cells lose the value if they all have it, and otherwise they all get it. */
export function withToggled(game: Game, cells: Cell[], layer: Layer, value: number): Game {
  const allHave = cells.every((cell) => at(game.notes, cell)?.[layer]?.includes(value));
  return withNotes(game, cells, ({ [layer]: values = [] }) => ({
    [layer]: allHave ? without(values, [value]) : [...values, value],
  }));
}

export function without(values: number[] = [], others: number[] = []): number[] {
  return values.filter((value) => !others.includes(value));
}

export async function withEntries(game: Game, entries: Grid): Promise<Game> {
  const before = (await call("position", [game.puzzle, game.entries])).candidates;
  const after = (await call("position", [game.puzzle, entries])).candidates;
  const notes = mapGrid(game.notes, (notes, cell) => {
    const lost = without(at(before, cell), at(after, cell));
    const sweep = (marks: number[] = [], swept: number[] = []): number[][] => {
      const aside = [
        ...without(swept, at(after, cell)),
        ...marks.filter((it) => lost.includes(it)),
      ];
      return [[...without(marks, lost), ...without(swept, aside)], aside];
    };
    const [centre, sweptCentre] = sweep(notes.centre, notes.sweptCentre);
    const [corner, sweptCorner] = sweep(notes.corner, notes.sweptCorner);
    return tidy({ ...notes, centre, sweptCentre, corner, sweptCorner });
  });
  return { ...game, entries, notes };
}

/** As if they had been pencilled in before the first entry, which may yet be taken back. */
export async function withEveryCandidate(game: Game): Promise<Game> {
  const { entries, candidates } = await call("position", [game.puzzle]);
  const notes = mapGrid(game.notes, (notes, cell) => ({
    ...notes,
    centre: without(at(candidates, cell), notes.struck),
  }));
  return withEntries({ ...game, entries, notes }, game.entries);
}

/** What the engine may take as known. A player's marks are notes, which prove nothing. */
export function progressOf({ entries, notes }: Game): { entries: Grid; struck: Grid<number[]> } {
  return { entries, struck: mapGrid(notes, ({ struck = [] }) => struck) };
}

export function movesOf(steps: Step[]): Pick<Step, "place" | "remove"> {
  return {
    place: steps.flatMap(({ place }) => place),
    remove: steps.flatMap(({ remove }) => remove),
  };
}
