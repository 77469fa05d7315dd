// A program written against the JavaScript package of 884d8df. It is compiled and run where the
// packed package is installed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as pm from "pencilmark";

const SUDOKU = ".1.....23.....3.";
const EMPTY = "................";
const SOLUTION: pm.Grid = [
  [2, 1, 4, 3],
  [4, 3, 1, 2],
  [3, 4, 2, 1],
  [1, 2, 3, 4],
];
const NEARLY = SOLUTION.with(3, [1, 2, 3, 0]);

function typesOf(...values: unknown[]): string {
  return values.map((value) => typeof value).join(" ");
}

function isRated({ rating, level, hardest, effort }: pm.Difficulty): boolean {
  const levels: pm.Level[] = ["easy", "medium", "hard", "expert", "extreme"];
  return levels.includes(level) && typesOf(rating, hardest, effort) === "number string number";
}

// Stored records open whole.
const file: pm.Inputs = readFileSync("stored/records.jsonl");
const stored = String(file)
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line) as pm.Generated);
const results = ["solution", "rating", "level", "hardest", "effort"];
const puzzles: pm.Results<pm.Puzzle> = pm.read(file, { name: "records.jsonl" });
assert.equal(puzzles.length, 8);
assert.deepEqual(
  puzzles,
  stored.map((it) =>
    Object.fromEntries(Object.entries(it).filter(([key]) => !results.includes(key))),
  ),
);
const verdicts = stored.map(({ id, solution }) => ({ id, status: "unique", solution }));
assert.deepEqual(pm.solveBatch(stored), verdicts);
assert.deepEqual(pm.checkBatch(file, { first: 2 }), verdicts.slice(0, 2));

// solve, check and count
const reading: pm.ReadOptions = { from: "line", kind: "sudoku", spare_shading: true };
const options: pm.Options = { ...reading, timeout: 600 };
const solving: pm.SolveOptions = { ...options, any: false, logic_only: undefined };
const verdict: pm.Verdict | pm.Stalled = pm.solve(SUDOKU, solving);
assert.deepEqual(verdict, { status: "unique", solution: SOLUTION });
assert.equal(pm.solve(EMPTY, { any: true }).status, "solved");
const [stalled] = pm.solveBatch(file, { logic_only: true, first: 1 });
assert(stalled?.status === "stalled" && stalled.board.length === stalled.candidates.length);
const many = pm.check(EMPTY);
assert(many.status === "multiple" && many.other.join() !== many.solution.join());
const none = pm.check("1..1............");
assert(none.status === "none");
const improper: pm.Improper = none;
const clash: pm.Violation | undefined = improper.violations?.[0];
assert.deepEqual(
  [clash?.rule, clash?.cells.join(" "), clash?.text],
  ["repeat", "1,1 1,4", none.reason],
);
assert.equal(pm.check("1 2 / 2 1", { kind: "hitori", spare_shading: false }).status, "unique");

const checking: pm.CheckOptions = { answer: NEARLY };
const incomplete: pm.Judgement = { status: "incomplete", blanks: [[4, 4]] };
assert.deepEqual(pm.check(SUDOKU, checking), incomplete);
assert.equal(pm.check(SUDOKU, { answer: "2143431234211234" }).status, "correct");
const [wrong] = pm.checkBatch([SUDOKU], { answer: "2143431234211233" });
assert(wrong?.status === "wrong" && wrong.reason && wrong.violations.length > 0);

const counting: pm.CountOptions = { ...options, limit: 5 };
const counted: pm.Count = pm.count(EMPTY, counting);
assert.deepEqual(counted, { status: "multiple", count: 5, exact: false });
assert.deepEqual(pm.countBatch(EMPTY), [{ status: "multiple", count: 288, exact: true }]);
assert.equal(pm.count(pm.empty("sudoku", 9), { limit: 0, timeout: 0.05 }).status, "unknown");

// rate, explain and hint
const rated: pm.IfProper<pm.Difficulty> = pm.rate(SUDOKU, options);
assert(rated.status === "unique" && isRated(rated));
assert.equal(pm.rateBatch([SUDOKU, EMPTY])[1]?.status, "multiple");
const explained: pm.IfProper<pm.Explanation> = pm.explain(SUDOKU, options);
assert(explained.status === "unique" && isRated(explained));
assert.deepEqual(explained.solution, SOLUTION);

const steps: pm.Step[] = pm
  .explainBatch(file)
  .flatMap((it) => (it.status === "unique" ? it.steps : []));
for (const { technique, title, text, rating, place, remove } of steps) {
  const changes: pm.Candidate[] = [...place, ...remove];
  assert.equal(typesOf(technique, title, text, rating), "string string string number");
  assert.equal(changes[0]?.length, 3);
}
const premises: pm.Premises[] = steps.map((step) => step.premises);
for (const part of ["houses", "covers", "cells", "candidates", "clues", "wall"] as const)
  assert(
    premises.some((it) => it[part]?.length),
    part,
  );
const links: pm.Link[] = premises.flatMap(({ chains = [] }) => chains.flat());
assert(
  links.every(
    (it) => typesOf(it.candidate[2], it.holds, it.from.length) === "number boolean number",
  ),
);
assert(links.some((it) => it.cause === "assumed") && links.some((it) => it.cause === "cell"));
assert(links.some((it) => it.cause === "house" && it.house[1] > 0));
assert(links.some((it) => it.cause === "step" && it.step.technique));

