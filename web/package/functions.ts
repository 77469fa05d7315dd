// What every entry exports. Each call is synchronous, so a page should make them in a worker.

import * as engine from "./engine.js";
import { requireStarted } from "./load.js";
import type * as T from "./types.js";

export type * from "./types.js";

/** A puzzle that cannot be read, or an option that does not fit. */
export class PencilmarkError extends Error {
  override name = "PencilmarkError";
}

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
export function rate(puzzle: T.Input, options?: T.Options): T.IfProper<T.Difficulty> {
  return only(rateBatch([puzzle], options));
}

/** Every step that a person would take. */
export function explain(puzzle: T.Input, options?: T.Options): T.IfProper<T.Explanation> {
  return only(explainBatch([puzzle], options));
}

/** The mistakes in a player's `progress`, or else the next step. */
export function hint(puzzle: T.Input, options: T.HintOptions = {}): T.IfProper<T.Hint> {
  const progress = moves(options.progress);
  return only(answer<T.IfProper<T.Hint>>("hint", [puzzle], { ...options, progress }));
}

/** {@link solve} for many puzzles. On 9x9 Sudokus it is several times as fast. */
export function solveBatch(
  puzzles: T.Inputs,
  options?: T.SolveOptions,
): T.Results<T.Verdict | T.Stalled> {
  return answer("solve", puzzles, options);
}

/** {@link check} for many puzzles. */
export function checkBatch(
  puzzles: T.Inputs,
  options: T.CheckOptions = {},
): T.Results<T.Verdict | T.Judgement> {
  return answer("check", puzzles, { ...options, answer: options.answer && text(options.answer) });
}

/** {@link count} for many puzzles. */
export function countBatch(puzzles: T.Inputs, options?: T.CountOptions): T.Results<T.Count> {
  return answer("count", puzzles, options);
}

/** {@link rate} for many puzzles. */
export function rateBatch(
  puzzles: T.Inputs,
  options?: T.Options,
): T.Results<T.IfProper<T.Difficulty>> {
  return answer("rate", puzzles, options);
}

/** {@link explain} for many puzzles. */
export function explainBatch(
  puzzles: T.Inputs,
  options?: T.Options,
): T.Results<T.IfProper<T.Explanation>> {
  return answer("explain", puzzles, options);
}

/** New puzzles, each with exactly one solution. */
export function generate(kind: T.Kind, options: T.GenerateOptions = {}): T.Generated[] {
  const {
    seed = crypto.getRandomValues(new Uint32Array(1))[0],
    start = 0,
    count = 1,
    timeout,
    ...order
  } = options;
  const run = { seed: String(seed), start, count, timeout };
  return parsed(() => engine.generate(text({ ...order, kind }), text(run))) as T.Generated[];
}

/** The records of a file in any format. */
export function read(puzzles: T.Inputs, options?: T.ReadOptions): T.Results<T.Puzzle> {
  return parsed(() => engine.read(...request(puzzles, options))) as T.Results<T.Puzzle>;
}

/** The text of a file that holds these puzzles. */
export function write(
  puzzles: T.Inputs | T.Puzzle,
  to: T.Format = "json",
  options?: T.ReadOptions,
): string {
  const all = typeof puzzles === "object" && "kind" in puzzles ? [puzzles] : puzzles;
  return guarded(() => engine.write(...request(all, options), to));
}

/** What a puzzle looks like. */
export function layout(puzzle: T.Input): T.Layout {
  return parsed(() => engine.layout(text(puzzle))) as T.Layout;
}

/** The entries, candidates and broken rules of a game so far. */
export function position(puzzle: T.Input, progress?: T.Progress): T.Position {
  return parsed(() => engine.position(text(puzzle), text(moves(progress)))) as T.Position;
}

/** Every kind of puzzle. */
export function kinds(): T.Kind[] {
  return parsed(engine.kinds) as T.Kind[];
}

/** A board with no clues. */
export function empty(kind: T.Kind, size: number | [rows: number, columns: number]): T.Puzzle {
  const sides = typeof size === "number" ? [size, size] : size;
  return parsed(() => engine.empty(kind, text(sides))) as T.Puzzle;
}

/** The same puzzle with `number` printed in a cell or on the edge, or with 0, nothing. */
export function withClue(puzzle: T.Input, clue: T.Cell | T.EdgeClue, number: number): T.Puzzle {
  const changed = parsed(() =>
    engine.with_clue(text(puzzle), text(clue), String(number)),
  ) as T.Puzzle;
  return typeof puzzle === "string" || puzzle.id === undefined
    ? changed
    : { id: puzzle.id, ...changed };
}

type Verb = "solve" | "check" | "count" | "rate" | "explain" | "hint";

function answer<Result>(verb: Verb, puzzles: T.Inputs, options?: object): T.Results<Result> {
  const results = parsed(() => new engine.Batch(...request(puzzles, options))[verb]()) as object[];
  return results.map((result) =>
    "cells" in result ? unpacked(result as Packed) : result,
  ) as T.Results<Result>;
}

/** How the engine sends a verdict with one solution, for speed. */
interface Packed {
  id?: string | number;
  status: string;
  columns: number;
  cells: string;
}

function unpacked({ id, status, columns, cells }: Packed): object {
  const solution: T.Grid = [];
  for (let start = 0; start < cells.length; start += columns) {
    const row = new Array<number>(columns);
    for (let column = 0; column < columns; column++)
      row[column] = cells.charCodeAt(start + column) - 48;
    solution.push(row);
  }
  return id === undefined ? { status, solution } : { id, status, solution };
}

function only<Result extends { status: string }>([result]: T.Results<Result>): Result {
  if (result?.status === "invalid") throw new PencilmarkError((result as T.Invalid).reason);
  return result as Result;
}

/** A file goes to the engine as bytes, and a list among the options. */
function request(puzzles: T.Inputs, options: object = {}): [file: Uint8Array, options: string] {
  if (typeof puzzles === "string") return [new TextEncoder().encode(puzzles), text(options)];
  if (ArrayBuffer.isView(puzzles)) return [puzzles, text(options)];
  return [new Uint8Array(), text({ ...options, list: puzzles.map(text) })];
}

function text(value: object | string): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function moves(progress: T.Progress = {}): object {
  if (typeof progress === "string") return { text: progress };
  return Array.isArray(progress) ? { entries: progress } : progress;
}

function parsed(call: () => string): unknown {
  return JSON.parse(guarded(call));
}

/** The engine's own errors are plain `Error`s. Anything else is a fault, and passes as it is. */
function guarded(call: () => string): string {
  try {
    requireStarted();
    return call();
  } catch (error) {
    throw error instanceof Error && error.name === "Error"
      ? new PencilmarkError(error.message)
      : error;
  }
}
