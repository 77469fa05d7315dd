// Runs the package's functions off the page's thread. Its first message is the compiled engine.

import * as pencilmark from "../package/init.js";
import type { Remedy } from "../package/types.js";

export type Package = typeof pencilmark;
export type Request = [name: keyof Package, parameters: unknown[]];
export type Reply = { value: unknown } | { error: string; remedies?: Remedy[] };

let starting: Promise<void> | undefined;

async function answer([name, parameters]: Request): Promise<Reply> {
  try {
    await starting;
    const call = pencilmark[name] as (...parameters: unknown[]) => unknown;
    return { value: call(...parameters) };
  } catch (error) {
    // The message names the package's options, where the page has buttons.
    if (error instanceof pencilmark.PencilmarkError && typeof error.cause === "string")
      return { error: error.cause, remedies: error.remedies };
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

onmessage = ({ data }: MessageEvent<Request | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) starting = pencilmark.init(data);
  else void answer(data).then((reply) => postMessage(reply));
};
