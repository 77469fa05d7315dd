// Serves the built page: `npm start [PORT]`.

import { serve } from "./serve.js";

const { address } = await serve("dist", Number(process.argv[2] ?? 8080));
console.log(`Pencilmark is at ${address}`);
