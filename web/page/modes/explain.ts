// Stepping through the explanation, forward and back.

import type { Position, Step } from "../../package/types.js";
import { type Scene, cellsOfStep, needsCandidates } from "../board/scene.js";
import { element, find, setEnabled, setText } from "../dom.js";
import { call } from "../engine.js";
import { movesOf } from "../game/game.js";
import type { State } from "../game/store.js";
import { Job, attempt } from "../status.js";
import { type Mode, type Parts, isOtherPuzzle } from "./mode.js";

export class Explain implements Mode {
  #job = new Job();
  #slider = find("step", HTMLInputElement);
  #steps?: Step[];
  /** Why there are no steps. */
  #excuse = "";
  /** The step that was asked for last. One past the last step is the solution. */
  #wanted = 0;
  #shown?: { index: number; position: Position };
  #isSeeking = false;
  #attempts = 0;

  constructor(private parts: Parts) {
    element("back").onclick = () => this.#go(this.#wanted - 1);
    element("next").onclick = () => this.#go(this.#wanted + 1);
    element("last").onclick = () => this.#go(Infinity);
    element("hardest").onclick = () => this.#go(hardest(this.#steps ?? []));
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber);
  }

  opened(): void {
    if (this.#steps === undefined) attempt(this.#explain());
  }

  changed(state: State, before: State): void {
    if (!isOtherPuzzle(state, before)) return;
    this.#job.cancel();
    this.#steps = this.#shown = undefined;
    if (!element("explain").hidden) this.opened();
  }

  press({ key }: KeyboardEvent): boolean {
    if (key !== "PageDown" && key !== "PageUp") return false;
    this.#go(this.#wanted + (key === "PageDown" ? 1 : -1));
    return true;
  }

  render(): Scene {
    const [{ layout }, steps, shown] = [this.parts.store.state, this.#steps, this.#shown];
    for (const id of ["stepper", "step-title", "hardest", "last"]) element(id).hidden = !shown;
    if (!steps || !shown) {
      caption("", "", this.#excuse);
      return { layout, ...this.parts.verdict.evidence };
    }
    const { index, position } = shown;
    const step = steps[index];
    if (step)
      caption(
        `Step ${index + 1} of ${steps.length} · rated ${step.rating.toFixed(1)}`,
        step.title,
        step.text,
      );
    else caption(`After ${steps.length} steps`, "The solution", "Every cell is decided.");
    this.#slider.ariaValueText = step ? `Step ${index + 1} of ${steps.length}` : "The solution";
    setEnabled(element("back"), index > 0);
    setEnabled(element("next"), step !== undefined);
    const candidates = step && needsCandidates(step) ? position.candidates : undefined;
    return { layout, entries: position.entries, candidates, step };
  }

  async #explain(): Promise<void> {
    const { puzzle } = this.parts.store.state.game;
    const attempts = ++this.#attempts;
    this.#excuse = "Working out the steps…";
    try {
      const result = await this.#job.run("Explaining", (signal) =>
        call("explain", [puzzle, { ladder: "modern" }], signal),
      );
      if (result.status === "unique") this.#steps = result.steps;
      this.#excuse = this.#steps ? "" : "Only a puzzle with exactly one solution can be explained.";
      this.#go(0);
    } catch (error) {
      if (attempts === this.#attempts) this.#excuse = "Not explained. Choose Explain to try again.";
      throw error;
    } finally {
      this.parts.redraw();
    }
  }

  #go(index: number): void {
    if (this.#steps === undefined) return;
    this.#wanted = Math.max(0, Math.min(index, this.#steps.length));
    Object.assign(this.#slider, { max: this.#steps.length, value: this.#wanted });
    if (!this.#isSeeking) attempt(this.#seek());
  }

  /** A dragged slider asks faster than the engine answers, so only its latest place is fetched. */
  async #seek(): Promise<void> {
    this.#isSeeking = true;
    try {
      while (this.#steps && this.#shown?.index !== this.#wanted) {
        const [steps, index] = [this.#steps, this.#wanted];
        const [{ game, layout }, step] = [this.parts.store.state, steps[index]];
        const position = await call("position", [game.puzzle, movesOf(steps.slice(0, index))]);
        if (steps === this.#steps) this.#shown = { index, position };
        this.parts.redraw();
        if (step) this.parts.board.reveal(cellsOfStep(layout, step));
      }
    } finally {
      this.#isSeeking = false;
    }
  }
}

function caption(number: string, title: string, text: string): void {
  setText("step-number", number);
  setText("step-title", title);
  setText("step-text", text);
}

function hardest(steps: Step[]): number {
  const ratings = steps.map(({ rating }) => rating);
  return ratings.indexOf(Math.max(...ratings));
}
