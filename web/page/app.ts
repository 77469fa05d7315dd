// Joins the store, the board and the tabs, and keeps the page up to date with them.

import type { Tool } from "../package/types.js";
import { Board } from "./board/board.js";
import { sizeOf } from "./board/scene.js";
import { buttons, element, html, setEnabled, setText } from "./dom.js";
import { titleOf } from "./game/game.js";
import type { Kept } from "./game/history.js";
import type { State, Store } from "./game/store.js";
import { named } from "./grid.js";
import { Edit } from "./modes/edit.js";
import { Explain } from "./modes/explain.js";
import { type Mode, isOtherPuzzle } from "./modes/mode.js";
import { Play } from "./modes/play.js";
import { Verdict } from "./modes/verdict.js";
import { notify } from "./status.js";

const TABS = ["play", "explain", "edit"] as const;
type Tab = (typeof TABS)[number];

export class App {
  #board = new Board();
  #verdict = new Verdict(() => this.#draw());
  #modes: Record<Tab, Mode>;
  #tab: Tab = "play";

  constructor(
    readonly store: Store,
    tools: Tool[],
  ) {
    const parts = { store, board: this.#board, verdict: this.#verdict, redraw: () => this.#draw() };
    this.#modes = {
      play: new Play(parts),
      explain: new Explain(parts),
      edit: new Edit(parts, tools),
    };
    store.listen((state, before) => this.#changed(state, before));
    this.#listen();
    this.#verdict.examine(store.state.game.puzzle);
    this.#select("play");
  }

  /** Puts another game on the board. */
  async open(kept: Kept, tab: Tab = "play"): Promise<void> {
    notify("");
    await this.store.open(kept);
    this.#select(tab);
  }

  get #mode(): Mode {
    return this.#modes[this.#tab];
  }

  #listen(): void {
    this.#board.onClick = (isOther) => this.#mode.click?.(isOther);
    this.#board.onStroke = () => this.#mode.stroke?.();
    for (const button of buttons("erase")) button.onclick = () => this.#mode.erase?.();
    for (const button of buttons("undo")) button.onclick = () => this.store.travel("past");
    for (const button of buttons("redo")) button.onclick = () => this.store.travel("future");
    for (const tab of TABS) element(`${tab}-tab`).onclick = () => this.#select(tab);
    document.onkeydown = (event) => {
      if (this.#press(event)) event.preventDefault();
    };
    // After a click, Space and Enter should go to the board, and not press that button again.
    document.onclick = ({ target, detail }) => {
      const isButton = target instanceof Element && target.closest("main button");
      if (isButton && detail > 0 && !document.querySelector("dialog[open]")) this.#board.focus();
    };
  }

  /** Keys go to the board wherever the focus is, unless they mean something there. */
  #press(event: KeyboardEvent): boolean {
    const { key, target } = event;
    const isIn = (selector: string): boolean =>
      target instanceof Element && !!target.closest(selector);
    if (isIn("input, select, textarea") || document.querySelector("dialog[open]")) return false;
    if (isIn("button, summary, a") && (key === " " || key === "Enter")) return false;
    if (isIn("#message") && /^(Arrow|Page)/.test(key)) return false;
    if (isIn("[role=tab]") && (key === "ArrowLeft" || key === "ArrowRight")) {
      const by = key === "ArrowLeft" ? -1 : 1;
      this.#select(TABS.at((TABS.indexOf(this.#tab) + by) % TABS.length) ?? "play");
      element(`${this.#tab}-tab`).focus();
    } else if ((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(key)) {
      // Explain does not show the game, so it must not change it.
      const way = /z/i.test(key) && !event.shiftKey ? "past" : "future";
      if (this.#tab !== "explain") this.store.travel(way);
    } else if (key === "Backspace" || key === "Delete") this.#mode.erase?.();
    else return this.#board.press(event) || this.#mode.press(event);
    return true;
  }

  #select(chosen: Tab): void {
    this.#tab = document.body.dataset.tab = chosen;
    for (const part of document.querySelectorAll<HTMLElement>("[data-in]"))
      part.hidden = part.dataset.in !== chosen;
    for (const tab of TABS) {
      Object.assign(element(`${tab}-tab`), {
        ariaSelected: String(tab === chosen),
        tabIndex: tab === chosen ? 0 : -1,
      });
    }
    this.#mode.opened?.();
    this.#draw();
  }

  #changed(state: State, before: State): void {
    if (isOtherPuzzle(state, before)) this.#verdict.examine(state.game.puzzle);
    for (const mode of Object.values(this.#modes)) mode.changed?.(state, before);
    this.#draw();
    setText("spoken", this.#board.label);
  }

  #draw(): void {
    const { game, layout, past, future } = this.store.state;
    document.title = `${titleOf(game, layout)} · Pencilmark`;
    setText("title", titleOf(game, layout));
    setText("kicker", `${layout.title} · ${sizeOf(layout).join(" × ")}`);
    setText("rules", layout.rules);
    const undrawn = (layout.markings ?? []).filter(({ symbols }) => symbols.length === 0);
    element("undrawn").replaceChildren(
      ...undrawn.map(({ name, cells }) => html("li", {}, [`${name} ${named(cells)}`])),
    );
    for (const button of buttons("undo")) setEnabled(button, past.length > 0);
    for (const button of buttons("redo")) setEnabled(button, future.length > 0);
    this.#board.show(this.#mode.render());
  }
}
