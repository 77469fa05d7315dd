// What the package adds to the command: lists, grids as arrays, positions and errors.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as pencilmark from "../lib/index.js";
import { FUTOSHIKI, MISTITLED, VARIANT } from "./samples.js";

const HITORI = "2 3 2 / 3 2 1 / 1 1 1";
const SUDOKU = ".1.....23.....3.";

test("a list gets one result for each item", () => {
  const results = pencilmark.solveBatch([
    SUDOKU,
    "",
    `${SUDOKU}\n${SUDOKU}`,
    pencilmark.empty("sudoku", 4),
  ]);
  assert.deepEqual(
    results.map(({ status }) => status),
    ["unique", "invalid", "invalid", "multiple"],
  );
});

test("an answer and progress may be rows", () => {
  const answer = [
    [1, 0, 0],
    [0, 0, 0],
    [1, 0, 1],
  ];
  assert.equal(pencilmark.check(HITORI, { answer }).status, "correct");
  assert.equal(
    pencilmark.check(HITORI, { answer: answer.with(1, [2, 2, 2]) }).status,
    "incomplete",
  );
  const progress = [
    [4, 1, 0, 0],
    [0, 0, 0, 2],
    [3, 0, 0, 0],
    [0, 0, 3, 0],
  ];
  const hint = pencilmark.hint(SUDOKU, { progress });
  assert.deepEqual(hint.status === "unique" && hint.mistakes, [[1, 1]]);
});

test("a position has candidates and broken rules", () => {
  const { candidates, violations } = pencilmark.position(SUDOKU, {
    place: [[1, 4, 1]],
    remove: [[1, 1, 4]],
  });
  assert.deepEqual(candidates[0]?.[0], [2]);
  assert.deepEqual(
    violations.map(({ cells }) => cells),
    [
      [
        [1, 2],
        [1, 4],
      ],
    ],
  );
});

test("a saved position loads, and a damaged one is refused", () => {
  const game = pencilmark.position(SUDOKU, { place: [[1, 3, 4]], remove: [[1, 1, 2]] });
  const saved = JSON.parse(JSON.stringify(game.saved)) as pencilmark.SavedPosition;
  assert.deepEqual(pencilmark.position(saved.puzzle, saved), game);
  const hint = pencilmark.hint(saved.puzzle, { progress: saved });
  assert.deepEqual(hint.status === "unique" && hint.mistakes, [[1, 1]]);
  assert.throws(() => pencilmark.position(saved.puzzle, { ...saved, version: 2 }), /version/);
  assert.throws(() => pencilmark.position(HITORI, saved), /another puzzle/);
});

test("listed solutions share their equal rows", () => {
  const { count, solutions = [] } = pencilmark.count(".".repeat(16), { list: true });
  assert.deepEqual([count, new Set(solutions.map(String)).size], [288, 288]);
  assert.equal(new Set(solutions.flat()).size, 24);
});

test("reveal and spare_shading are the command's options", () => {
  assert.deepEqual(
    pencilmark.hint(SUDOKU, { reveal: true }),
    pencilmark.hint(SUDOKU, { stage: "move" }),
  );
  const [record] = pencilmark.read(HITORI);
  assert.deepEqual(pencilmark.read(HITORI, { spare_shading: false }), [
    { ...record, spare_shading: false },
  ]);
});

test("every verb keeps to a variant's constraints", () => {
  const solution = [
    [2, 1],
    [1, 2],
  ];
  const solved = { status: "unique", solution };
  assert.deepEqual(pencilmark.solveBatch([FUTOSHIKI, VARIANT]), [solved, solved]);
  for (const puzzle of [FUTOSHIKI, VARIANT]) {
    assert.equal(pencilmark.count({ ...puzzle, constraints: [] } as pencilmark.Puzzle).count, 2);
    assert.equal(pencilmark.count(puzzle).count, 1);
    assert.deepEqual(pencilmark.inspect(puzzle).puzzle, puzzle);
    assert.deepEqual(pencilmark.read(pencilmark.write(puzzle)), [puzzle]);
    const judged = pencilmark.check(puzzle, { answer: solution.toReversed() });
    assert.equal(judged.status === "wrong" && judged.violations[0]?.constraint, 1);
    assert.equal(pencilmark.rate(puzzle).status, "unique");
  }
});

