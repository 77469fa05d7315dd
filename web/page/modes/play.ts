// Playing: entries, pencil marks and shading.

import type { Board } from "../board/board.js";
import { type Scene, type Spot, edgeAt } from "../board/scene.js";
import { element, setText } from "../dom.js";
import {
  type Game,
  SHADED,
  UNDECIDED,
  WHITE,
  at,
  blankOf,
  isGiven,
  newGame,
  withEntries,
  withMarkToggled,
  withValue,
} from "../game.js";
import { sentence } from "../status.js";
import type { Change, State, Store } from "../store.js";
import type { Verdict } from "../verdict.js";
import { Adviser } from "./adviser.js";
import { type Mode, Typist, oneTo, showKeys } from "./mode.js";

/** The order in which clicks change a cell. */
const SHADES = [UNDECIDED, SHADED, WHITE];

export class Play implements Mode {
  #typist = new Typist();
  #adviser: Adviser;
  #pencil = false;

  constructor(
    private store: Store,
    private board: Board,
    private verdict: Verdict,
    redraw: () => void,
  ) {
    this.#adviser = new Adviser(store, redraw);
    element("pencil").onclick = () => this.#togglePencil();
    element("fill").onclick = () =>
      store.change(({ game, position }) => ({ ...game, marks: position.candidates }));
    element("restart").onclick = () => store.change(({ game }) => newGame(game.puzzle));
  }

  render(): Scene {
    const { game, layout, position } = this.store.state;
    const digits = layout.entry === "digits";
    showKeys("play-keys", digits ? oneTo(layout.highest) : ["Shade", "Keep white"], (index) =>
      digits
        ? this.#write(index + 1, this.#pencil)
        : this.#move(enter(index === 0 ? SHADED : WHITE)),
    );
    element("pencil").hidden = element("fill").hidden = !digits;
    element("advice").classList.toggle("solved", position.solved);
    const [broken] = position.violations;
    const fault = broken ? sentence(broken.text) : "";
    setText("advice", position.solved ? "Solved. Well done." : (this.#adviser.text ?? fault));
    return {
      ...this.verdict.evidence,
      ...game,
      layout,
      broken: position.violations,
      ...this.#adviser.scene,
    };
  }

  changed(): void {
    this.#adviser.forget();
  }

  pick(_: Spot, isOther: boolean): void {
    if (this.store.state.layout.entry !== "shading") return;
    this.#move(({ game }, cell) => {
      const next = SHADES.indexOf(at(game.entries, cell) ?? UNDECIDED) + (isOther ? 2 : 1);
      return { ...game, entries: withValue(game.entries, cell, SHADES[next % 3] ?? UNDECIDED) };
    });
  }

  /** The entry, or if there is none, the pencil marks. */
  erase(): void {
    this.#move(({ game, layout }, cell) =>
      at(game.entries, cell) === blankOf(layout)
        ? { ...game, marks: withValue(game.marks, cell, []) }
        : { ...game, entries: withValue(game.entries, cell, blankOf(layout)) },
    );
  }

  press({ key, code, shiftKey }: KeyboardEvent): boolean {
    // Where digits need Shift anyway, as on a French keyboard, it does not mean a pencil mark.
    if (/^\d$/.test(key)) this.#type(Number(key), this.#pencil);
    else if (shiftKey && /^Digit\d$/.test(code)) this.#type(Number(code.slice(-1)), true);
    else if (key === " " || key === "Enter") this.pick(this.board.cursor, shiftKey);
    else if (key.toLowerCase() === "p") this.#togglePencil();
    else if (key.toLowerCase() === "h") this.#adviser.hint();
    else return false;
    return true;
  }

  #togglePencil(): void {
    this.#pencil = !this.#pencil;
    element("pencil").ariaPressed = String(this.#pencil);
    setText("spoken", this.#pencil ? "Pencil on" : "Pencil off");
  }

  #type(digit: number, pencil: boolean): void {
    const { layout } = this.store.state;
    if (layout.entry !== "digits") return;
    const { number, amends } = this.#typist.type(digit, this.board.cursor, layout.highest);
    if (number === 0) this.erase();
    else if (number <= layout.highest) this.#write(number, pencil, amends);
  }

  #write(number: number, pencil: boolean, amends = false): void {
    const mark: Move = ({ game }, cell) =>
      at(game.entries, cell) ? game : withMarkToggled(game, cell, number);
    this.#move(pencil ? mark : enter(number), amends);
  }

  /** Makes a move under the cursor, if a player may write there. */
  #move(move: Move, amends = false): void {
    const cell = this.board.cursor;
    const change: Change = (state) =>
      edgeAt(state.layout, cell) || isGiven(state.layout, cell) ? state.game : move(state, cell);
    this.store.change(change, amends);
  }
}

type Move = (state: State, cell: Spot) => Game | Promise<Game>;

function enter(value: number): Move {
  return ({ game }, cell) => withEntries(game, withValue(game.entries, cell, value));
}
