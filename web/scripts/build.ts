// Builds the package into lib/ and the page into dist/.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { PACKED_ENGINE, PACKED_SCANNER, buildPage } from "./page.js";

const TARGET = "wasm32-unknown-unknown";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function run(program: string, ...words: string[]): void {
  try {
    execFileSync(program, words, { stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    fail(`The build stopped at: ${program} ${words.join(" ")}`);
  }
}

function requireTarget(): void {
  let libraries: string;
  try {
    const words = ["--print", "target-libdir", "--target", TARGET];
    libraries = execFileSync("rustc", words, { encoding: "utf8" }).trim();
  } catch {
    fail("Rust was not found. Install it from https://rustup.rs, and build again.");
  }
  if (!existsSync(libraries)) {
    fail(
      `Rust's WebAssembly target is missing. Install it with:\n\n    rustup target add ${TARGET}\n`,
    );
  }
}

/** The glue lands among the package's sources, which are checked against its types. */
function buildEngine(profile: "release" | "page", features: string, packed: string): void {
  const targets = process.env.CARGO_TARGET_DIR ?? "target";
  const wasm = join(targets, TARGET, profile, "pencilmark_wasm.wasm");
  const what = ["--package", "pencilmark-wasm", "--features", features];
  run("cargo", "build", "--profile", profile, ...what, "--target", TARGET);
  run("cargo", "run", "--package", "glue", "--", wasm, "package", packed);
}

/** The types of requests and responses, from the schema that the Rust types make. */
async function buildTypes(): Promise<void> {
  const { definitions = {} } = JSON.parse(
    readFileSync("../docs/schema.json", "utf8"),
  ) as JSONSchema;
  // Only a definition that the root refers to gets a type.
  const properties = Object.fromEntries(
    Object.keys(definitions).map((name) => [name, { $ref: `#/definitions/${name}` }]),
  );
  const types = await compile({ definitions, properties }, "All", { additionalProperties: false });
  // Unlike an interface, an alias can be passed where any keys are expected, as to `Object.values`.
  writeFileSync(
    "package/engine-types.ts",
    types.replace(/^export interface (\w+)/gm, "export type $1 ="),
  );
}

function buildPackage(): void {
  rmSync("lib", { recursive: true, force: true });
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "package");
  for (const file of ["engine.js", "engine_bg.wasm"])
    cpSync(join("package", file), join("lib", file));
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(join("..", file), file);
}

requireTarget();
await buildTypes();
buildEngine("page", "", PACKED_ENGINE);
// This one has all that the other has, so its glue serves both.
buildEngine("release", "scan", PACKED_SCANNER);
buildPage();
buildPackage();
