// Finds the browsers.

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
