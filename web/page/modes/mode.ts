// What the tabs have in common, and the typing of numbers that two of them share.

import type { Scene, Spot } from "../board/scene.js";
import { element, html } from "../dom.js";
import type { State } from "../store.js";

export interface Mode {
  /** Brings its panel up to date, and says what the board should show. */
  render(): Scene;
  /** The game has changed, whichever tab is open. */
  changed?(state: State, before: State): void;
  /** Its tab has been opened. */
  opened?(): void;
  pick?(spot: Spot, isOther: boolean): void;
  erase?(): void;
  /** A key on the board. Returns whether it meant something. */
  press(event: KeyboardEvent): boolean;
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

  type(digit: number, spot: Spot, highest: number): Typed {
    const [{ number, place, time }, now] = [this.#last, performance.now()];
    const joined = 10 * number + digit;
    const amends = number > 0 && joined <= highest && place === String(spot) && now - time < PAUSE;
    this.#last = { number: amends ? joined : digit, place: String(spot), time: now };
    return { number: this.#last.number, amends };
  }
}

export function oneTo(highest: number): string[] {
  return Array.from({ length: highest }, (_, index) => String(index + 1));
}

/** Fills a keypad, unless it has these keys already. */
export function showKeys(id: string, labels: string[], press: (index: number) => void): void {
  const pad = element(id);
  if (pad.textContent === labels.join("")) return;
  const key = (label: string, index: number): HTMLElement =>
    Object.assign(html("button", {}, [label]), { onclick: () => press(index) });
  pad.replaceChildren(...labels.map(key));
  pad.style.setProperty("--keys", String(Math.ceil(labels.length / Math.ceil(labels.length / 9))));
}
