// The entry `pencilmark/init`: it has no top-level `await`, and the caller starts the engine.

export * from "./functions.js";
export { init } from "./load.js";
