// The saved game and the share link. Both are described in docs/web.md, and whatever version has
// once been written must open in every later release.

import type { Puzzle } from "../package/types.js";
import { call } from "./engine.js";
import { type Game, NotShown, newGame } from "./game.js";

const VERSION = 1;
const KEY = "pencilmark.game";
/** A link's text may grow to this many characters, which is the most that a record may have. */
const LONGEST_RECORD = 1 << 20;

/** Throws if the browser will not store it. */
export function save(game: Game): void {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...game }));
}

export async function savedGame(): Promise<Game | undefined> {
  const text = stored();
  if (text === null) return undefined;
  return opened("the saved game", async () => {
    const { version, puzzle, entries, marks } = JSON.parse(text) as Game & { version: unknown };
    requireVersion(version);
    if (!Array.isArray(entries) || !Array.isArray(marks)) throw new Error("a part is missing");
    const game = await newGame(puzzle);
    const position = await call("position", [game.puzzle, { entries, marks }]);
    return { ...game, entries: position.entries, marks };
  });
}

/** A browser that forbids storage has nothing stored. */
function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export async function linkTo(puzzle: Puzzle): Promise<string> {
  const stream = new Blob([JSON.stringify(puzzle)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v=${VERSION}&p=${packed}`, location.href).href;
}

/** The game that the part of a link after `#` starts. */
export function linkedGame(fragment: string): Promise<Game> {
  return opened("this link", async () => {
    const fields = new URLSearchParams(fragment);
    requireVersion(Number(fields.get("v")));
    const base64 = (fields.get("p") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return newGame(JSON.parse(await inflated(bytes)) as Puzzle);
  });
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (text.length <= LONGEST_RECORD) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  throw new Error("too long");
}

class NewerVersion extends Error {}

function requireVersion(version: unknown): void {
  if (typeof version === "number" && version > VERSION) throw new NewerVersion();
  if (version !== VERSION) throw new Error("no version");
}

async function opened(what: string, open: () => Promise<Game>): Promise<Game> {
  try {
    return await open();
  } catch (cause) {
    if (cause instanceof NotShown) throw cause;
    const fault = cause instanceof NewerVersion ? "was made by a newer Pencilmark" : "is damaged";
    throw new Error(`${what} ${fault}, and cannot be opened`, { cause });
  }
}
