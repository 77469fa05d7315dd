// Bundles the page into dist/, round an engine that is already built.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

export const PACKED_ENGINE = "package/engine.wasm.xz";
export const PACKED_SCANNER = "package/scanner.wasm.xz";

const SOURCES = ["main.ts", "worker.ts", "style.css", "index.html", "icon.svg", "app.webmanifest"];

export function buildPage(): void {
  const common = { outdir: "dist", bundle: true, minify: true, target: "es2022" };
  rmSync("dist", { recursive: true, force: true });
  buildSync({
    ...common,
    entryPoints: SOURCES.map((file) => `page/${file}`),
    loader: { ".html": "copy", ".svg": "copy", ".webmanifest": "copy" },
    format: "esm",
  });
  cpSync(PACKED_ENGINE, "dist/engine.wasm.xz");

  // A browser fetches the files anew only when this script changes, so it holds a hash of them.
  const files = readdirSync("dist");
  cpSync(PACKED_SCANNER, "dist/scan/engine.wasm.xz");
  const hash = createHash("sha256").update(readFileSync(PACKED_SCANNER));
  for (const file of files) hash.update(readFileSync(`dist/${file}`));
  buildSync({
    ...common,
    entryPoints: ["page/offline.ts"],
    define: { FILES: JSON.stringify(files), EDITION: JSON.stringify(hash.digest("hex")) },
  });
}
