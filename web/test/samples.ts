// A small proper puzzle of each kind, and what the tests need to know of it.

import assert from "node:assert/strict";
import {
  type Cell,
  type Format,
  type Kind,
  type Latin,
  type Puzzle,
  generate,
  layout,
  read,
} from "../lib/index.js";

export interface Sample {
  kind: Exclude<Kind, "latin">;
  title: string;
  size: number;
  puzzle: Puzzle;
  /** A format other than JSON that can hold it. */
  format: Format;
  isShaded: boolean;
  /** Each cell that a player has to fill, with its true value. */
  moves: [Cell, number][];
}

function sample(kind: Sample["kind"], size: number, format: Format): Sample {
  const [made] = generate(kind, { size, level: "easy", seed: 1 });
  assert(made);
  const [puzzle] = read([{ ...made, id: undefined }]);
  assert(puzzle && "kind" in puzzle);
  const { title, entry, numbers } = layout(puzzle);
  const isShaded = entry === "shading";
  const moves = made.solution.flatMap((values, row) =>
    values.flatMap((value, column): [Cell, number][] =>
      (isShaded ? value === 1 : numbers[row]?.[column] === 0)
        ? [[[row + 1, column + 1], value]]
        : [],
    ),
  );
  return { kind, title, size, puzzle, format, isShaded, moves };
}

export const SAMPLES = [
  sample("sudoku", 4, "line"),
  sample("skyscrapers", 4, "tatham"),
  sample("hitori", 5, "puzzlink"),
];

/** The sign leaves one of the two Latin squares of size 2. */
export const FUTOSHIKI: Latin = {
  kind: "latin",
  size: 2,
  givens: [
    [0, 0],
    [0, 0],
  ],
  constraints: [
    {
      type: "greater",
      cells: [
        [1, 1],
        [1, 2],
      ],
    },
  ],
};

/** The same with regions, which makes it a Sudoku. */
export const VARIANT: Puzzle = { ...FUTOSHIKI, kind: "sudoku" };

/** Its title names a rule that it lacks. */
export const MISTITLED = "Killer Sudoku\n.1.....23.....3.";

/** Its solution is 2143 4312 3421 1234. */
export const SMALL: Puzzle = {
  kind: "sudoku",
  size: 4,
  givens: [
    [0, 1, 0, 0],
    [0, 0, 0, 2],
    [3, 0, 0, 0],
    [0, 0, 3, 0],
  ],
};