test("a draft has true candidates, and can be repaired and minimized", () => {
  const draft = ".1.....23.......";
  assert.deepEqual(pencilmark.candidates(draft).candidates[0], [[2], [1], [3, 4], [3, 4]]);
  const { status, add, puzzle } = pencilmark.repair(draft, { seed: 2n ** 63n });
  assert.deepEqual([status, add.length], ["multiple", 1]);
  assert.equal(puzzle && pencilmark.check(puzzle).status, "unique");
  assert.deepEqual(pencilmark.repair("1.1....23.....3.").conflict, [
    [1, 1, 1],
    [1, 3, 1],
  ]);
  const lesser = pencilmark.minimize("2143431234211234", { symmetry: "rot180", level: "easy" });
  assert.ok(lesser.puzzle && pencilmark.inspect(lesser.puzzle).symmetry.includes("rot180"));
  assert.ok(lesser.drop.length >= 8);
  assert.equal(pencilmark.minimize(draft).puzzle, undefined);
});

test("a refusal has the options that get the puzzle read", () => {
  const remedy = { no_other_rules: true };
  const error = { remedies: [remedy], message: /; use \{ no_other_rules: true \} if/ };
  assert.throws(() => pencilmark.solve(MISTITLED), error);
  assert.throws(() => pencilmark.write(MISTITLED), error);
  assert.throws(() => pencilmark.solve("1 0 2\n2 1 0"), /; use \{ kind: "hitori" \}$/);
  const [result] = pencilmark.solveBatch([MISTITLED]);
  assert.deepEqual(result?.status === "invalid" && result.remedies, [remedy]);
  assert.equal(pencilmark.solve(MISTITLED, remedy).status, "unique");
});

test("hint and check go on from a saved game", () => {
  const saved = "[Puzzle]\n.1..\n...2\n3...\n..3.\n[State]\n41..\n...2\n3...\n..34\n";
  const hint = pencilmark.hint(saved);
  assert.deepEqual(hint.status === "unique" && hint.mistakes, [[1, 1]]);
  assert.equal(pencilmark.check(saved).status, "incomplete");
  assert.equal(pencilmark.checkBatch(saved + saved)[1]?.status, "incomplete");
});

test("running out of time gives unknown", () => {
  const { status } = pencilmark.count(pencilmark.empty("sudoku", 9), { limit: 0, timeout: 0.05 });
  assert.equal(status, "unknown");
});

test("bad input throws a PencilmarkError that says why, and the engine goes on", () => {
  const calls: [() => unknown, RegExp][] = [
    [() => pencilmark.solve('{"kind":"hitori"}'), /line 1.*grid/],
    [() => pencilmark.solve(SUDOKU, { timeout: -1 }), /timeout/],
    [() => pencilmark.solve(SUDOKU, { kind: "kakuro" as never }), /unknown kind.*latin$/],
    [() => pencilmark.solve(SUDOKU, { logicOnly: true } as never), /unknown option "logicOnly"/],
    [() => pencilmark.count(SUDOKU, { limt: 5 } as never), /unknown option "limt"/],
    [() => pencilmark.rateBatch([], { verb: "solve" } as never), /unknown option "verb"/],
    [() => pencilmark.read(SUDOKU, { form: "line" } as never), /unknown option "form"/],
    [() => pencilmark.write(SUDOKU, "sdk", { form: "line" } as never), /unknown option "form"/],
    [() => pencilmark.generate("sudoku", { levle: "easy" } as never), /unknown option "levle"/],
    [() => pencilmark.position(SUDOKU, { plaec: [] } as never), /unknown field `plaec`/],
    [() => pencilmark.hint(SUDOKU, { progress: [[1]] }), /progress: the board is 1x1/],
    [() => pencilmark.position(SUDOKU, { place: [[0, 0, 1]] }), /off the board/],
    [() => pencilmark.generate("sudoku", { size: 26 }), /25/],
    [() => pencilmark.generate("sudoku", { seed: -1 }), /seed/],
    [() => pencilmark.write(HITORI, "sdk"), /sdk/i],
    [() => pencilmark.withClue(SUDOKU, ["top", 1], 1), /no place/],
    [() => pencilmark.empty("hitori", 1e6), /limit/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "PencilmarkError", message });
  assert.equal(pencilmark.solve(SUDOKU).status, "unique");
});

test("the example in the manual prints what it says", () => {
  const [, example = ""] = /```js\n(.*?)```/s.exec(readFileSync("../docs/web.md", "utf8")) ?? [];
  const said = [...example.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", example], {
    encoding: "utf8",
  });
  assert(said.length > 0);
  assert.deepEqual(printed.trimEnd().split("\n"), said);
});
