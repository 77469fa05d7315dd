// The records and results, with the fields of the command's JSON. Places count from 1.
// A later release may add fields, and words to a union such as `Kind`.

export type Kind = "sudoku" | "skyscrapers" | "hitori";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry = "none" | "rot180" | "rot90" | "mirror" | "diagonal";
export type Side = "top" | "bottom" | "left" | "right";
export type Stage = "where" | "technique" | "move";

/** A format that {@link write} can produce. */
export type Format =
  "json" | "line" | "text" | "csv" | "puz" | "sdk" | "clues" | "puzzlink" | "tatham" | "opensudoku";

/** A list of rows. An empty cell is 0. In Hitori 1 is shaded, 0 is white and 2 is undecided. */
export type Grid<T = number> = T[][];
export type Cell = [row: number, column: number];
export type Candidate = [row: number, column: number, value: number];
export type EdgeClue = [side: Side, place: number];
export type House = [type: "box" | "region" | "row" | "column" | "diagonal", number: number];
export type Clues = Record<Side, number[]>;

interface Labelled {
  id?: string | number;
}

export interface Sudoku extends Labelled {
  kind: "sudoku";
  size: number;
  givens: Grid;
  box?: [rows: number, columns: number];
  regions?: Grid;
  diagonal?: boolean;
  candidates?: Grid<number[]>;
}

export interface Skyscrapers extends Labelled {
  kind: "skyscrapers";
  size: number;
  clues: Clues;
  givens?: Grid;
}

export interface Hitori extends Labelled {
  kind: "hitori";
  size: [rows: number, columns: number];
  grid: Grid;
  spare_shading?: boolean;
}

export type Puzzle = Sudoku | Skyscrapers | Hitori;

/** One puzzle: its record, or text in any format. */
export type Input = Puzzle | string;

/** Many puzzles: the text or the bytes of a file, or a list with one puzzle in each item. */
export type Inputs = string | Uint8Array | readonly Input[];

export interface ReadOptions {
  /** The format, where detection would get it wrong. */
  from?: Format | "hex" | "sdm" | "sdx" | "ss" | "sku" | "pzprv3" | "fpuzzles";
  /** The kind of a puzzle that does not name its own. */
  kind?: Kind;
  /** Hitori: with `false`, a cell may be shaded only if its number would repeat. */
  spare_shading?: boolean;
  /** The file's name, for messages and for what its extension says. */
  name?: string;
  /** Read no more than this many records of a file. */
  first?: number;
}

export interface Options extends ReadOptions {
  /** Seconds for each puzzle. Running out gives `unknown`. */
  timeout?: number;
}

export interface SolveOptions extends Options {
  /** Stop at the first solution. */
  any?: boolean;
  /** Never guess, and give `stalled` where that gets no further. */
  logic_only?: boolean;
}

export interface CheckOptions extends Options {
  /** A whole or partial answer to judge by the rules. */
  answer?: Grid | string;
}

export interface CountOptions extends Options {
  /** Stop at this many: 1,000,000 by default, and 0 for no limit. */
  limit?: number;
}

export interface HintOptions extends Options {
  progress?: Progress;
  /** How much to say: `technique` by default. */
  stage?: Stage;
  /** Give the move away, as the stage `move` does. */
  reveal?: boolean;
}

/** A game so far: text in any format, the entries alone, or its parts. */
export type Progress = string | Grid | Moves;

interface Moves {
  entries?: Grid;
  /** Pencil marks. In a cell that has some, a candidate that is left out counts as struck out. */
  marks?: Grid<number[]>;
  /** More entries, as in a {@link Step}. */
  place?: Candidate[];
  /** Candidates that are struck out, as in a {@link Step}. */
  remove?: Candidate[];
}

export interface GenerateOptions {
  /** `9`, or rows and columns as `[8, 10]`. */
  size?: number | [rows: number, columns: number];
  count?: number;
  /** The same seed gives the same puzzles here as in the command. By default it is random. */
  seed?: number | bigint;
  /** The number of the first puzzle: 0 by default. */
  start?: number;
  level?: Level;
  /** A range such as `"3.0-4.5"`. */
  rating?: string;
  /** A technique that the puzzle must need. */
  technique?: string;
  symmetry?: Symmetry;
  /** Sudoku: the rows and columns of a box. */
  box?: [rows: number, columns: number];
  /** Sudoku: irregular regions in place of boxes. */
  jigsaw?: boolean;
  /** Sudoku: no digit repeats on either diagonal. */
  diagonal?: boolean;
  /** The cells that hold the givens. */
  pattern?: string | Grid;
  /** Skyscrapers: whether to print every edge clue. */
  clues?: "all" | "fewest";
  /** Seconds for each puzzle. */
  timeout?: number;
}

