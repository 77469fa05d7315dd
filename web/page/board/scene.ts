// All that a board can show at one time, and where on it things are.

import type {
  Candidate,
  Cell,
  EdgeClue,
  Grid,
  House,
  Layout,
  Step,
  Violation,
} from "../../package/types.js";
import { at, cellsOf } from "../game.js";

export interface Scene {
  layout: Layout;
  entries?: Grid;
  marks?: Grid<number[]>;
  broken?: Violation[];
  mistakes?: Cell[];
  /** The cells in which two solutions differ. */
  either?: [row: number, column: number, one: number, other: number][];
  /** Where a hint points. */
  look?: House[];
  step?: Step;
}

/** A cell, or a place outside the edge, where the row or the column is 0 or one past the last. */
export type Spot = Cell;

export function sizeOf({ numbers }: Layout): [rows: number, columns: number] {
  return [numbers.length, numbers[0]?.length ?? 0];
}

export function spotOf(layout: Layout, [side, place]: EdgeClue): Spot {
  const [rows, columns] = sizeOf(layout);
  const spots = {
    top: [0, place],
    bottom: [rows + 1, place],
    left: [place, 0],
    right: [place, columns + 1],
  };
  return spots[side] as Spot;
}

/** The edge clue at a spot, if that is outside the edge. */
export function edgeAt(layout: Layout, [row, column]: Spot): EdgeClue | undefined {
  const [rows, columns] = sizeOf(layout);
  if (row === 0 || row > rows) return [row === 0 ? "top" : "bottom", column];
  if (column === 0 || column > columns) return [column === 0 ? "left" : "right", row];
  return undefined;
}

/** The number printed at a spot: 0 if there is none, and undefined off the board. */
export function printedAt(layout: Layout, spot: Spot): number | undefined {
  const edge = edgeAt(layout, spot);
  return edge ? layout.clues?.[edge[0]][edge[1] - 1] : at(layout.numbers, spot);
}

export function cellsIn(layout: Layout, [type, number]: House): Cell[] {
  const [rows] = sizeOf(layout);
  return cellsOf(layout.numbers).filter(([row, column]) => {
    if (type === "row") return row === number;
    if (type === "column") return column === number;
    if (type === "diagonal") return column === (number === 1 ? row : rows + 1 - row);
    return at(layout.regions, [row, column]) === number - 1;
  });
}

export function isPlaced({ place }: Step, [row, column]: Cell | Candidate): boolean {
  return place.some((placed) => placed[0] === row && placed[1] === column);
}

/** A step that rests on filled cells alone is clearer without the candidates of every cell. */
export function needsCandidates(step: Step): boolean {
  const { chains, candidates = [] } = step.premises;
  const weighsThem = candidates.some((candidate) => isPlaced(step, candidate));
  return step.remove.length > 0 || chains !== undefined || weighsThem;
}
