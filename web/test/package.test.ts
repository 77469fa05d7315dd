// The packed module, installed elsewhere, beside the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { serve } from "../scripts/serve.js";
import { browser } from "./browser.js";
import { command } from "./programs.js";

const home = mkdtempSync(join(tmpdir(), "pencilmark-"));
after(() => rmSync(home, { recursive: true }));

execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", home]);
writeFileSync(join(home, "package.json"), `{"type":"module"}`);
execFileSync("sh", ["-c", "npm install --silent --offline ./pencilmark-*.tgz"], { cwd: home });

/** What an expression gives in a program that has installed the package, and reads `input`. */
function installed(expression: string, input = ""): unknown {
  const program = `import * as pencilmark from "pencilmark"; import { readFileSync } from "node:fs";
    const input = readFileSync(0); console.log(JSON.stringify(${expression}));`;
  const words = ["--input-type=module", "--eval", program];
  return JSON.parse(
    execFileSync(process.execPath, words, {
      cwd: home,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
    }),
  );
}

/** The results of the command. */
function results(words: string, input?: string): unknown[] {
  return command(`${words} --to json`, input)
    .trimEnd()
    .split("\n")
    .map((line): unknown => JSON.parse(line));
}

const ORDERS = [
  ["sudoku", { count: 40, seed: 7, symmetry: "none" }],
  ["sudoku", { count: 2, seed: 8, level: "expert", start: 5 }],
  ["sudoku", { count: 2, seed: 9, size: 12, level: "easy" }],
  ["skyscrapers", { count: 6, seed: 10, size: 5 }],
  ["hitori", { count: 6, seed: 11, size: "7x9" }],
  ["killer", { count: 2, seed: 12, level: "medium" }],
  ["sudoku", { count: 2, seed: 13, size: 6, constraint: "thermo,xv", givens: "2-6" }],
] as const;

const made = ORDERS.map(([kind, options]) => {
  const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
  return results(`generate ${kind} ${flags.join(" ")}`);
});

const FILE = [
  ...made.flat().map((record) => JSON.stringify(record)),
  JSON.stringify({ id: "many", kind: "sudoku", givens: Array(9).fill(Array(9).fill(0)) }),
  `{"id":"none","kind":"sudoku","givens":[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]}`,
  `{"id":"bad","kind":"hitori"}`,
].join("\n");

test("a seed gives the command's puzzles", () => {
  const calls = ORDERS.map(
    ([kind, options]) => `pencilmark.generate("${kind}", ${JSON.stringify(options)})`,
  );
  assert.deepEqual(installed(`[${calls.join()}]`), made);
  const largest = installed(`pencilmark.generate("sudoku", { seed: 2n ** 64n - 1n })`);
  assert.deepEqual(largest, results("generate sudoku --seed 18446744073709551615"));
});

const BATCHES = [
  ["solve", "solveBatch", {}],
  ["solve --any", "solveBatch", { any: true }],
  ["solve --logic-only", "solveBatch", { logic_only: true }],
  ["check", "checkBatch", {}],
  ["count --limit 50", "countBatch", { limit: 50 }],
  ["count --limit 3 --list", "countBatch", { limit: 3, list: true }],
  ["solve --logic-only --explain", "solveBatch", { logic_only: true, explain: true }],
  ["rate", "rateBatch", {}],
  ["explain", "explainBatch", {}],
] as const;

for (const [words, name, options] of BATCHES) {
  test(`${name} gives the results of ${words}`, () => {
    const path = join(home, "puzzles.jsonl");
    writeFileSync(path, FILE);
    const ours = installed(
      `pencilmark.${name}(input, ${JSON.stringify({ ...options, name: path })})`,
      FILE,
    );
    assert.deepEqual(ours, results(`${words} ${path}`));
  });
}

test("hint, check and write agree with the command", () => {
  const [puzzle, progress] = [".1.....23.....3.", "21.....23.....3."];
  const call = (expression: string): unknown =>
    installed(`pencilmark.${expression.replace("PUZZLE", `"${puzzle}"`)}`);
  assert.deepEqual(
    [call(`check(PUZZLE, { answer: "${progress}" })`)],
    results(`check ${puzzle} --answer ${progress}`),
  );
  assert.equal(call(`write(PUZZLE, "puzzlink")`), command(`convert ${puzzle} --to puzzlink`));
  for (const record of made.map(([first]) => JSON.stringify(first))) {
    assert.deepEqual(
      [installed(`pencilmark.hint(${record}, { stage: "move" })`)],
      results("hint --reveal", record),
    );
  }
});

