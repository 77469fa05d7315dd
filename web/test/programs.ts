// Finds the browsers, and runs the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment variable `setting`, or else the first of these on PATH or in `more`. */
export function program(setting: string, names: string[], more: string[] = []): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...more];
  const path =
    process.env[setting] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path === undefined)
    throw new Error(`Install ${names[0] ?? ""}, or set ${setting} to its path.`);
  return path;
}

/** PENCILMARK may name a command that is already built. */
export function command(words: string, input = ""): string {
  const [name = "", ...start] = process.env.PENCILMARK
    ? [process.env.PENCILMARK]
    : "cargo run --quiet --package pencilmark-cli --".split(" ");
  const { status, stdout, stderr } = spawnSync(name, [...start, ...words.split(" ")], {
    cwd: "..",
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert(stdout || status === 0, stderr);
  return stdout;
}
