// The current game: its history, and what the engine says of it.

import type { Layout, Position } from "../package/types.js";
import { call } from "./engine.js";
import { type Game, same } from "./game.js";
import { attempt } from "./status.js";

export interface State {
  game: Game;
  layout: Layout;
  position: Position;
}

/** A move. It gets the state as it is when its turn comes. */
export type Change = (state: State) => Game | Promise<Game>;

export async function stateOf(game: Game, earlier?: State): Promise<State> {
  const known = earlier?.game.puzzle === game.puzzle;
  const layout = known ? earlier.layout : await call("layout", [game.puzzle]);
  return { game, layout, position: await call("position", [game.puzzle, game.entries]) };
}

/** Opening or editing a puzzle is a move like any other, so that it too can be undone. */
export class Store {
  onChange: (state: State, before: State) => void = () => undefined;
  #state: State;
  #past: Game[] = [];
  #future: Game[] = [];
  /** The game before the latest change, whether or not that changed anything. */
  #beforeLatest: Game;
  /** The engine answers later than keys arrive, so changes wait their turn. */
  #queue: Promise<void> = Promise.resolve();

  constructor(state: State) {
    this.#state = state;
    this.#beforeLatest = state.game;
  }

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** With `amends` it replaces the latest change, as when a typed 1 is the start of 12. */
  change(change: Change, amends = false): void {
    this.#enqueue(async () => {
      const base = amends ? await stateOf(this.#beforeLatest, this.#state) : this.#state;
      const next = await stateOf(await change(base), base);
      if (amends && this.#past.at(-1) === base.game) this.#past.pop();
      this.#beforeLatest = base.game;
      if (!same(next.game, base.game)) {
        this.#past.push(base.game);
        this.#future = [];
      }
      if (!same(next.game, this.#state.game)) this.#show(next);
    });
  }

  undo(): void {
    this.#enqueue(() => this.#travel(this.#past, this.#future));
  }

  redo(): void {
    this.#enqueue(() => this.#travel(this.#future, this.#past));
  }

  async #travel(from: Game[], to: Game[]): Promise<void> {
    const game = from.pop();
    if (game === undefined) return;
    to.push(this.#state.game);
    this.#beforeLatest = game;
    this.#show(await stateOf(game, this.#state));
  }

  #enqueue(work: () => Promise<void>): void {
    const done = this.#queue.then(work);
    attempt(done);
    this.#queue = done.catch(() => undefined);
  }

  #show(state: State): void {
    const before = this.#state;
    this.#state = state;
    this.onChange(state, before);
  }
}
