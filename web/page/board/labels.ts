// What a screen reader says of each place on the board: all that the picture shows there.

import type { Candidate } from "../../package/types.js";
import { at, blankOf } from "../game.js";
import { type Scene, type Spot, edgeAt, printedAt } from "./scene.js";

const SHADING = ["white", "shaded", "undecided"];

export function labeller(scene: Scene): (spot: Spot) => string {
  const notes = notesOn(scene);
  return (spot) => {
    const edge = edgeAt(scene.layout, spot);
    if (edge) return `${edge[0]} clue ${edge[1]}: ${printedAt(scene.layout, spot) || "none"}`;
    const parts = [...contents(scene, spot), ...(notes.get(String(spot)) ?? [])];
    return `row ${spot[0]}, column ${spot[1]}: ${parts.join(", ")}`;
  };
}

function contents({ layout, entries, marks }: Scene, cell: Spot): string[] {
  const printed = at(layout.numbers, cell) ?? 0;
  const entry = at(entries, cell) ?? blankOf(layout);
  if (layout.entry === "shading") return [String(printed || "no number"), SHADING[entry] ?? ""];
  const pencilled = at(marks, cell) ?? [];
  const open = pencilled.length > 0 ? `pencil marks ${pencilled.join(" ")}` : "empty";
  const region = at(layout.regions, cell);
  return [
    printed ? `given ${printed}` : String(entry || open),
    ...(region === undefined ? [] : [`region ${region + 1}`]),
  ];
}

function notesOn({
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
  for (const { cells, text } of broken)
    for (const cell of cells) note(cell, `breaks a rule: ${text}`);
  for (const cell of mistakes) note(cell, "mistake");
  for (const [row, column, one, other] of either)
    note([row, column], `could be ${name(one)} or ${name(other)}`);
  noteAll(step?.place, "is proved");
  noteAll(step?.remove, "is ruled out");
  noteAll(step?.premises.candidates, "is part of the reason");
  for (const cell of step?.premises.cells ?? []) note(cell, "part of the reason");
  for (const cell of step?.premises.wall ?? []) note(cell, "part of the wall");
  return notes;
}
