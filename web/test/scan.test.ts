// Pictures, in the package and on the page. The command draws them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { type Puzzle, generate, read, scan, solveBatch } from "../lib/index.js";
import { type Visitor, visit, visitTwice } from "./browser.js";
import { command } from "./programs.js";

function pictureOf(puzzle: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
  const file = join(folder, "board.png");
  try {
    command(`print --bare -o ${file}`, puzzle);
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const LINE = ".1.....23.....3.";
const PICTURE = pictureOf(LINE);

test("scan reads each kind from the bytes of a file", () => {
  for (const kind of ["sudoku", "skyscrapers", "hitori"] as const) {
    const [record] = read(generate(kind, { size: 6, seed: 1 })) as Puzzle[];
    const { status, puzzle } = scan(pictureOf(JSON.stringify(record)));
    assert.deepEqual([status, { ...puzzle, id: record?.id }], ["unique", record]);
  }
  assert.deepEqual(Object.keys(solveBatch(PICTURE)[0] ?? {}), ["status", "solution", "doubtful"]);
});

test("scan refuses what shows no puzzle", () => {
  assert.throws(() => scan({ width: 100, data: new Uint8Array(40_000) }), /found no grid/);
  assert.throws(() => scan({ width: 0, data: new Uint8Array(4) }), /no pixels/);
  assert.throws(() => scan(PICTURE.subarray(0, 100)), /cannot read the picture/);
  assert.throws(() => scan(new Uint8Array()), /no picture/);
});

async function choose(visitor: Visitor, buffer: Buffer): Promise<void> {
  await visitor.click("Open");
  const file = { name: "board.png", mimeType: "image/png", buffer };
  await visitor.page.getByLabel("Or choose a file").setInputFiles(file);
}

visitTwice("a picture is read, corrected and played", async (visitor) => {
  await choose(visitor, PICTURE);
  await visitor.sees("#proof-status", "It has one solution.");
  await visitor.findsItAccessible();
  const field = visitor.page.getByRole("textbox", { name: "row 1, column 1" });
  await field.fill("4");
  await visitor.sees("#proof-status", "no solution");
  await visitor.click("Given or entry");
  await visitor.sees("#proof-status", "It has one solution.");
  await visitor.click("Play");
  await visitor.sees("#kicker", "4 × 4");
  await visitor.cell([1, 2], "given 1").waitFor();
  await visitor.cell([1, 1], "4").waitFor();
});

visit("a damaged picture gives a message, and the game stays", async (visitor) => {
  await choose(visitor, PICTURE.subarray(0, 30));
  await visitor.sees("#open-error", "is damaged");
  await visitor.sees("#kicker", "9 × 9");
});

visit("a picture that shows further rules is refused, with a way on", async (visitor) => {
  const [variant] = generate("sudoku", { size: 6, constraint: ["thermo"], seed: 1 });
  await choose(visitor, pictureOf(JSON.stringify(variant)));
  await visitor.click("It has no further rule");
  await visitor.sees("#proof-status", "several solutions");
});
