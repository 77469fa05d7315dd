// Positions in which a chosen technique is needed.

import type { Puzzle, Step } from "../../package/types.js";
import { call } from "../engine.js";
import { at, mapGrid } from "../grid.js";
import { type Game, movesOf, progressOf, tidy, without } from "./game.js";

/** So many puzzles are tried for a position whose hint uses the technique too. */
const TRIES = 6;

export async function practice(
  make: () => Promise<Game>,
  technique: string,
  signal: AbortSignal,
): Promise<Game> {
  const uses = (step: Step): boolean => step.technique === technique;
  let found: Game | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const { puzzle } = await make();
    for (const ladder of ["modern", "classic"] as const) {
      const explanation = await call("explain", [puzzle, { ladder }], signal);
      const steps: Step[] = explanation.status === "unique" ? explanation.steps : [];
      const step = steps.find(uses);
      if (step === undefined) continue;
      found = await after(
        { ...puzzle, id: `Practice: ${step.title}` },
        steps.slice(0, steps.indexOf(step)),
      );
      const hint = await call(
        "hint",
        [puzzle, { progress: progressOf(found), ladder: "modern" }],
        signal,
      );
      if (hint.status === "unique" && hint.steps?.some(uses)) return found;
    }
  }
  if (found === undefined) throw new Error("no such position was found. Try another size");
  return found;
}

/** The game after these steps, with the candidates that they leave pencilled in. */
async function after(puzzle: Puzzle, steps: Step[]): Promise<Game> {
  const { entries, candidates } = await call("position", [puzzle, movesOf(steps)]);
  const allowed = (await call("position", [puzzle, entries])).candidates;
  const hasMarks = (await call("layout", [puzzle])).entry === "digits";
  const notes = mapGrid(candidates, (centre, cell) =>
    hasMarks ? tidy({ centre, struck: without(at(allowed, cell), centre) }) : {},
  );
  return { puzzle, entries, notes };
}
