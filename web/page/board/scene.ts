// All that a board can show at one time, and where on it things are.

import type {
  Candidate,
  Cell,
  EdgeClue,
  Grid,
  House,
  Layout,
  Marking,
  Step,
  Violation,
} from "../../package/types.js";
import type { Notes } from "../game/game.js";
import { at, cellsOf, isAt } from "../grid.js";

export interface Scene {
  layout: Layout;
  entries?: Grid;
  notes?: Grid<Notes>;
  /** The engine's candidates. While they are shown, the player's marks are not. */
  candidates?: Grid<number[]>;
  /** Whether there must be room outside the edge, even if no clue is there yet. */
  needsRim?: boolean;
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

export function hasRim({ layout, needsRim = false }: Scene): boolean {
  const figures = (layout.markings ?? []).flatMap(({ symbols }) => symbols);
  return needsRim || !!layout.clues || figures.some((it) => "at" in it && edgeAt(layout, it.at));
}

/** The cells that a constraint is about. */
export function cellsUnder({ cells, symbols }: Marking): Cell[] {
  const all = [...cells, ...symbols.flatMap((symbol) => symbol.cells)];
  return all.filter((cell, index) => all.findIndex((other) => isAt(other, cell)) === index);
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

export function isPlaced({ place }: Step, cell: Cell | Candidate): boolean {
  return place.some((placed) => isAt(placed, cell));
}

/** A step that rests on filled cells alone is clearer without the candidates of every cell. */
export function needsCandidates(step: Step): boolean {
  const { chains, candidates = [] } = step.premises;
  const weighsThem = candidates.some((candidate) => isPlaced(step, candidate));
  return step.remove.length > 0 || chains !== undefined || weighsThem;
}

/** Every cell that a step speaks of. */
export function cellsOfStep(layout: Layout, { place, remove, premises }: Step): Cell[] {
  const { houses = [], cells = [], candidates = [], wall = [], chains = [], sets = [] } = premises;
  const linked = chains.flat().map(({ candidate }) => candidate);
  const named = [...place, ...remove, ...cells, ...candidates, ...wall, ...linked, ...sets.flat()];
  return [
    ...named.map(([row, column]): Cell => [row, column]),
    ...houses.flatMap((house) => cellsIn(layout, house)),
  ];
}
