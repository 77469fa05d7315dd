// The page's own controls for the options that would get a puzzle read.

import type { Remedy } from "../../package/types.js";
import { capitalised } from "../dom.js";
import { type Choice, Dilemma } from "../status.js";

function labelOf(remedy: Remedy): string {
  if ("kind" in remedy) return `Read it as ${capitalised(remedy.kind)}`;
  return "from" in remedy ? `Read it as ${remedy.from}` : "It has no further rule";
}

/** A refusal with a button for each remedy. */
export function dilemmaOf(
  reason: string,
  remedies: Remedy[],
  retry: (remedy: Remedy) => void,
): Dilemma {
  return new Dilemma(
    reason,
    remedies.map((remedy): Choice => [labelOf(remedy), () => retry(remedy)]),
  );
}
