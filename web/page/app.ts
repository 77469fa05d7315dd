// Joins the store, the board and the tabs, and keeps the page up to date with them.

import { Board } from "./board/board.js";
import { sizeOf } from "./board/scene.js";
import { buttons, element, setEnabled, setText } from "./dom.js";
import { type Game, same } from "./game.js";
import { save } from "./keep.js";
import { Edit } from "./modes/edit.js";
import { Explain } from "./modes/explain.js";
import type { Mode } from "./modes/mode.js";
import { Play } from "./modes/play.js";
import { notify } from "./status.js";
import type { State, Store } from "./store.js";
import { Verdict } from "./verdict.js";

const TABS = ["play", "explain", "edit"] as const;
type Tab = (typeof TABS)[number];

export class App {
  #board = new Board();
  #verdict = new Verdict(() => this.#draw());
  #modes: Record<Tab, Mode>;
  #tab: Tab = "play";
  #hasWarned = false;

  constructor(readonly store: Store) {
    const redraw = (): void => this.#draw();
    this.#modes = {
      play: new Play(store, this.#board, this.#verdict, redraw),
      explain: new Explain(store, this.#verdict, redraw),
      edit: new Edit(store, this.#board, this.#verdict),
    };
    store.onChange = (state, before) => this.#changed(state, before);
    this.#listen();
    this.#verdict.examine(store.state.game.puzzle);
    this.#select("play");
  }

  /** Replaces the current game. */
  open(game: Game, tab: Tab = "play"): void {
    notify("");
    this.#select(tab);
    this.store.change(() => game);
  }

  get #mode(): Mode {
    return this.#modes[this.#tab];
  }

  #listen(): void {
    this.#board.onPick = (spot, isOther) => this.#mode.pick?.(spot, isOther);
    this.#board.onKey = (event) => {
      if (event.key === "Backspace" || event.key === "Delete") this.#mode.erase?.();
      else if (this.#mode.press(event)) event.preventDefault();
    };
    for (const button of buttons("erase")) button.onclick = () => this.#mode.erase?.();
    for (const button of buttons("undo")) button.onclick = () => this.store.undo();
    for (const button of buttons("redo")) button.onclick = () => this.store.redo();
    for (const tab of TABS) element(`${tab}-tab`).onclick = () => this.#select(tab);
    element("tabs").onkeydown = (event) => this.#pressOnTabs(event);
    document.onkeydown = (event) => this.#pressAnywhere(event);
  }

  #pressOnTabs({ key }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const tab = by && TABS.at((TABS.indexOf(this.#tab) + by) % TABS.length);
    if (!tab) return;
    this.#select(tab);
    element(`${tab}-tab`).focus();
  }

  #pressAnywhere(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (event.target instanceof Element && event.target.closest("input, dialog")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) this.store.undo();
    else this.store.redo();
  }

  #select(chosen: Tab): void {
    this.#tab = chosen;
    element("puzzle").dataset.tab = chosen;
    for (const tab of TABS) {
      element(tab).hidden = tab !== chosen;
      Object.assign(element(`${tab}-tab`), {
        ariaSelected: String(tab === chosen),
        tabIndex: tab === chosen ? 0 : -1,
      });
    }
    this.#mode.opened?.();
    this.#draw();
  }

  #changed(state: State, before: State): void {
    const isNew = !same(state.game.puzzle, before.game.puzzle);
    if (isNew) this.#verdict.examine(state.game.puzzle);
    for (const mode of Object.values(this.#modes)) mode.changed?.(state, before);
    this.#draw();
    setText("spoken", this.#board.label);
    this.#save(state.game);
  }

  #save(game: Game): void {
    try {
      save(game);
    } catch {
      if (!this.#hasWarned)
        notify("This browser will not store the game, so a reload would lose it.");
      this.#hasWarned = true;
    }
  }

  #draw(): void {
    const { game, layout } = this.store.state;
    const title = String(game.puzzle.id ?? "").trim() || layout.title;
    document.title = `${title} · Pencilmark`;
    setText("title", title);
    setText("kicker", `${layout.title} · ${sizeOf(layout).join(" × ")}`);
    setText("rules", layout.rules);
    for (const button of buttons("undo")) setEnabled(button, this.store.canUndo);
    for (const button of buttons("redo")) setEnabled(button, this.store.canRedo);
    this.#board.show(this.#mode.render());
    element("puzzle").hidden = false;
  }
}
