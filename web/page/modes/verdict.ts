// How many solutions the current puzzle has, and how hard it is.

import type { Count, Difficulty, Improper, IfProper, Puzzle } from "../../package/types.js";
import type { Scene } from "../board/scene.js";
import { capitalised, element, html } from "../dom.js";
import { call } from "../engine.js";
import { at, cellsOf } from "../grid.js";
import { Job, attempt } from "../status.js";

/** Counting stops here. */
const MOST_COUNTED = 1000;
/** Among more solutions than this, how two of them differ says nothing of the puzzle. */
const FEW = 10;

export class Verdict {
  #job = new Job();
  #puzzle?: Puzzle;
  #improper?: Improper;
  #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    element("recheck").onclick = () => this.#puzzle && this.examine(this.#puzzle);
  }

  /** The clash, or the cells in which two solutions differ. */
  get evidence(): Partial<Scene> {
    const verdict = this.#improper;
    if (verdict?.status === "none") return { broken: verdict.violations };
    if (verdict?.status !== "multiple") return {};
    const { solution, other } = verdict;
    const differing = cellsOf(solution).filter((cell) => at(solution, cell) !== at(other, cell));
    return {
      either: differing.map((cell) => [...cell, at(solution, cell) ?? 0, at(other, cell) ?? 0]),
    };
  }

  examine(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#improper = undefined;
    element("recheck").hidden = true;
    say("", "Checking…");
    attempt(this.#examine(puzzle));
  }

  async #examine(puzzle: Puzzle): Promise<void> {
    let unfinished: [string, string] = ["Not checked.", ""];
    try {
      const verdict = await this.#job.run("Counting solutions", (signal) =>
        call("solve", [puzzle], signal),
      );
      if (verdict.status === "multiple") {
        unfinished = ["More than one solution.", "Not counted."];
        say("More than one solution.", "Counting…");
        const count = await this.#job.run("Counting solutions", (signal) =>
          call("count", [puzzle, { limit: MOST_COUNTED }], signal),
        );
        this.#conclude(verdict, count);
        return;
      } else if (verdict.status !== "unique") {
        this.#conclude(verdict as Improper);
        return;
      }
      unfinished = ["One solution.", "Not rated."];
      say("One solution.", "Rating…");
      this.#conclude(await this.#job.run("Rating", (signal) => call("rate", [puzzle], signal)));
    } catch (error) {
      if (puzzle === this.#puzzle) {
        say(...unfinished);
        element("recheck").hidden = false;
      }
      throw error;
    }
  }

  #conclude(verdict: IfProper<Difficulty>, count?: Count): void {
    say(...wording(verdict, count));
    if (verdict.status === "unique" || (count && count.count > FEW)) return;
    this.#improper = verdict;
    this.#redraw();
  }
}

function say(lead: string, rest: string): void {
  element("verdict").replaceChildren(html("strong", {}, [lead]), ` ${rest}`);
}

function wording(
  verdict: IfProper<Difficulty>,
  { count = 0, exact = false }: Partial<Count> = {},
): [lead: string, rest: string] {
  switch (verdict.status) {
    case "unique":
      return [
        "One solution.",
        `${capitalised(verdict.level)}, rated ${verdict.rating.toFixed(1)}.`,
      ];
    case "multiple": {
      const where = count > FEW ? "" : " Two of them differ in the marked cells.";
      const number = `${exact ? "" : "at least "}${count.toLocaleString("en-GB")}`;
      return ["More than one solution.", `There are ${number}.${where}`];
    }
    case "none": {
      const [first, ...more] = verdict.violations ?? [];
      const rest = more.length > 0 ? `, and ${more.length} more` : "";
      return ["No solution:", `${first?.text ?? verdict.reason}${rest}.`];
    }
    case "unknown":
      return ["Not checked.", ""];
  }
}
