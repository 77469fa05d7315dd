// What the tabs have in common, and the typing of numbers that two of them share.

import type { Board } from "../board/board.js";
import type { Scene, Spot } from "../board/scene.js";
import { button, element } from "../dom.js";
import type { State, Store } from "../game/store.js";
import { same } from "../grid.js";
import type { Verdict } from "./verdict.js";

export interface Parts {
  store: Store;
  board: Board;
  verdict: Verdict;
  redraw: () => void;
}

export interface Mode {
  /** Brings its panel up to date, and says what the board should show. */
  render(): Scene;
  /** The game has changed, whichever tab is open. */
  changed?(state: State, before: State): void;
  /** Its tab has been opened. */
  opened?(): void;
  click?(isOther: boolean): void;
  stroke?(): void;
  erase?(): void;
  /** Returns whether the key meant something. */
  press(event: KeyboardEvent): boolean;
}

export function isOtherPuzzle({ game }: State, before: State): boolean {
  return !same({ ...game.puzzle, id: 0 }, { ...before.game.puzzle, id: 0 });
}

/** A second digit within this many milliseconds continues the number. */
const PAUSE = 1000;

export interface Typed {
  number: number;
  /** Whether this is the second digit, so that the number takes the place of the first. */
  amends: boolean;
}

export class Typist {
  #last = { number: 0, place: "", time: -Infinity };

  type(digit: number, spots: Spot[], highest: number): Typed {
    const [{ number, place, time }, now] = [this.#last, performance.now()];
    const [joined, isQuick] = [10 * number + digit, place === String(spots) && now - time < PAUSE];
    const amends = isQuick && number > 0 && digit < 10 && joined <= highest;
    this.#last = { number: amends ? joined : digit, place: String(spots), time: now };
    return { number: this.#last.number, amends };
  }

  /** Something else was done, so the next digit starts a number. */
  reset(): void {
    this.#last.time = -Infinity;
  }
}

/** The number on a key, whatever is held with it. The letters from A on are 10 and up. */
export function numberOf(
  { key, code, ctrlKey, metaKey }: KeyboardEvent,
  highest: number,
): number | undefined {
  if (/^\d$/.test(key)) return Number(key);
  if (/^Digit\d$/.test(code)) return Number(code.slice(-1));
  const number = /^[a-z]$/i.test(key) && !ctrlKey && !metaKey ? parseInt(key, 36) : Infinity;
  return number <= highest ? number : undefined;
}

/** Fills a keypad, unless it has these keys already. */
export function showKeys(
  id: string,
  labels: (string | number)[],
  press: (index: number) => void,
): void {
  const pad = element(id);
  if (pad.textContent === labels.join("")) return;
  pad.replaceChildren(...labels.map((label, index) => button([String(label)], () => press(index))));
  pad.style.setProperty("--keys", String(Math.ceil(labels.length / Math.ceil(labels.length / 10))));
}
