// Starts the page with a link's game, or else the latest one, or else the puzzle of the day.

import { App } from "./app.js";
import { Games } from "./dialogs/games.js";
import { offerNew } from "./dialogs/new.js";
import { offerOpening } from "./dialogs/open.js";
import { offerSharing } from "./dialogs/share.js";
import { buttons, element } from "./dom.js";
import { call } from "./engine.js";
import { keepTime } from "./game/clock.js";
import type { Kept } from "./game/history.js";
import { allGames, gameOf, migrated } from "./game/library.js";
import { linkedGame } from "./game/link.js";
import { checked, opened } from "./game/saved.js";
import { orElse } from "./game/shelf.js";
import { CURRENT, Store, stateOf } from "./game/store.js";
import { attempt, notify, report } from "./status.js";

async function gameOfTheDay(): Promise<Kept> {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  const [puzzle] = await call("generate", ["sudoku", { seed, level: "easy" }]);
  if (puzzle === undefined) throw new Error("no puzzle was generated");
  return gameOf({
    ...puzzle,
    id: today.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" }),
  });
}

/** This tab's own game, or else the latest of any tab. */
async function latestGame(): Promise<Kept | undefined> {
  const [all, own] = [await allGames(), await orElse(() => sessionStorage.getItem(CURRENT), null)];
  const latest = all.find(([id]) => id === own) ?? all[0];
  return latest && opened("the saved game", () => checked(latest[1]));
}

/** Removes the link from the address bar, so that a reload resumes the game. */
async function gameOfTheAddress(): Promise<Kept | undefined> {
  const fragment = location.hash.slice(1);
  if (fragment === "") return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return linkedGame(fragment);
}

async function start(): Promise<void> {
  const [kinds, catalogue] = [await call("kinds", []), await call("catalogue", [])];
  const old = await migrated().catch(report);
  const first =
    (await gameOfTheAddress().catch(report)) ??
    old ??
    (await latestGame().catch(report)) ??
    (await gameOfTheDay());
  const store = new Store(await stateOf(first));
  const app = new App(store, catalogue.tools);
  offerNew(app, kinds, catalogue);
  offerOpening(app, new Games(app), kinds);
  offerSharing(store);
  keepTime(store);
  window.onhashchange = () => attempt(gameOfTheAddress().then((kept) => kept && app.open(kept)));
  await store.open(first);
  // Without a service worker, as on a plain http address, the page only needs the network to load.
  await orElse(() => navigator.serviceWorker.register("offline.js"), undefined);
}

element("print").onclick = () => print();
element("notice-close").onclick = () => notify("");
for (const button of buttons("close")) button.onclick = () => button.closest("dialog")?.close();
attempt(start().finally(() => element("loading").remove()));
