// Grids as values. Rows and columns count from 1.

import type { Cell, Grid } from "../package/types.js";

/** A cell, or anything that starts with one, such as a candidate. */
export type Place = readonly [row: number, column: number, ...unknown[]];

export function at<T>(grid: Grid<T> | null | undefined, [row, column]: Place): T | undefined {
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

/** The grid, changed at these places only. */
export function mapAt<T, P extends Place>(
  grid: Grid<T>,
  places: P[],
  change: (value: T, place: P) => T,
): Grid<T> {
  const copy = grid.map((values) => [...values]);
  for (const place of places) {
    const [values, value] = [copy[place[0] - 1], at(copy, place)];
    if (values && value !== undefined) values[place[1] - 1] = change(value, place);
  }
  return copy;
}

export function isAt(a: Place, b: Place): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function named(cells: Cell[]): string {
  return cells.map(([row, column]) => `r${row}c${column}`).join(" ");
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function oneTo(highest: number): number[] {
  return Array.from({ length: highest }, (_, index) => index + 1);
}
