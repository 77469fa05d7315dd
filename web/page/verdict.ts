// How many solutions the current puzzle has, and how hard it is.

import type { Difficulty, Improper, IfProper, Puzzle } from "../package/types.js";
import type { Scene } from "./board/scene.js";
import { capitalised, element, html } from "./dom.js";
import { call } from "./engine.js";
import { at, cellsOf } from "./game.js";
import { Job, attempt } from "./status.js";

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
      if (verdict.status !== "unique") {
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

  #conclude(verdict: IfProper<Difficulty>): void {
    say(...wording(verdict));
    if (verdict.status === "unique") return;
    this.#improper = verdict;
    this.#redraw();
  }
}

function say(lead: string, rest: string): void {
  element("verdict").replaceChildren(html("strong", {}, [lead]), ` ${rest}`);
}

function wording(verdict: IfProper<Difficulty>): [lead: string, rest: string] {
  switch (verdict.status) {
    case "unique":
      return [
        "One solution.",
        `${capitalised(verdict.level)}, rated ${verdict.rating.toFixed(1)}.`,
      ];
    case "multiple":
      return ["More than one solution.", "Two of them differ in the marked cells."];
    case "none": {
      const [first, ...more] = verdict.violations ?? [];
      const rest = more.length > 0 ? `, and ${more.length} more` : "";
      return ["No solution:", `${first?.text ?? verdict.reason}${rest}.`];
    }
    case "unknown":
      return ["Not checked.", ""];
  }
}