function hint(options?: pm.HintOptions): pm.Hint {
  const result = pm.hint(SUDOKU, options);
  assert(result.status === "unique");
  return result;
}
const stage: pm.Stage = "where";
const look: pm.House[] | undefined = hint({ stage }).look;
assert(look?.length && !hint({ stage }).step && hint(options).text);
assert.deepEqual(hint().step?.place, []);
assert.deepEqual(hint({ progress: NEARLY, reveal: true }).step?.place, [[4, 4, 4]]);
assert.deepEqual(hint({ progress: { entries: NEARLY }, stage: "move" }).step?.place, [[4, 4, 4]]);
const marks: pm.Grid<number[]> = SOLUTION.map((row) => row.map(() => []));
marks[0]?.[0]?.push(4);
const mistaken: pm.Progress[] = [
  "41.....23.....3.",
  { marks },
  { place: [[1, 1, 4]] },
  { remove: [[1, 1, 2]] },
];
for (const progress of mistaken) assert.deepEqual(hint({ progress }).mistakes, [[1, 1]]);

// generate
const symmetry: pm.Symmetry = "mirror";
const orders: [pm.Kind, pm.GenerateOptions][] = [
  ["sudoku", { size: 6, box: [3, 2], diagonal: true, symmetry, level: "easy" }],
  ["sudoku", { size: 5, jigsaw: true, seed: 2n ** 63n }],
  ["sudoku", { size: 4, pattern: SUDOKU }],
  ["sudoku", { size: 4, pattern: NEARLY }],
  ["sudoku", { rating: "2.0-3.0" }],
  ["sudoku", { technique: "naked-single", timeout: 600 }],
  ["skyscrapers", { size: 4, clues: "all", seed: undefined }],
  ["hitori", { size: [4, 5] }],
];
for (const [kind, order] of orders) {
  const made: pm.Generated[] = pm.generate(kind, { seed: 1, start: 5, count: 2, ...order });
  assert(made.every((it) => it.kind === kind && isRated(it)));
  assert.deepEqual(
    pm.solveBatch(made),
    made.map(({ solution }, index) => ({ id: 5 + index, status: "unique", solution })),
  );
}
assert.equal(pm.generate("hitori").length, 1);

// Boards of one's own
const formats: pm.Format[] = ["json", "line", "text", "csv", "sdk", "puzzlink", "tatham"];
for (const format of formats)
  assert.deepEqual(pm.read(pm.write([SUDOKU], format, reading)), pm.read(SUDOKU));
const clues: pm.Clues = { top: [2, 0], bottom: [0, 0], left: [0, 0], right: [0, 0] };
const towers: pm.Skyscrapers = { id: "a", kind: "skyscrapers", size: 2, clues };
const side: pm.Side = "left";
const edge: pm.EdgeClue = [side, 2];
assert.deepEqual(pm.withClue(towers, edge, 1), { ...towers, clues: { ...clues, left: [0, 1] } });
const corner: pm.Cell = [1, 1];
const one: pm.Sudoku = { kind: "sudoku", size: 1, givens: [[1]] };
assert.deepEqual(pm.withClue(pm.empty("sudoku", 1), corner, 1), one);
const hitori: pm.Hitori = {
  kind: "hitori",
  size: [2, 3],
  grid: [
    [1, 1, 2],
    [2, 3, 1],
  ],
};
assert.deepEqual(
  [pm.write(hitori, "puz"), JSON.parse(pm.write(hitori))],
  ["2 3\n1 1 2\n2 3 1\n", hitori],
);
assert.deepEqual(pm.empty("hitori", [2, 3]).size, hitori.size);
assert(orders.every(([kind]) => pm.kinds().includes(kind)));

const input: pm.Input = towers;
const layout: pm.Layout = pm.layout(input);
assert(layout.entry === "digits" && layout.highest === 2 && pm.layout(hitori).entry === "shading");
assert.equal(typesOf(layout.title, layout.rules, layout.numbers[0]?.[0]), "string string number");
assert.deepEqual(
  [layout.regions, layout.diagonal, layout.clues, layout.candidates],
  [null, false, clues, null],
);
const position: pm.Position = pm.position(SUDOKU, NEARLY);
assert.deepEqual(
  [position.entries, position.candidates[3]?.[3], position.violations],
  [NEARLY, [4], []],
);
assert.deepEqual([pm.position(SUDOKU).solved, pm.position(SUDOKU, SOLUTION).solved], [false, true]);

// Errors
const [unread] = pm.solveBatch(['{"id":3,"kind":"hitori"}']);
assert(unread?.status === "invalid");
const invalid: pm.Invalid = unread;
assert.equal(typesOf(invalid.id, invalid.reason), "number string");
for (const call of [
  () => pm.solve("nonsense"),
  () => pm.solve(SUDOKU, { timeout: -1 }),
  () => pm.generate("sudoku", { size: 4, level: "expert" }),
  () => pm.write(hitori, "sdk"),
])
  assert.throws(
    call,
    (error) => error instanceof pm.PencilmarkError && error.name === "PencilmarkError",
  );

console.log("kept");
