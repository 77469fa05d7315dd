// Starts the page with the saved game, or else the puzzle of the day, and then follows any link.

import { App } from "./app.js";
import { buttons, element } from "./dom.js";
import { call } from "./engine.js";
import { type Game, isShownKind, newGame, same } from "./game.js";
import { linkedGame, savedGame } from "./keep.js";
import { offerSharing } from "./share.js";
import { Sources } from "./sources.js";
import { attempt, notify, sentence } from "./status.js";
import { Store, stateOf } from "./store.js";

async function gameOfTheDay(): Promise<Game> {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  const [puzzle] = await call("generate", ["sudoku", { seed, level: "easy" }]);
  if (puzzle === undefined) throw new Error("no puzzle was generated");
  return newGame({
    ...puzzle,
    id: today.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" }),
  });
}

/** Removes the link from the address bar, so that a reload resumes the game. */
async function followLink(app: App): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  history.replaceState(null, "", location.pathname + location.search);
  const game = await linkedGame(fragment);
  if (!same(game.puzzle, app.store.state.game.puzzle)) app.open(game);
}

async function start(): Promise<void> {
  const kinds = await call("kinds", []);
  const saved = await savedGame().catch((error: unknown) => notify(sentence(error)));
  const store = new Store(await stateOf(saved ?? (await gameOfTheDay())));
  const app = new App(store);
  new Sources(app, kinds.filter(isShownKind));
  offerSharing(store);
  window.onhashchange = () => attempt(followLink(app));
  await followLink(app);
  if ("serviceWorker" in navigator) await navigator.serviceWorker.register("offline.js");
}

element("print").onclick = () => print();
element("notice-close").onclick = () => notify("");
for (const button of buttons("close")) button.onclick = () => button.closest("dialog")?.close();
attempt(start());
