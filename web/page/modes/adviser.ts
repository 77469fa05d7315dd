// Help for a player: where they went wrong, and hints in stages.

import type { Grid, Hint, Stage, Step } from "../../package/types.js";
import { type Scene, needsCandidates } from "../board/scene.js";
import { element, setText } from "../dom.js";
import { call } from "../engine.js";
import { type Game, at, withEntries, withValue } from "../game.js";
import { Job, attempt } from "../status.js";
import type { State, Store } from "../store.js";

/** The stages, each with the words on the button that asks for it. */
const STAGES: [Stage, string][] = [
  ["where", "Hint"],
  ["technique", "Which technique?"],
  ["move", "Show the move"],
];

export class Adviser {
  text?: string;
  scene: Partial<Scene> = {};
  #job = new Job();
  /** How many stages have been given. */
  #given = 0;

  constructor(
    private store: Store,
    private redraw: () => void,
  ) {
    element("hint").onclick = () => this.hint();
    element("mistakes").onclick = () => attempt(this.#findMistakes());
  }

  forget(): void {
    this.#job.cancel();
    this.#set(undefined, {}, 0);
  }

  /** The next stage, and after the last, the move itself. */
  hint(): void {
    const [{ step }, stage, asked] = [this.scene, STAGES[this.#given]?.[0], this.store.state];
    if (stage) attempt(this.#give(stage));
    else if (step)
      this.store.change((state) => (state === asked ? afterStep(state, step) : state.game));
  }

  async #give(stage: Stage): Promise<void> {
    const { game } = this.store.state;
    const hint = await this.#ask(stage);
    if (hint === undefined) return;
    const { text, mistakes, look, step } = hint;
    if (stage === "move" && step) {
      const marks = needsCandidates(step) ? await candidatesOf(game) : undefined;
      if (game !== this.store.state.game) return;
      this.#set(`${step.title}. ${step.text}`, { step, marks }, STAGES.length);
    } else {
      this.#set(text, { mistakes, look }, look ? this.#given + 1 : 0);
    }
    this.redraw();
  }

  async #findMistakes(): Promise<void> {
    const hint = await this.#ask("where");
    if (hint === undefined) return;
    this.#set(hint.mistakes ? hint.text : "No mistakes so far.", { mistakes: hint.mistakes }, 0);
    this.redraw();
  }

  async #ask(stage: Stage): Promise<Hint | undefined> {
    const { puzzle, entries, marks } = this.store.state.game;
    const options = { progress: { entries, marks }, stage };
    const hint = await this.#job.run("Looking for the next step", (signal) =>
      call("hint", [puzzle, options], signal),
    );
    if (hint.status === "unique") return hint;
    this.#set("Only a puzzle with exactly one solution has hints and mistakes.", {}, 0);
    this.redraw();
    return undefined;
  }

  #set(text: string | undefined, scene: Partial<Scene>, given: number): void {
    [this.text, this.scene, this.#given] = [text, scene, given];
    setText("hint", STAGES[given]?.[1] ?? "Make the move");
  }
}

async function candidatesOf({ puzzle, entries, marks }: Game): Promise<Grid<number[]>> {
  return (await call("position", [puzzle, { entries, marks }])).candidates;
}

/** A cell that loses a candidate gets the rest as pencil marks, so that the next hint goes on. */
async function afterStep({ game }: State, { place, remove }: Step): Promise<Game> {
  const { puzzle, entries } = game;
  const after = await call("position", [puzzle, { entries, marks: game.marks, place, remove }]);
  let { marks } = game;
  for (const [row, column] of remove) {
    marks = withValue(marks, [row, column], at(after.candidates, [row, column]) ?? []);
  }
  return withEntries({ ...game, marks }, after.entries);
}
