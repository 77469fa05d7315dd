// From a call to a request, and from the engine's JSON to results.

import * as engine from "./engine.js";
import { hasStarted } from "./load.js";
import type * as T from "./types.js";

/** A puzzle that cannot be read, or an option that is unknown or does not fit. */
export class PencilmarkError extends Error {
  override name = "PencilmarkError";
  /** Options, any one of which would get the puzzle read. */
  remedies: T.Remedy[] = [];
}

function refusal({ reason, remedies = [] }: T.Invalid): PencilmarkError {
  const options = remedies.map((remedy) => {
    const option = JSON.stringify(remedy).replace(/^\{"(\w+)":(.*)\}$/, "{ $1: $2 }");
    return "no_other_rules" in remedy ? `${option} if it has no further rule` : option;
  });
  const advice = options.length > 0 ? `; use ${options.join(" or ")}` : "";
  return Object.assign(new PencilmarkError(reason + advice, { cause: reason }), { remedies });
}

/** The response to a request. `own` has its verb, and what else the call's arguments give. */
export function ask(own: object, options?: object, file?: T.Picture, lists?: Lists): unknown {
  if (!hasStarted()) throw new PencilmarkError("the engine has not started: await init() first");
  const taken = ["verb", "puzzle", "puzzles"].find((key) => key in { ...options });
  if (taken) throw new PencilmarkError(`unknown option "${taken}"`);
  try {
    const [bytes, width] = file && "data" in file ? [bytesOf(file.data), file.width] : [file];
    return JSON.parse(engine.ask(JSON.stringify({ ...options, ...own }), bytes, width, lists));
  } catch (error) {
    // The engine's own errors are plain `Error`s. Anything else is a bug, and passes as it is.
    throw error instanceof Error && error.name === "Error"
      ? new PencilmarkError(error.message)
      : error;
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** The same, about a list of puzzles or a file. A file goes to the engine as bytes. */
export function askAbout(own: object, puzzles: T.Inputs, options?: object, lists?: Lists): unknown {
  const file = typeof puzzles === "string" ? new TextEncoder().encode(puzzles) : puzzles;
  return ArrayBuffer.isView(file)
    ? ask(own, options, file, lists)
    : ask({ ...own, puzzles }, options, undefined, lists);
}

/** One result for each puzzle. */
export function each<Result>(verb: string, puzzles: T.Inputs, options?: object): T.Results<Result> {
  const lists = new Lists();
  const replies = askAbout({ verb }, puzzles, options, lists) as object[];
  const isListed = (options as T.CountOptions | undefined)?.list;
  return replies.map((reply, index) => {
    if ("cells" in reply) return unpacked(reply as Packed);
    return isListed && "count" in reply ? { ...reply, solutions: lists.all[index] ?? [] } : reply;
  }) as T.Results<Result>;
}

/** The result for one puzzle, which must not be invalid. */
export function only<Result extends object>([result]: T.Results<Result>): Result {
  if ((result as { status?: string }).status === "invalid") throw refusal(result as T.Invalid);
  return result as Result;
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
  for (let start = 0; start < cells.length; start += columns)
    solution.push(row(cells, start, columns));
  return id === undefined ? { status, solution } : { id, status, solution };
}

function row(cells: string, start: number, columns: number): number[] {
  const values = new Array<number>(columns);
  for (let column = 0; column < columns; column++)
    values[column] = cells.charCodeAt(start + column) - 48;
  return values;
}

/** The solutions that the engine lists. Equal rows are one frozen array, to save memory. */
class Lists {
  all: (readonly number[])[][][] = [];
  #rows = new Map<string, readonly number[]>();

  add(reply: number, cells: string, columns: number): void {
    const solution = new Array<readonly number[]>(cells.length / columns);
    for (let index = 0; index < solution.length; index++) {
      const key = cells.slice(index * columns, (index + 1) * columns);
      const shared = this.#rows.get(key) ?? Object.freeze(row(key, 0, columns));
      this.#rows.set(key, (solution[index] = shared));
    }
    (this.all[reply] ??= []).push(solution);
  }
}
