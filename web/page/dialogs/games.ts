// The list of games, with export and import.

import type { App } from "../app.js";
import { thumbnail } from "../board/picture.js";
import { sizeOf } from "../board/scene.js";
import { button, element, find, html, setText } from "../dom.js";
import { spelledTime } from "../game/clock.js";
import { titleOf } from "../game/game.js";
import { allGames, discard, exported, imported, secondsOf } from "../game/library.js";
import { checked, opened } from "../game/saved.js";
import { stateOf } from "../game/store.js";
import { attempt, sentence } from "../status.js";

/** So many more games are listed at a time. */
const PAGE = 20;

export class Games {
  #dialog = find("games-dialog", HTMLDialogElement);
  #shown = PAGE;

  constructor(private app: App) {
    const chooser = find("games-file", HTMLInputElement);
    element("games").onclick = () => attempt(this.#show(""));
    element("games-export").onclick = () => attempt(save());
    element("games-import").onclick = () => chooser.click();
    element("games-more").onclick = () => attempt(this.#list((this.#shown += PAGE)));
    chooser.onchange = () => {
      if (chooser.files?.[0]) attempt(this.import(chooser.files[0]));
      chooser.value = "";
    };
  }

  async import(file: Blob): Promise<void> {
    await this.#show(await file.text().then(imported).catch(sentence));
  }

  async #show(message: string): Promise<void> {
    setText("games-status", message);
    await this.#list((this.#shown = PAGE));
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #list(most: number): Promise<void> {
    const [all, rows] = [await allGames(), [] as HTMLElement[]];
    for (const [id, stored] of all.slice(0, most)) {
      const face = await this.#face(stored).catch((error: unknown) =>
        html("p", {}, [sentence(error)]),
      );
      const isCurrent = id === this.app.store.state.id;
      rows.push(
        html("li", {}, [face, isCurrent ? html("span", {}, ["On the board"]) : this.#eraser(id)]),
      );
    }
    element("games-list").replaceChildren(...rows);
    element("games-more").hidden = all.length <= most;
  }

  async #face(stored: unknown): Promise<HTMLElement> {
    const kept = await opened("this game", () => checked(stored));
    const { game, layout, position } = await stateOf(kept);
    const day = new Date(kept.touched).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const time = `${position.solved ? "Solved in " : ""}${spelledTime(await secondsOf(kept.id))}`;
    const words = html("span", {}, [
      html("strong", {}, [titleOf(game, layout)]),
      html("span", {}, [`${layout.title} · ${sizeOf(layout).join("\u00a0×\u00a0")}`]),
      html("span", {}, [`${time} · ${day}`]),
    ]);
    return button([thumbnail({ layout, entries: game.entries }), words], () => {
      this.#dialog.close();
      attempt(this.app.open(kept));
    });
  }

  /** It takes two presses, as a deleted game cannot be brought back. */
  #eraser(id: string): HTMLElement {
    const eraser = button(["Delete"], () => {
      if (eraser.textContent === "Delete") eraser.textContent = "Delete for good";
      else attempt(discard(id).then(() => this.#list(this.#shown)));
    });
    return eraser;
  }
}

async function save(): Promise<void> {
  const href = URL.createObjectURL(new Blob([await exported()], { type: "application/json" }));
  html("a", { href, download: "pencilmark-games.json" }).click();
}
