// The game on the board. Each change is stored before it is shown, and other tabs hear of it.

import type { Layout, Position, Puzzle } from "../../package/types.js";
import { call } from "../engine.js";
import { same } from "../grid.js";
import { attempt, notify } from "../status.js";
import { type Game, newGame } from "./game.js";
import { type Kept, begun, isUntouched, moved, newId, travelled } from "./history.js";
import { type Unchecked, discard, games } from "./library.js";
import { checked } from "./saved.js";
import { orElse } from "./shelf.js";

/** The key under which a tab remembers its own game. */
export const CURRENT = "pencilmark.current";

/** A game, and what the engine says of it. */
export interface State extends Kept {
  layout: Layout;
  position: Position;
}

/** A move. It gets the state as it is when its turn comes. */
export type Change = (state: State) => Game | Promise<Game>;

export async function stateOf(kept: Kept, earlier?: State): Promise<State> {
  const { puzzle, entries } = kept.game;
  const layout = earlier?.game.puzzle === puzzle ? earlier.layout : await call("layout", [puzzle]);
  return { ...kept, layout, position: await call("position", [puzzle, entries]) };
}

export class Store {
  #listeners: ((state: State, before: State) => void)[] = [];
  #state: State;
  /** What the latest change started from, whether or not it changed anything. */
  #beforeLatest: State;
  /** The engine answers later than keys arrive, so changes wait their turn. */
  #queue: Promise<void> = Promise.resolve();
  #otherTabs = new BroadcastChannel("pencilmark");

  constructor(state: State) {
    this.#state = this.#beforeLatest = state;
    this.#otherTabs.onmessage = () => attempt(this.#enqueue(() => Promise.resolve()));
  }

  get state(): State {
    return this.#state;
  }

  listen(listener: (state: State, before: State) => void): void {
    this.#listeners.push(listener);
  }

  /** The game before it stays in the library, unless it was only leafed past in a file. */
  open(kept: Kept): Promise<void> {
    return this.#enqueue(async () => {
      const left = this.#state;
      const isSame = kept.id === left.id && !isUntouched(left);
      await this.#commit(isSame ? { ...left, source: kept.source } : kept);
      this.#beforeLatest = this.#state;
      const isLeafed = left.source && left.source.file === kept.source?.file && left.id !== kept.id;
      if (isLeafed && isUntouched(left)) await discard(left.id);
    });
  }

  /** With `amends` it replaces the latest change, as when a typed 1 is the start of 12. */
  change(change: Change, amends = false): void {
    const work = async (): Promise<void> => {
      const base = amends ? this.#beforeLatest : (this.#beforeLatest = this.#state);
      const next = moved(base, await change(base));
      if (next !== this.#state) await this.#commit(next);
    };
    attempt(this.#enqueue(work));
  }

  /** Other clues make another puzzle. If this one has been played, its game stays as it is. */
  edit(change: (state: State) => Puzzle | Promise<Puzzle>, amends = false): Promise<void> {
    return this.#enqueue(async () => {
      const old = amends ? this.#beforeLatest : this.#state;
      const [start, game] = [await newGame(old.game.puzzle), await newGame(await change(old))];
      this.#beforeLatest = old;
      if (same(game, start)) return amends ? this.#commit(old) : undefined;
      const isPlayed = !same(old.game, start);
      if (isPlayed || old.source) this.#beforeLatest = await stateOf(begun(start));
      await this.#commit(moved(this.#beforeLatest, game));
      if (isPlayed) notify("You are editing a copy. The game that you played is under Games.");
    });
  }

  travel(way: "past" | "future"): void {
    const work = async (): Promise<void> => {
      await this.#commit(travelled(this.#state, way));
      this.#beforeLatest = this.#state;
    };
    attempt(this.#enqueue(work));
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => this.#catchUp()).then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Takes over another tab's moves. What cannot be read is left alone, and play goes on in a copy. */
  async #catchUp(): Promise<void> {
    const stored = (await games.get(this.#state.id)) as Unchecked | undefined;
    const { version, revision } = this.#state;
    if (stored === undefined) return;
    if (stored?.version === version && Number(stored.revision) <= revision) return;
    const kept = await orElse(() => checked(stored), { ...this.#state, id: newId() });
    this.#show((this.#beforeLatest = await stateOf(kept)));
  }

  async #commit({ version, id, revision, game, past, future, source }: Kept): Promise<void> {
    revision = Math.max(revision, id === this.#state.id ? this.#state.revision : 0) + 1;
    const kept = { version, id, revision, touched: Date.now(), game, past, future, source };
    const state = await stateOf(kept, this.#state);
    await games.set(id, kept);
    await orElse(() => sessionStorage.setItem(CURRENT, id), undefined);
    this.#otherTabs.postMessage(id);
    this.#show(state);
  }

  #show(state: State): void {
    const before = this.#state;
    this.#state = state;
    for (const listener of this.#listeners) listener(state, before);
  }
}
