// What every entry exports. Each call is synchronous, so a page should make them in a worker.

import { ask, askAbout, each, only } from "./request.js";
import type * as T from "./types.js";

export { PencilmarkError } from "./request.js";
export type * from "./types.js";

/** A solution, and whether it is the only one. */
export function solve(puzzle: T.Input, options?: T.SolveOptions): T.Verdict | T.Stalled {
  return only(solveBatch([puzzle], options));
}

/** Whether this is a proper puzzle or, given an `answer`, whether that is right. */
export function check(puzzle: T.Input, options?: T.CheckOptions): T.Verdict | T.Judgement {
  return only(checkBatch([puzzle], options));
}

/** How many solutions it has. */
export function count(puzzle: T.Input, options?: T.CountOptions): T.Count {
  return only(countBatch([puzzle], options));
}

/** How hard it is. */
export function rate(puzzle: T.Input, options?: T.RateOptions): T.IfProper<T.Difficulty> {
  return only(rateBatch([puzzle], options));
}

/** Every step that a person would take. */
export function explain(puzzle: T.Input, options?: T.ExplainOptions): T.IfProper<T.Explanation>;
/** The steps from a player's board, without some techniques, or as far as a draft allows. */
export function explain(puzzle: T.Input, options: T.LessonOptions): T.Lesson | T.Improper;
export function explain(puzzle: T.Input, options?: T.LessonOptions): T.Lesson | T.Improper {
  return only(each<T.Lesson | T.Improper>("explain", [puzzle], options));
}

/** The mistakes in a player's `progress`, or else the steps to the next entry. */
export function hint(puzzle: T.Input, options?: T.HintOptions): T.IfProper<T.Hint>;
/** The same, `without` some techniques. */
export function hint(puzzle: T.Input, options: T.AdviceOptions): T.Advice | T.Improper;
export function hint(puzzle: T.Input, options?: T.AdviceOptions): T.Advice | T.Improper {
  return only(each<T.Advice | T.Improper>("hint", [puzzle], options));
}

/** Its clues, their symmetry and those that could go. */
export function inspect(puzzle: T.Input, options?: T.InspectOptions): T.Report {
  return only(each<T.Report>("inspect", [puzzle], options));
}

/** The values that each cell has in at least one solution. */
export function candidates(puzzle: T.Input, options?: T.CandidatesOptions): T.TrueCandidates {
  return only(each<T.TrueCandidates>("candidates", [puzzle], options));
}

/** A small change that makes an improper puzzle proper. */
export function repair(puzzle: T.Input, options?: T.RepairOptions): T.Revision {
  return only(each<T.Revision>("repair", [puzzle], withSeedAsText(options)));
}

/** The puzzle without the clues that it does not need. */
export function minimize(puzzle: T.Input, options?: T.MinimizeOptions): T.Revision {
  return only(each<T.Revision>("minimize", [puzzle], withSeedAsText(options)));
}

/** The puzzle in a photo or a screenshot, and the player's entries. */
export function scan(picture: T.Picture, options?: T.ScanOptions): T.Scan {
  const [result] = ask({ verb: "scan" }, options, picture) as T.Results<T.Scan>;
  return only([result ?? { status: "invalid", reason: "there is no picture in that" }]);
}

/** JSON cannot hold a `bigint`. */
function withSeedAsText(options: T.RepairOptions = {}): object {
  return { ...options, seed: options.seed?.toString() };
}

/** {@link solve} for many puzzles. On 9x9 Sudokus it is several times as fast. */
export function solveBatch(
  puzzles: T.Inputs,
  options?: T.SolveOptions,
): T.Results<T.Verdict | T.Stalled> {
  return each("solve", puzzles, options);
}

/** {@link check} for many puzzles. */
export function checkBatch(
  puzzles: T.Inputs,
  options?: T.CheckOptions,
): T.Results<T.Verdict | T.Judgement> {
  return each("check", puzzles, options);
}

/** {@link count} for many puzzles. */
export function countBatch(puzzles: T.Inputs, options?: T.CountOptions): T.Results<T.Count> {
  return each("count", puzzles, options);
}

/** {@link rate} for many puzzles. */
export function rateBatch(
  puzzles: T.Inputs,
  options?: T.RateOptions,
): T.Results<T.IfProper<T.Difficulty>> {
  return each("rate", puzzles, options);
}

/** {@link explain} for many puzzles. */
export function explainBatch(
  puzzles: T.Inputs,
  options?: T.ExplainOptions,
): T.Results<T.IfProper<T.Explanation>>;
export function explainBatch(
  puzzles: T.Inputs,
  options: T.LessonOptions,
): T.Results<T.Lesson | T.Improper>;
export function explainBatch(
  puzzles: T.Inputs,
  options?: T.LessonOptions,
): T.Results<T.Lesson | T.Improper> {
  return each("explain", puzzles, options);
}

/** New puzzles, each with exactly one solution. */
export function generate(kind: T.Kind | T.Genre, options: T.GenerateOptions = {}): T.Generated[] {
  const { seed = crypto.getRandomValues(new Uint32Array(1))[0] } = options;
  return ask({ verb: "generate", kind, seed: String(seed) }, options) as T.Generated[];
}

/** The records of a file in any format. */
export function read(puzzles: T.Inputs, options?: T.ReadOptions): T.Results<T.Puzzle> {
  return each("read", puzzles, options);
}

/** The text of a file that holds these puzzles. */
export function write(
  puzzles: T.Inputs | T.Puzzle,
  to: T.Format = "json",
  options?: T.WriteOptions,
): string {
  const all = typeof puzzles === "object" && "kind" in puzzles ? [puzzles] : puzzles;
  const file = askAbout({ verb: "convert", to }, all, options) as { text: string } | T.Invalid;
  return only<{ text: string }>([file]).text;
}

/** What a puzzle looks like. */
export function layout(puzzle: T.Input): T.Layout {
  return only(each<T.Layout>("layout", [puzzle]));
}

/** The entries, candidates and broken rules of a game so far, and the game as it is `saved`. */
export function position(
  puzzle: T.Input,
  progress?: T.Progress,
): T.Position & { saved: T.SavedPosition } {
  return only(each<T.Position & { saved: T.SavedPosition }>("position", [puzzle], { progress }));
}

/** Every kind of puzzle. */
export function kinds(): T.Kind[] {
  return ask({ verb: "kinds" }) as T.Kind[];
}

/** The techniques of each kind, and the constraints that a setter can draw. */
export function catalogue(): T.Catalogue {
  return ask({ verb: "catalogue" }) as T.Catalogue;
}

/** A board with no clues. */
export function empty(kind: T.Kind, size: number | [rows: number, columns: number]): T.Puzzle {
  return ask({ verb: "empty", kind, size }) as T.Puzzle;
}

/** The same puzzle with `number` printed in a cell or on the edge, or with 0, nothing. */
export function withClue(puzzle: T.Input, clue: T.Cell | T.EdgeClue, number: number): T.Puzzle {
  return only(each<T.Puzzle>("with_clue", [puzzle], { clue, number }));
}
