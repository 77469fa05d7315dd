// Help for a player: where they went wrong, and the way to their next entry, told in stages.

import type { Hint, Stage, Step } from "../../package/types.js";
import { type Scene, cellsIn, cellsOfStep, needsCandidates } from "../board/scene.js";
import { element, setText } from "../dom.js";
import { call } from "../engine.js";
import { type Game, movesOf, progressOf, withEntries, withNotes, without } from "../game/game.js";
import { isAt, mapAt } from "../grid.js";
import { Job, attempt } from "../status.js";
import type { Parts } from "./mode.js";

/** What the hint's button says, and what it does. */
type Offer = [label: string, act: () => Promise<void>];

export class Adviser {
  text?: string;
  scene: Partial<Scene> = {};
  #job = new Job();
  #first: Offer = ["Hint", () => this.#nudge("where")];
  #why: Offer = ["Why is it wrong?", () => this.#reveal()];
  #offer = this.#first;

  constructor(private parts: Parts) {
    element("hint").onclick = () => this.hint();
    element("mistakes").onclick = () => attempt(this.#findMistakes());
  }

  forget(): void {
    this.#job.cancel();
    this.#set(undefined, {}, this.#first);
  }

  hint(): void {
    attempt(this.#offer[1]());
  }

  async #nudge(stage: "where" | "technique"): Promise<void> {
    const hint = await this.#ask(stage);
    if (hint === undefined) return;
    const { text, mistakes, look } = hint;
    const next: Offer =
      stage === "where"
        ? ["Which technique?", () => this.#nudge("technique")]
        : ["Show the move", () => this.#reveal()];
    this.#say(text, { mistakes, look }, mistakes ? this.#why : look && next);
  }

  async #reveal(): Promise<void> {
    const hint = await this.#ask("move");
    if (hint?.steps) await this.#tell(this.parts.store.state.game, hint.steps, 0);
    else if (hint) this.#say(hint.text, { mistakes: hint.mistakes });
  }

  /** Each step is drawn on the board as those before it have left it. */
  async #tell(game: Game, steps: Step[], index: number): Promise<void> {
    const [step, made] = [steps[index], movesOf(steps.slice(0, index))];
    if (step === undefined) return;
    const { entries, candidates } = await this.#job.run("Drawing the step", (signal) =>
      call("position", [game.puzzle, { ...progressOf(game), ...made }], signal),
    );
    const make = (): Promise<void> => {
      this.parts.store.change((state) =>
        state.game === game ? afterSteps(game, steps) : state.game,
      );
      return Promise.resolve();
    };
    const number = steps.length > 1 ? `Step ${index + 1} of ${steps.length}. ` : "";
    this.#say(
      `${number}${step.title}. ${step.text}`,
      { step, entries, candidates: needsCandidates(step) ? candidates : undefined },
      index + 1 < steps.length
        ? ["Next step", () => this.#tell(game, steps, index + 1)]
        : ["Make the move", make],
    );
  }

  async #findMistakes(): Promise<void> {
    const hint = await this.#ask("where");
    if (hint?.mistakes) this.#say(hint.text, { mistakes: hint.mistakes }, this.#why);
    else if (hint) this.#say("No mistakes so far.", {});
  }

  async #ask(stage: Stage): Promise<Hint | undefined> {
    const { game } = this.parts.store.state;
    const options = { progress: progressOf(game), stage, ladder: "modern" } as const;
    const hint = await this.#job.run("Looking for the next step", (signal) =>
      call("hint", [game.puzzle, options], signal),
    );
    if (hint.status === "unique") return hint;
    this.#say("Only a puzzle with exactly one solution has hints and mistakes.", {});
    return undefined;
  }

  #say(text: string, scene: Partial<Scene>, offer = this.#first): void {
    const [{ layout }, { step, look = [], mistakes = [] }] = [this.parts.store.state, scene];
    this.#set(text, scene, offer);
    this.parts.redraw();
    element("message").scrollTop = 0;
    const looked = look.flatMap((house) => cellsIn(layout, house));
    this.parts.board.reveal(step ? cellsOfStep(layout, step) : [...looked, ...mistakes]);
  }

  #set(text: string | undefined, scene: Partial<Scene>, offer: Offer): void {
    [this.text, this.scene, this.#offer] = [text, scene, offer];
    setText("hint", offer[0]);
  }
}

/** Enters what the steps prove, and takes what they rule out from the player's marks. */
function afterSteps(game: Game, steps: Step[]): Promise<Game> {
  const { place, remove } = movesOf(steps);
  const cells = remove.map(([row, column]): [number, number] => [row, column]);
  const noted = withNotes(game, cells, ({ centre, corner }, cell) => {
    const gone = remove.filter((it) => isAt(it, cell)).map(([, , value]) => value);
    return { centre: without(centre, gone), corner: without(corner, gone) };
  });
  return withEntries(
    noted,
    mapAt(game.entries, place, (_, [, , value]) => value),
  );
}
