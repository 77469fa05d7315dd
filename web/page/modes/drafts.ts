// What the engine can do for a draft: its true candidates, and mending or thinning it.

import type { Grid } from "../../package/types.js";
import { element, find } from "../dom.js";
import { call } from "../engine.js";
import { Job, attempt } from "../status.js";
import type { Parts } from "./mode.js";

export class Drafts {
  /** The values that each cell has in some solution. */
  candidates?: Grid<number[]>;
  #finding = new Job();
  #mending = new Job();
  #isWanted = find("true-candidates", HTMLInputElement);

  constructor(
    private parts: Parts,
    private say: (outcome: string) => void,
  ) {
    this.#isWanted.onchange = () => {
      this.forget();
      parts.redraw();
    };
    element("repair").onclick = () => attempt(this.#mend("repair"));
    element("minimize").onclick = () => attempt(this.#mend("minimize"));
  }

  /** The puzzle has changed. */
  forget(): void {
    this.#finding.cancel();
    this.#mending.cancel();
    this.candidates = undefined;
    if (!element("edit").hidden) this.refresh();
  }

  refresh(): void {
    if (this.#isWanted.checked && !this.candidates) attempt(this.#find());
  }

  async #find(): Promise<void> {
    const { puzzle } = this.parts.store.state.game;
    const found = await this.#finding.run("Finding the true candidates", (signal) =>
      call("candidates", [puzzle], signal),
    );
    this.candidates = found.candidates;
    this.parts.redraw();
  }

  async #mend(verb: "repair" | "minimize"): Promise<void> {
    const { puzzle } = this.parts.store.state.game;
    const label = verb === "repair" ? "Repairing" : "Minimizing";
    const { puzzle: mended, text } = await this.#mending.run(label, (signal) =>
      call(verb, [puzzle], signal),
    );
    if (mended) await this.parts.store.edit(() => ({ ...mended, id: puzzle.id }));
    this.say(text);
  }
}
