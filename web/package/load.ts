// Starts the WebAssembly module, in Node or in a browser.

import * as engine from "./engine.js";

let starting: Promise<void> | undefined;
let isStarted = false;

/**
 * Starts the engine. Later calls do nothing, unless this one fails.
 *
 * @param source The address of `pencilmark/engine.wasm` as a string or a `URL`, its bytes, a
 * `Response` or a `WebAssembly.Module`. By default it is the file beside this module.
 */
export function init(source?: string | object): Promise<void> {
  return (starting ??= start(source).catch((error: unknown) => {
    starting = undefined;
    throw error;
  }));
}

async function start(source: string | object = defaultAddress()): Promise<void> {
  // Node's `fetch` reads no files.
  const isFile =
    source instanceof URL && source.protocol === "file:" && typeof process !== "undefined";
  await engine.default({ module_or_path: isFile ? readFile(source) : source });
  isStarted = true;
}

/** Only Node can read a file without waiting. */
export function initInNode(): void {
  engine.initSync({ module: readFile(defaultAddress()) });
  isStarted = true;
}

export function hasStarted(): boolean {
  return isStarted;
}

/** Bundlers know this expression, and copy the file that it names. */
function defaultAddress(): URL {
  return new URL("./engine_bg.wasm", import.meta.url);
}

/** An `import` of "node:fs" would fail in a browser's bundle. */
function readFile(address: URL): Uint8Array {
  return process.getBuiltinModule("node:fs").readFileSync(address);
}
