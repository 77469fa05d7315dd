// The entry `pencilmark` for Node's `require`, which refuses a top-level `await`.

import { initInNode } from "./load.js";

export * from "./functions.js";

initInNode();
