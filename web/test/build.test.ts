// The build.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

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
