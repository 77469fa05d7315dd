// The share link. It is described in docs/web.md, and must open in every later release.

import type { Puzzle } from "../../package/types.js";
import type { Kept } from "./history.js";
import { gameOf } from "./library.js";
import { opened, requireVersion } from "./saved.js";

const VERSION = 1;
/** A link's text may grow to this many characters, which is the most that a record may have. */
const LONGEST_RECORD = 1 << 20;

export async function linkTo(puzzle: Puzzle): Promise<string> {
  const stream = new Blob([JSON.stringify(puzzle)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v=${VERSION}&p=${packed}`, location.href).href;
}

/** The part after `#`, if the text is one link to this page, wherever that is served. */
export function fragmentOf(text: string): string | undefined {
  return /^[^\s#]*#(v=\d+&p=\S*)$/.exec(text.trim())?.[1];
}

export function linkedGame(fragment: string): Promise<Kept> {
  return opened("this link", async () => {
    const fields = new URLSearchParams(fragment);
    requireVersion(Number(fields.get("v")), VERSION);
    const base64 = (fields.get("p") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return gameOf(JSON.parse(await inflated(bytes)) as Puzzle);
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