function compile(...words: string[]): void {
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext"];
  const { status, stdout } = spawnSync(process.execPath, [...tsc, ...words], {
    cwd: home,
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout);
}

test("it has types, which need nothing else installed", () => {
  const source = `import { solve } from "pencilmark";
    import { init, rate } from "pencilmark/init";
    export const rated: Promise<string> = init().then(() => rate("").status);
    const verdict = solve("");
    export const rows: number[][] = verdict.status === "unique" ? verdict.solution : [];
    // @ts-expect-error: not every verdict has a solution
    verdict.solution;`;
  writeFileSync(join(home, "use.ts"), source);
  compile("use.ts", "--noEmit", "--lib", "es2022");
});

test("the program that was written against the release compiles and runs", () => {
  cpSync("../promises", home, { recursive: true });
  const node = ["--typeRoots", resolve("node_modules/@types"), "--types", "node"];
  compile("package.mts", "--lib", "es2023", "--skipLibCheck", ...node);
  const printed = execFileSync(process.execPath, ["package.mjs"], { cwd: home, encoding: "utf8" });
  assert.equal(printed, "kept\n");
});

test("it works in a browser, with no bundler", async (context) => {
  writeFileSync(join(home, "index.html"), "<!doctype html>");
  const { server, address } = await serve(home);
  context.after(() => server.close());
  const page = await browser.newPage();
  await page.goto(address);
  const loaded = `import("./node_modules/pencilmark/lib/index.js")`;
  const solved = await page.evaluate(
    `${loaded}.then((it) => it.solveBatch(${JSON.stringify(FILE)}))`,
  );
  await page.close();
  assert.deepEqual(solved, installed("pencilmark.solveBatch(input)", FILE));
});

const SUDOKU = JSON.stringify(".1.....23.....3.");

/** The lines that a CommonJS program prints. */
function required(program: string): string[] {
  const words = ["--input-type=commonjs", "--eval", program];
  const printed = execFileSync(process.execPath, words, { cwd: home, encoding: "utf8" });
  return printed.trimEnd().split("\n");
}

test("require gives the same functions as import, ready to call", () => {
  const program = `const pencilmark = require("pencilmark");
    console.log(pencilmark.solve(${SUDOKU}).status);
    import("pencilmark").then((it) => console.log(util.isDeepStrictEqual({ ...it }, { ...pencilmark })));`;
  assert.deepEqual(required(program), ["unique", "true"]);
});

test("pencilmark/init works after init, says so before, and may try again", () => {
  const program = `const { init, solve } = require("pencilmark/init");
    try { solve(${SUDOKU}); } catch (error) { console.log(String(error)); }
    init(new Uint8Array(8))
      .catch((error) => console.log(error.name))
      .then(() => Promise.all([init(), init()]))
      .then(() => console.log(solve(${SUDOKU}).status));`;
  assert.deepEqual(required(program), [
    "PencilmarkError: the engine has not started: await init() first",
    "CompileError",
    "unique",
  ]);
});

test("init takes an address, bytes, a response or a module", () => {
  for (const source of [
    "url.pathToFileURL(file)",
    "bytes",
    `new Response(bytes, { headers: { "content-type": "application/wasm" } })`,
    "new WebAssembly.Module(bytes)",
  ]) {
    const program = `const { init, solve } = require("pencilmark/init");
      const file = require.resolve("pencilmark/engine.wasm"), bytes = fs.readFileSync(file);
      init(${source}).then(() => console.log(solve(${SUDOKU}).status));`;
    assert.deepEqual(required(program), ["unique"], source);
  }
});

test("the manual's worker runs in a page that Vite builds with no settings", async (context) => {
  const root = join(home, "app");
  mkdirSync(root);
  const manual = readFileSync("../docs/web.md", "utf8");
  for (const name of ["worker.js", "main.js"]) {
    const [, source] = new RegExp(`\`\`\`js\n(// ${name}\n.*?)\`\`\``, "s").exec(manual) ?? [];
    assert(source, name);
    writeFileSync(join(root, name), source);
  }
  writeFileSync(join(root, "index.html"), `<script type="module" src="main.js"></script>`);
  await build({ root, configFile: false, logLevel: "error" });

  const { server, address } = await serve(join(root, "dist"));
  context.after(() => server.close());
  const page = await browser.newPage();
  await page.goto(address);
  await page.getByText("unique").waitFor();
  await page.close();
});
