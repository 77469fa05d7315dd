// All of a player's games. A game that cannot be opened is left as it is.

import type { Puzzle } from "../../package/types.js";
import { same } from "../grid.js";
import { type Game, newGame } from "./game.js";
import { type Kept, VERSION, begun, isUntouched, newId } from "./history.js";
import { checked, opened, requireVersion } from "./saved.js";
import { Shelf, orElse } from "./shelf.js";

export const games = new Shelf("games");
/** The seconds spent on each game. A tick that wrote the whole game could undo another tab's move. */
export const times = new Shelf("times");
export const settings = new Shelf("settings");

/** Anything may have been stored, so no part can be relied on until it is checked. */
export type Unchecked = Partial<Omit<Kept, "game"> & { game: Partial<Game> }> | null;

/** The latest first. */
export async function allGames(): Promise<[id: string, game: Unchecked][]> {
  const all = (await games.entries()) as [string, Unchecked][];
  return all.sort(([, a], [, b]) => (b?.touched ?? 0) - (a?.touched ?? 0));
}

export async function secondsOf(id: string): Promise<number> {
  return Number(await times.get(id)) || 0;
}

export async function discard(id: string): Promise<void> {
  await Promise.all([games.delete(id), times.delete(id)]);
}

/** The game of this puzzle that the library has, under whatever title, or else a new one. */
export async function gameOf(record: Puzzle): Promise<Kept> {
  const game = await newGame(record);
  const untitled = (puzzle?: Puzzle): object => ({ ...puzzle, id: undefined });
  for (const [, stored] of await allGames()) {
    if (!same(untitled(stored?.game?.puzzle), untitled(game.puzzle))) continue;
    const kept = await orElse(() => checked(stored), undefined);
    if (kept === undefined) continue;
    const takesTitle = isUntouched(kept) && game.puzzle.id !== undefined;
    return takesTitle ? { ...kept, game: { ...kept.game, puzzle: game.puzzle } } : kept;
  }
  return begun(game);
}

/** The one game that version 1 kept, if it has not been seen before. Its key is never written. */
export async function migrated(): Promise<Kept | undefined> {
  const text = await orElse(() => localStorage.getItem("pencilmark.game"), null);
  if (text === null || text === (await settings.get("migrated"))) return undefined;
  try {
    const kept = await opened("the saved game", () => {
      const stored = JSON.parse(text) as { version: unknown };
      requireVersion(stored.version, 1);
      return checked(stored);
    });
    await games.set(kept.id, kept);
    return kept;
  } finally {
    await settings.set("migrated", text);
  }
}

export async function exported(): Promise<string> {
  const all = (await allGames()).map(async ([id, stored]) => ({
    ...stored,
    source: undefined,
    seconds: await secondsOf(id),
  }));
  return JSON.stringify({ pencilmark: "games", version: VERSION, games: await Promise.all(all) });
}

export function isExport(start: string): boolean {
  return /^\s*\{\s*"pencilmark"\s*:\s*"games"/.test(start);
}

/** Adds the games of an export beside those that are here, and says what became of them. */
export async function imported(text: string): Promise<string> {
  const all = await opened("this file of games", () => {
    const file = JSON.parse(text) as { version: unknown; games: { seconds?: number }[] };
    requireVersion(file.version, VERSION);
    return Promise.resolve([...file.games]);
  });
  const contents = (kept: Unchecked): string =>
    JSON.stringify([kept?.game, kept?.past, kept?.future]);
  const here = new Set((await allGames()).map(([, stored]) => contents(stored)));
  const faults: number[] = [];
  let added = 0;
  for (const [index, value] of all.entries()) {
    const kept = await orElse(() => checked(value), undefined);
    if (kept === undefined) faults.push(index + 1);
    if (kept === undefined || here.has(contents(kept))) continue;
    const id = newId();
    await games.set(id, { ...kept, id, source: undefined });
    await times.set(id, value.seconds);
    added++;
  }
  const had = all.length - added - faults.length;
  return [
    `Imported ${added} of ${all.length}.`,
    ...(had > 0 ? [`You had ${had} already.`] : []),
    ...(faults.length > 0 ? [`Damaged, and left out: number ${faults.join(", ")}.`] : []),
  ].join(" ");
}
