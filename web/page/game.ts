// A game as a value, and the changes that a player can make to it.

import type { Cell, Grid, Kind, Layout, Puzzle } from "../package/types.js";
import { call } from "./engine.js";

export interface Game {
  puzzle: Puzzle;
  entries: Grid;
  marks: Grid<number[]>;
}

/** The entries of a puzzle that is solved by shading. */
export const WHITE = 0;
export const SHADED = 1;
export const UNDECIDED = 2;

export function blankOf(layout: Layout): number {
  return layout.entry === "shading" ? UNDECIDED : 0;
}

export function isGiven(layout: Layout, cell: Cell): boolean {
  return layout.entry === "digits" && at(layout.numbers, cell) !== 0;
}

export function at<T>(
  grid: Grid<T> | null | undefined,
  [row, column]: readonly [number, number, ...number[]],
): T | undefined {
  return grid?.[row - 1]?.[column - 1];
}

export function mapGrid<T, U>(grid: Grid<T>, change: (value: T, cell: Cell) => U): Grid<U> {
  return grid.map((values, row) =>
    values.map((value, column) => change(value, [row + 1, column + 1])),
  );
}

export function cellsOf(grid: Grid<unknown>): Cell[] {
  return mapGrid(grid, (_, cell) => cell).flat();
}

export function withValue<T>(grid: Grid<T>, [row, column]: Cell, value: T): Grid<T> {
  return grid.map((values, index) => (index === row - 1 ? values.with(column - 1, value) : values));
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** A Latin square is nothing without constraints, which the page does not draw. */
export function isShownKind(kind: Kind): boolean {
  return kind !== "latin";
}

export function isShown(puzzle: Puzzle): boolean {
  return isShownKind(puzzle.kind) && !("constraints" in puzzle);
}

export class NotShown extends Error {
  override message =
    "this puzzle has further rules, such as cages or signs, and the page cannot show those yet. " +
    "The pencilmark command solves and checks it";
}

/** The game before the first move. Of a record it keeps only the puzzle and its id. */
export async function newGame(record: Puzzle): Promise<Game> {
  const [puzzle] = await call("read", [[record]]);
  if (puzzle === undefined || "status" in puzzle) throw new Error(puzzle?.reason);
  if (!isShown(puzzle)) throw new NotShown();
  const { entries } = await call("position", [puzzle]);
  const { candidates } = await call("layout", [puzzle]);
  return { puzzle, entries, marks: candidates ?? mapGrid(entries, () => []) };
}

/** With new entries, and without the pencil marks that the engine says they rule out. */
export async function withEntries(game: Game, entries: Grid): Promise<Game> {
  if (game.marks.flat(2).length === 0) return { ...game, entries };
  const before = await call("position", [game.puzzle, game.entries]);
  const after = await call("position", [game.puzzle, entries]);
  const marks = mapGrid(game.marks, (values, cell) => {
    const isLost = (value: number): boolean =>
      !!at(before.candidates, cell)?.includes(value) &&
      !at(after.candidates, cell)?.includes(value);
    return values.filter((value) => !isLost(value));
  });
  return { ...game, entries, marks };
}

export function withMarkToggled(game: Game, cell: Cell, value: number): Game {
  const marks = at(game.marks, cell) ?? [];
  const toggled = marks.includes(value)
    ? marks.filter((mark) => mark !== value)
    : [...marks, value];
  return {
    ...game,
    marks: withValue(
      game.marks,
      cell,
      toggled.sort((a, b) => a - b),
    ),
  };
}
