// The public names of the records, options and results. Their fields are generated from the JSON
// Schema. A later release may add fields, and words to a union such as `Kind`.

import type * as S from "./engine-types.js";

export type { Genre, Kind, Level, Side, Stage, Symmetry } from "./engine-types.js";
export type { Candidate, Cell, Clue, Clues, EdgeClue, House } from "./engine-types.js";
export type { Difficulty, Invalid, Layout, Link, Premises, Violation } from "./engine-types.js";
export type { Catalogue, Figure, Marking, Tool } from "./engine-types.js";
export type { Constraint, Part, Progress, Remedy, SavedPosition } from "./engine-types.js";

/** A list of rows. An empty cell is 0. In Hitori 1 is shaded, 0 is white and 2 is undecided. */
export type Grid<T = number> = T[][];

/** A format that `write` can produce. */
export type Format = NonNullable<S.ConvertRequest["to"]>;

interface Labelled {
  id?: S.Id;
}

export type Sudoku = Labelled & Extract<S.Puzzle, { kind: "sudoku" }>;
export type Skyscrapers = Labelled & Extract<S.Puzzle, { kind: "skyscrapers" }>;
export type Hitori = Labelled & Extract<S.Puzzle, { kind: "hitori" }>;
export type Latin = Labelled & Extract<S.Puzzle, { kind: "latin" }>;
export type Puzzle = Labelled & S.Puzzle;

/** One puzzle: its record, or text in any format. */
export type Input = Puzzle | string;

/** Many puzzles: the text or the bytes of a file, or a list with one puzzle in each item. */
export type Inputs = string | Uint8Array | readonly Input[];

/** The bytes of a JPEG, PNG, WebP or GIF file, or pixels of four bytes each, as in `ImageData`. */
export type Picture = Uint8Array | { width: number; data: Uint8Array | Uint8ClampedArray };

/** A request, less what a function's name and its arguments give. */
type OptionsOf<Request> = Omit<Request, "verb" | "puzzle" | "puzzles">;

type Seeded<Options> = Omit<Options, "seed"> & {
  /** The same seed gives the same result here as in the command. By default it is 0. */
  seed?: number | bigint;
};

export type Options = OptionsOf<S.ReadRequest>;
export type ReadOptions = Omit<Options, "timeout" | "simd">;
export type SolveOptions = OptionsOf<S.SolveRequest>;
export type CheckOptions = OptionsOf<S.CheckRequest>;
export type CountOptions = OptionsOf<S.CountRequest>;
export type InspectOptions = OptionsOf<S.InspectRequest>;
export type CandidatesOptions = OptionsOf<S.CandidatesRequest>;
export type RepairOptions = Seeded<OptionsOf<S.RepairRequest>>;
export type MinimizeOptions = Seeded<OptionsOf<S.MinimizeRequest>>;
export type ScanOptions = OptionsOf<S.ScanRequest>;
export type RateOptions = OptionsOf<S.RateRequest>;
export type LessonOptions = OptionsOf<S.ExplainRequest>;
export type AdviceOptions = OptionsOf<S.HintRequest>;

/** Those with which the steps of a proper puzzle always reach its solution. */
export type ExplainOptions = Omit<LessonOptions, "progress" | "marks" | "without" | "draft">;
export type HintOptions = Omit<AdviceOptions, "without">;

export type WriteOptions = Omit<OptionsOf<S.ConvertRequest>, "to">;

/** Here every new puzzle is rated. */
export interface GenerateOptions extends Omit<
  OptionsOf<S.GenerateRequest>,
  "kind" | "seed" | "rate"
> {
  /** The same seed gives the same puzzles here as in the command. By default it is random. */
  seed?: number | bigint;
}

/** One result for each record, in order. A record that cannot be read spoils no other. */
export type Results<Result> = (Result | S.Invalid)[];

/** The verdict on a puzzle that was not shown to have exactly one solution. */
export type Improper = Labelled & Exclude<S.Verdict, { status: "unique" | "solved" }>;

/** `T` if the puzzle has exactly one solution, and otherwise its verdict. */
export type IfProper<T> = (Labelled & { status: "unique" } & T) | Improper;

/** What the option `explain` adds. */
interface Explained {
  steps?: Step[];
}

export type Verdict = Labelled & S.Verdict & Explained;
export type Stalled = Labelled & Extract<S.Deduced, { status: "stalled" }> & Explained;
export type Judgement = Labelled & S.Judgement;
export type Position = Omit<S.Position, "saved">;
export type Report = Labelled & S.Report;
export type TrueCandidates = Labelled & S.TrueCandidates;
export type Revision = Labelled & S.Revision;
export type Scan = S.Scan & { doubtful: S.Clue[] };
export type Generated = Puzzle & S.Difficulty & Pick<S.Generated, "solution">;

export interface Count extends Labelled, S.Count {
  /** With `list`. Solutions share the rows that they have in common, so those are frozen. */
  solutions?: (readonly number[])[][];
}

/** Only a step inside a chain has no `text`. */
export interface Step extends S.Step {
  text: string;
}

export interface Explanation extends S.Explanation {
  steps: Step[];
  /** With `summary`: the number of steps of each technique, easiest first. */
  summary?: Record<string, number>;
}

/** An explanation that may stop short of the solution, or at a player's mistakes. */
export type Lesson = Labelled & S.Lesson & { steps: Step[] };

export interface Hint extends Omit<S.Advice, "status"> {
  step?: Step;
  steps?: Step[];
}

/** A hint that is `stalled` if the techniques that are left on lead to no entry. */
export type Advice = Labelled & Pick<S.Advice, "status"> & Hint;
