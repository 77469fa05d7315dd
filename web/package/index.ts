// The entry `pencilmark`: importing it starts the engine.

import { init } from "./load.js";

export * from "./functions.js";

await init();
