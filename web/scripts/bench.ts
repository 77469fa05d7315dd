// Times `solveBatch` on a file of puzzles, beside a native peer: `npm run bench FILE [PEER]`.
// The peer is run as `PEER FILE`. Its time on an empty file, which is its start-up, is taken off.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { solveBatch } from "../lib/index.js";

const RUNS = 15;

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

const [file, peer] = process.argv.slice(2);
if (file === undefined) throw new Error("usage: npm run bench FILE [PEER]");

const puzzles = readFileSync(file);
const ours: number[] = [];
const theirs: number[] = [];
for (let run = 0; run < RUNS; run++) {
  ours.push(milliseconds(() => solveBatch(puzzles)));
  if (peer === undefined) continue;
  const time = (input: string): number =>
    milliseconds(() => execFileSync(peer, [input], { stdio: "ignore" }));
  theirs.push(time(file) - time(devNull));
}

const results = solveBatch(puzzles);
const unique = results.filter(({ status }) => status === "unique").length;
console.log(`${results.length} puzzles, ${unique} unique; the median of ${RUNS} runs`);
console.log(
  `solveBatch  ${median(ours).toFixed(1)} ms (the first call: ${ours[0]?.toFixed(1)} ms)`,
);
if (peer !== undefined) {
  console.log(`peer        ${median(theirs).toFixed(1)} ms`);
  console.log(`ratio       ${(median(theirs) / median(ours)).toFixed(2)}`);
}
