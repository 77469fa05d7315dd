// Typing in the clues.

import type { Board } from "../board/board.js";
import { type Scene, edgeAt, sizeOf } from "../board/scene.js";
import { find } from "../dom.js";
import { call } from "../engine.js";
import { newGame, same } from "../game.js";
import type { Store } from "../store.js";
import type { Verdict } from "../verdict.js";
import { type Mode, Typist, oneTo, showKeys } from "./mode.js";

export class Edit implements Mode {
  #typist = new Typist();
  #title = find("edit-title", HTMLInputElement);

  constructor(
    private store: Store,
    private board: Board,
    private verdict: Verdict,
  ) {
    this.#title.onchange = () => {
      const id = this.#title.value.trim() || undefined;
      store.change(({ game }) => ({ ...game, puzzle: { ...game.puzzle, id } }));
    };
  }

  render(): Scene {
    const { game, layout } = this.store.state;
    showKeys("edit-keys", oneTo(this.#highest), (index) => this.#set(index + 1));
    if (document.activeElement !== this.#title) this.#title.value = String(game.puzzle.id ?? "");
    return { layout, ...this.verdict.evidence };
  }

  erase(): void {
    this.#set(0);
  }

  press({ key }: KeyboardEvent): boolean {
    if (!/^\d$/.test(key)) return false;
    const { number, amends } = this.#typist.type(Number(key), this.board.cursor, this.#highest);
    if (number <= this.#highest) this.#set(number, amends);
    return true;
  }

  /** Where the numbers are only labels, any single digit may be one, however small the board. */
  get #highest(): number {
    const { layout } = this.store.state;
    return layout.entry === "digits" ? layout.highest : Math.max(9, ...sizeOf(layout));
  }

  #set(number: number, amends = false): void {
    const spot = this.board.cursor;
    this.store.change(async ({ game, layout }) => {
      const puzzle = await call("withClue", [game.puzzle, edgeAt(layout, spot) ?? spot, number]);
      return same(puzzle, game.puzzle) ? game : newGame(puzzle);
    }, amends);
  }
}
