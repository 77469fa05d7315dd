// Starts the WebAssembly module that lies beside this file, in Node or in a browser.

import init from "./engine.js";

const address = new URL("./engine_bg.wasm", import.meta.url);

// Node's `fetch` reads no files. An `import` of "node:fs" would trouble bundlers.
const source =
  address.protocol === "file:" && typeof process !== "undefined"
    ? process.getBuiltinModule("node:fs").readFileSync(address)
    : address;

await init({ module_or_path: source });