/** A broken rule. */
export interface Violation {
  rule: string;
  cells: Cell[];
  text: string;
}

/** A record of a batch that could not be read. */
export interface Invalid extends Labelled {
  status: "invalid";
  reason: string;
}

/** One result for each record, in order. A record that cannot be read spoils no other. */
export type Results<Result> = (Result | Invalid)[];

/** The verdict on a puzzle that was not shown to have exactly one solution. */
export type Improper = Labelled &
  (
    | { status: "multiple"; solution: Grid; other: Grid }
    | { status: "none"; reason: string; violations?: Violation[] }
    | { status: "unknown" }
  );

export type Verdict = Improper | (Labelled & { status: "unique" | "solved"; solution: Grid });

export interface Stalled extends Labelled {
  status: "stalled";
  board: Grid;
  candidates: Grid<number[]>;
}

export type Judgement = Labelled &
  (
    | { status: "correct" }
    | { status: "incomplete"; blanks: Cell[] }
    | { status: "wrong"; reason: string; violations: Violation[] }
  );

export interface Count extends Labelled {
  status: "none" | "unique" | "multiple" | "unknown";
  count: number;
  /** False if the limit or the time cut the count short. */
  exact: boolean;
}

/** `T` if the puzzle has exactly one solution, and otherwise its verdict. */
export type IfProper<T> = (Labelled & { status: "unique" } & T) | Improper;

export interface Difficulty {
  rating: number;
  level: Level;
  /** The technique of the hardest step, or null for a board that is already full. */
  hardest: string | null;
  /** About how many seconds it takes a person. */
  effort: number;
}

export interface Explanation extends Difficulty {
  solution: Grid;
  steps: Step[];
}

export interface Step {
  technique: string;
  title: string;
  rating: number;
  text: string;
  place: Candidate[];
  remove: Candidate[];
  premises: Premises;
}

/** What a step rests on, in parts that can be drawn without knowing the technique. */
export interface Premises {
  /** The houses that the pattern is found in. */
  houses?: House[];
  /** The houses that it acts on, or that shut a value out. */
  covers?: House[];
  cells?: Cell[];
  candidates?: Candidate[];
  /** The clues whose lines of sight it uses. */
  clues?: EdgeClue[];
  /** The diagonal run of shaded cells that would split the white ones, in order. */
  wall?: Cell[];
  /** One chain for each case that is followed, with its assumption first. */
  chains?: Link[][];
}

export type Link = {
  candidate: Candidate;
  /** Whether the cell holds that value, or cannot. */
  holds: boolean;
  /** The earlier links that it follows from, by their places in the chain. */
  from: number[];
} & (
  | { cause: "assumed" | "cell" }
  | { cause: "house"; house: House }
  | { cause: "step"; step: Omit<Step, "text"> }
);

/** The mistakes in a game, or else where to `look` and, past the first stage, the `step`. */
export interface Hint {
  text: string;
  mistakes?: Cell[];
  look?: House[];
  step?: Step;
}

export type Generated = Puzzle & Difficulty & { solution: Grid };

/** All that is printed on an unsolved board. It is enough to draw any puzzle. */
export type Layout = {
  title: string;
  rules: string;
  numbers: Grid;
  /** Where neighbours differ here, a thick line runs between them. */
  regions: Grid | null;
  diagonal: boolean;
  clues: Clues | null;
  candidates: Grid<number[]> | null;
} & ({ entry: "digits"; highest: number } | { entry: "shading" });

/** What the rules say of a game so far. */
export interface Position {
  /** The givens and the entries. */
  entries: Grid;
  /** What each open cell may still hold. */
  candidates: Grid<number[]>;
  violations: Violation[];
  /** Whether the game is won. In Hitori, undecided cells count as white. */
  solved: boolean;
}
