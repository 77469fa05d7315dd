// The build, and what it makes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("all that the page loads is at most 1 MB gzipped", (context) => {
  const files = readdirSync("dist");
  assert(files.includes("engine.wasm.xz") && files.includes("index.html"));
  const sizes = files.map((file) => gzipSync(readFileSync(join("dist", file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert(total <= 1_000_000, `it is ${total} bytes`);
});

test("the build says how to get a missing WebAssembly target", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
  context.after(() => rmSync(folder, { recursive: true }));
  // Asked for a target that it lacks, rustc names a directory that is not there.
  writeFileSync(join(folder, "rustc"), `#!/bin/sh\necho ${folder}/absent\n`, { mode: 0o755 });
  const words = ["--import", "tsx", "scripts/build.ts"];
  const { status, stderr } = spawnSync(process.execPath, words, {
    env: { PATH: folder },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
});
