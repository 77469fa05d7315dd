// From the places that a setter has picked to a constraint, by one of the engine's templates.

import type { Cell, Constraint, Tool } from "../../package/types.js";

/** For each gesture: the heading in the list of tools, and what to do. */
export const GESTURES: Record<Tool["gesture"], [heading: string, advice: string]> = {
  area: ["Cages and cells", "Drag over the cells"],
  line: ["Lines", "Drag along the line, from its start"],
  pair: ["Between two cells", "Drag from the one cell to the other"],
  ray: ["Outside the grid", "Pick a place outside the grid"],
  slant: ["Outside the grid", "Drag along the diagonal, from the clue’s end"],
  board: ["The whole board", "This holds for the whole board"],
};

/** The number that a tool takes, if it takes one. */
export function askedBy({ template }: Tool): { name: string; isNeeded: boolean } | undefined {
  const [name, blank] =
    Object.entries(template).find(([, it]) => /^\$number/.test(String(it))) ?? [];
  return name === undefined ? undefined : { name, isNeeded: blank !== "$number?" };
}

export function constraintOf(tool: Tool, spots: Cell[], typed: string, size: number): Constraint {
  const [asked, isInside] = [
    askedBy(tool),
    (cell: Cell) => cell.every((it) => it >= 1 && it <= size),
  ];
  const isSight = tool.gesture === "ray" || tool.gesture === "slant";
  const cells = (isSight ? sight(tool, spots, size) : spots).filter(isInside);
  if (tool.gesture !== "board" && cells.length < (["line", "pair"].includes(tool.gesture) ? 2 : 1))
    throw new Error(`${GESTURES[tool.gesture][1]} first`);
  if (asked && !/^[\d ]*$/.test(typed)) throw new Error(`the ${asked.name} must be in digits`);
  if (asked?.isNeeded && typed.trim() === "") throw new Error(`type the ${asked.name} first`);
  const number = typed.trim() === "" ? undefined : Number(typed.replaceAll(" ", ""));
  const fillings: Record<string, unknown> = {
    $cells: cells,
    $first: cells.slice(0, 1),
    $rest: cells.slice(1),
    $front: cells.slice(0, cells.length / 2),
    $back: cells.slice(cells.length / 2),
    $number: number,
    "$number?": number,
    $numbers: typed.match(size > 9 ? /\d+/g : /\d/g)?.map(Number),
  };
  const filled = Object.entries(tool.template).map(([key, value]) => [
    key,
    typeof value === "string" && value in fillings ? fillings[value] : value,
  ]);
  return Object.fromEntries(filled) as Constraint;
}

/** The whole line through the first two places. One place outside the grid looks straight in. */
function sight({ gesture }: Tool, [first, second]: Cell[], size: number): Cell[] {
  if (first === undefined) return [];
  const inward = (place: number): number => Math.max(1, Math.min(place, size));
  const [row, column] = second ?? [inward(first[0]), inward(first[1])];
  const [down, across] = [Math.sign(row - first[0]), Math.sign(column - first[1])];
  if (Math.abs(down) + Math.abs(across) !== (gesture === "slant" ? 2 : 1)) return [];
  return Array.from({ length: 2 * size + 1 }, (_, index) => [
    first[0] + (index - size) * down,
    first[1] + (index - size) * across,
  ]);
}
