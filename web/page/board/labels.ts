// What a screen reader says of each place on the board: all that the picture shows there.

import type { Candidate } from "../../package/types.js";
import { COLOURS, blankOf } from "../game/game.js";
import { at } from "../grid.js";
import { type Scene, type Spot, cellsUnder, edgeAt } from "./scene.js";

const SHADING = ["white", "shaded", "undecided"];

export function labeller(scene: Scene): (spot: Spot) => string {
  const remarks = remarksOn(scene);
  return (spot) => {
    const [edge, more = []] = [edgeAt(scene.layout, spot), remarks.get(String(spot))];
    if (!edge)
      return `row ${spot[0]}, column ${spot[1]}: ${[...contents(scene, spot), ...more].join(", ")}`;
    const clue = scene.layout.clues?.[edge[0]][edge[1] - 1] || more.join(", ");
    return `${edge[0]} clue ${edge[1]}: ${clue || "none"}`;
  };
}

function contents({ layout, entries, notes, candidates }: Scene, cell: Spot): string[] {
  const printed = at(layout.numbers, cell) ?? 0;
  const entry = at(entries, cell) ?? blankOf(layout);
  const { centre, corner, colour = [] } = at(notes, cell) ?? {};
  const colours = colour.map((number) => `coloured ${COLOURS[number - 1] ?? number}`.toLowerCase());
  if (layout.entry === "shading")
    return [String(printed || "no number"), SHADING[entry] ?? "", ...colours];
  const lists = {
    "pencil marks": centre,
    "corner marks": corner,
    candidates: at(candidates, cell),
  };
  const open = Object.entries(lists).flatMap(([name, values]) =>
    values?.length ? [`${name} ${values.join(" ")}`] : [],
  );
  const region = at(layout.regions, cell);
  return [
    printed ? `given ${printed}` : String(entry || open.join(", ") || "empty"),
    ...colours,
    ...(region === undefined ? [] : [`region ${region + 1}`]),
  ];
}

function remarksOn({
  layout,
  broken = [],
  mistakes = [],
  either = [],
  step,
}: Scene): Map<string, string[]> {
  const notes = new Map<string, string[]>();
  const note = ([row, column]: number[], words: string): void => {
    const key = String([row, column]);
    notes.set(key, [...(notes.get(key) ?? []), words]);
  };
  const name = (value: number): string =>
    (layout.entry === "shading" ? SHADING[value] : undefined) ?? String(value);
  const noteAll = (candidates: Candidate[] | undefined, words: string): void =>
    candidates?.forEach((candidate) => note(candidate, `${name(candidate[2])} ${words}`));
  for (const marking of layout.markings ?? []) {
    const outside = marking.symbols.flatMap((it) => (it.shape === "badge" ? [it.at] : []));
    for (const spot of [...cellsUnder(marking), ...outside]) note(spot, marking.name);
  }
  for (const { cells, text } of broken)
    for (const cell of cells) note(cell, `breaks a rule: ${text}`);
  for (const cell of mistakes) note(cell, "mistake");
  for (const [row, column, one, other] of either)
    note([row, column], `could be ${name(one)} or ${name(other)}`);
  noteAll(step?.place, "is proved");
  noteAll(step?.remove, "is ruled out");
  noteAll(step?.premises.candidates, "is part of the reason");
  for (const cell of step?.premises.cells ?? []) note(cell, "part of the reason");
  for (const [index, set] of step?.premises.sets?.entries() ?? [])
    for (const cell of set) note(cell, `in set ${index + 1}`);
  for (const cell of step?.premises.wall ?? []) note(cell, "part of the wall");
  return notes;
}
