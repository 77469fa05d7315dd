// Playing: entries, pencil marks, colours and shading.

import type { Cell } from "../../package/types.js";
import { type Scene, edgeAt } from "../board/scene.js";
import { buttons, element, setText } from "../dom.js";
import {
  COLOURS,
  type Game,
  SHADED,
  UNDECIDED,
  WHITE,
  blankOf,
  isGiven,
  newGame,
  withEntries,
  withEveryCandidate,
  withNotes,
  withToggled,
} from "../game/game.js";
import type { State } from "../game/store.js";
import { at, mapAt, oneTo } from "../grid.js";
import { sentence } from "../status.js";
import { Adviser } from "./adviser.js";
import { type Mode, type Parts, Typist, isOtherPuzzle, numberOf, showKeys } from "./mode.js";

/** What a number writes, each with the key that chooses it. */
const PENS = { z: "entry", x: "corner", c: "centre", v: "colour" } as const;
type Pen = (typeof PENS)[keyof typeof PENS];

/** The order in which clicks change a cell. */
const SHADES = [UNDECIDED, SHADED, WHITE];

type Move = (state: State, cells: Cell[]) => Game | Promise<Game>;

export class Play implements Mode {
  #typist = new Typist();
  #adviser: Adviser;
  #pen: Pen = "entry";

  constructor(private parts: Parts) {
    this.#adviser = new Adviser(parts);
    for (const button of buttons("pen"))
      button.onclick = () => this.#take(button.dataset.pen as Pen);
    element("fill").onclick = () => parts.store.change(({ game }) => withEveryCandidate(game));
    element("restart").onclick = () => parts.store.change(({ game }) => newGame(game.puzzle));
    element("another").onclick = () => element("new").click();
  }

  render(): Scene {
    const { game, layout, position } = this.parts.store.state;
    const values = layout.entry === "digits" ? oneTo(layout.highest) : ["Shade", "Keep white"];
    showKeys("play-keys", this.#pen === "colour" ? COLOURS : values, (index) => {
      this.#typist.reset();
      const isShade = this.#pen === "entry" && this.#isShading;
      this.#write(isShade ? (index === 0 ? SHADED : WHITE) : index + 1, this.#pen);
    });
    element("play-keys").dataset.pen = this.#pen;
    for (const button of buttons("pen")) {
      const pen = button.dataset.pen as Pen;
      button.ariaPressed = String(pen === this.#pen);
      button.hidden = !this.#pens.includes(pen);
    }
    element("fill").hidden = this.#isShading;
    setText("entry-pen", this.#isShading ? "Shading" : "Digit");
    document.body.classList.toggle("solved", position.solved);
    element("finish").hidden = !position.solved;
    const [broken] = position.violations;
    setText("advice", this.#adviser.text ?? (broken ? sentence(broken.text) : ""));
    return {
      ...this.parts.verdict.evidence,
      ...game,
      layout,
      broken: position.violations,
      ...this.#adviser.scene,
    };
  }

  changed(state: State, before: State): void {
    if (isOtherPuzzle(state, before)) this.#pen = "entry";
    this.#adviser.forget();
  }

  click(isOther: boolean): void {
    if (!this.#isShading || this.#pen !== "entry") return;
    this.#move(({ game }, cells) => {
      const now = SHADES.indexOf(at(game.entries, cells[0] ?? [0, 0]) ?? UNDECIDED);
      const next = SHADES[(now + (isOther ? 2 : 1)) % 3] ?? UNDECIDED;
      return { ...game, entries: mapAt(game.entries, cells, () => next) };
    });
  }

  /** What the pen in hand writes, if there is any. Otherwise the entries, the marks or the colours. */
  erase(): void {
    const pen = this.#pen;
    this.#typist.reset();
    this.#move(({ game, layout }, cells) => {
      const own = cells.filter((cell) => !isGiven(layout, cell));
      const isThere = (it: Pen): boolean =>
        it === "entry"
          ? own.some((cell) => at(game.entries, cell) !== blankOf(layout))
          : cells.some((cell) => at(game.notes, cell)?.[it]);
      const found =
        ([pen, "entry", "centre", "corner", "colour"] as const).find(isThere) ?? "entry";
      if (found === "entry")
        return withEntries(
          game,
          mapAt(game.entries, own, () => blankOf(layout)),
        );
      const swept = { centre: { sweptCentre: [] }, corner: { sweptCorner: [] }, colour: {} }[found];
      return withNotes(game, cells, () => ({ [found]: [], ...swept }));
    });
  }

  press(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { layout } = this.parts.store.state;
    const highest = layout.entry === "digits" ? layout.highest : 0;
    const [number, letter] = [numberOf(event, highest), key.toLowerCase()];
    // Where digits need Shift anyway, as on a French keyboard, it does not mean a mark.
    const held = ctrlKey || metaKey || altKey ? "centre" : shiftKey && !/\d/.test(key) && "corner";
    if (number !== undefined) return this.#type(number, held || this.#pen, highest);
    if (held === "centre") return false;
    const next = this.#pens[this.#pens.indexOf(this.#pen) + 1] ?? "entry";
    if (key === " " && !this.#isShading) this.#take(next);
    else if (key === " " || key === "Enter") this.click(shiftKey);
    else if (letter === "h" || key === "?") this.#adviser.hint();
    else if (letter === "p") this.#take(this.#pen === "centre" ? "entry" : "centre");
    else if (letter in PENS) this.#take(PENS[letter as keyof typeof PENS]);
    else return false;
    return true;
  }

  get #isShading(): boolean {
    return this.parts.store.state.layout.entry === "shading";
  }

  get #pens(): Pen[] {
    return this.#isShading ? ["entry", "colour"] : Object.values(PENS);
  }

  #take(pen: Pen): void {
    if (this.#pens.includes(pen)) this.#pen = pen;
    this.#typist.reset();
    this.parts.redraw();
    setText("spoken", `Pen: ${this.#pen}`);
  }

  /** Only an entry can have two digits. Marks come in quick runs, where 1 and 2 are not 12. */
  #type(digit: number, pen: Pen, highest: number): boolean {
    if (pen === "colour") highest = COLOURS.length;
    if (pen !== "entry") this.#typist.reset();
    const { number, amends } = this.#typist.type(digit, this.parts.board.selection.spots, highest);
    if (pen !== "entry") this.#typist.reset();
    if (number === 0 && pen === this.#pen) this.erase();
    else if (number > 0 && number <= highest) this.#write(number, pen, amends);
    else return false;
    return true;
  }

  #write(value: number, pen: Pen, amends = false): void {
    const hinted = this.#adviser.scene.candidates;
    this.#move(({ game, layout }, cells) => {
      const own = cells.filter((cell) => !isGiven(layout, cell));
      if (pen === "entry")
        return withEntries(
          game,
          mapAt(game.entries, own, () => value),
        );
      if (pen === "colour") return withToggled(game, cells, pen, value);
      const open = own.filter((cell) => !at(game.entries, cell));
      // To strike out a candidate that a hint shows is to keep the others.
      const shown = open.filter((cell) => at(hinted, cell)?.includes(value));
      const taken = withNotes(game, shown, (notes, cell) => ({
        [pen]: notes[pen] ?? at(hinted, cell),
      }));
      return withToggled(taken, open, pen, value);
    }, amends);
  }

  /** Makes a move in the cells that are picked now. */
  #move(move: Move, amends = false): void {
    const { spots } = this.parts.board.selection;
    const inside = ({ layout }: State): Cell[] => spots.filter((spot) => !edgeAt(layout, spot));
    this.parts.store.change((state) => move(state, inside(state)), amends);
  }
}
