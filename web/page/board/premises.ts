// Draws a step from its premises, whatever its technique. Each role has a shape of its own, so that
// none is told by colour alone.

import type { Candidate, Cell, EdgeClue, Layout, Link, Premises } from "../../package/types.js";
import { SHADED, WHITE } from "../game/game.js";
import { at, isAt } from "../grid.js";
import { type Scene, cellsIn, cellsUnder, edgeAt, isPlaced, sizeOf, spotOf } from "./scene.js";
import {
  CELL,
  type Disc,
  arrow,
  circle,
  fill,
  markPlace,
  middle,
  outline,
  path,
  slash,
  square,
  text,
} from "./shapes.js";

/** The tints, which lie under the lines. */
export function underStep({ layout, step }: Scene): SVGElement[] {
  const { houses = [], covers = [] } = step?.premises ?? {};
  const numbers = new Set(
    step && nested(step.premises).flatMap(({ constraints = [] }) => constraints),
  );
  const cited = (layout.markings ?? []).filter((_, index) => numbers.has(index + 1));
  return [
    ...covers.map((house) => fill("cover", cellsIn(layout, house))),
    ...houses.map((house) => fill("house", cellsIn(layout, house))),
    ...cited.map((marking) => fill("cited", cellsUnder(marking))),
  ];
}

/** The rest, which lies over the lines and under the numbers. */
export function overStep(scene: Scene): SVGElement[] {
  const { layout, step } = scene;
  if (step === undefined) return [];
  const {
    houses = [],
    covers = [],
    cells = [],
    candidates = [],
    sets = [],
    chains = [],
  } = step.premises;
  const linked = new Set(chains.flat().flatMap(claimed).map(String));
  return [
    ...covers.map((house) => outline("cover-edge", cellsIn(layout, house))),
    ...houses.map((house) => outline("house-edge", cellsIn(layout, house))),
    ...sets.map((set, index) => outline(`set set-${index % 3}`, set)),
    ...nested(step.premises).flatMap(({ clues = [], wall }) => [
      ...clues.flatMap((clue) => sight(layout, clue)),
      ...(wall ? [wallThrough(layout, wall)] : []),
    ]),
    ...cells
      .filter((cell) => !isPlaced(step, cell))
      .map((cell) => square("premise-cell", middle(cell, 45))),
    ...candidates
      .filter((candidate) => !linked.has(String(candidate)))
      .flatMap((candidate) => premise(scene, candidate)),
    ...chains.flatMap((links) => chain(scene, links)),
    ...step.remove.flatMap((candidate) => removal(scene, candidate)),
    ...step.place.flatMap((candidate) => placement(scene, candidate)),
  ];
}

/** With those of the steps inside its chains, of which its sentence speaks too. */
function nested(premises: Premises): Premises[] {
  const links = premises.chains?.flat() ?? [];
  return [premises, ...links.flatMap((link) => ("step" in link ? nested(link.step.premises) : []))];
}

/** Where a value is written: in the middle if the cell has it, and otherwise as a pencil mark. */
function placeOf({ layout, entries }: Scene, [row, column, value]: Candidate): Disc {
  const cell: Cell = [row, column];
  if (layout.entry === "shading" || at(entries, cell) === value) return middle(cell, 32);
  return markPlace(cell, value, layout);
}

/** The pencil mark of a candidate, unless the board shows that value already. */
function spelled(scene: Scene, candidate: Candidate): SVGElement[] {
  const { layout, entries, candidates } = scene;
  const isFilled = at(entries, candidate) !== 0;
  if (layout.entry === "shading" || isFilled || at(candidates, candidate)?.includes(candidate[2]))
    return [];
  return [text("candidate", placeOf(scene, candidate), candidate[2])];
}

function premise(scene: Scene, candidate: Candidate): SVGElement[] {
  if (scene.layout.entry === "shading") return [square("premise-cell", middle(candidate, 45))];
  const place = placeOf(scene, candidate);
  return [
    square("premise", { ...place, radius: place.radius * 0.92 }),
    ...spelled(scene, candidate),
  ];
}

function removal(scene: Scene, candidate: Candidate): SVGElement[] {
  const place = placeOf(scene, candidate);
  return [circle("removed-disc", place), slash("removed", place), ...spelled(scene, candidate)];
}

function placement(scene: Scene, candidate: Candidate): SVGElement[] {
  if (scene.layout.entry === "shading") {
    return [
      candidate[2] === SHADED
        ? square("placed to-shade", middle(candidate, 38))
        : circle("placed", middle(candidate)),
    ];
  }
  if (scene.candidates)
    return [circle("placed", placeOf(scene, candidate)), ...spelled(scene, candidate)];
  return [
    circle("placed", middle(candidate)),
    text("placed-value", middle(candidate, 34), candidate[2]),
  ];
}

/** A beam from a clue along its line, pale enough for the numbers in it to be read. */
function sight(layout: Layout, clue: EdgeClue): SVGElement[] {
  const [rows, columns] = sizeOf(layout);
  const eye = middle(spotOf(layout, clue), 34);
  const [dx, dy] = ({ top: [0, 1], bottom: [0, -1], left: [1, 0], right: [-1, 0] } as const)[
    clue[0]
  ];
  const length = ((dx ? columns : rows) + 0.76) * CELL;
  const end = { x: eye.x + dx * length, y: eye.y + dy * length, radius: 0 };
  return [arrow("sight", eye, end, { bow: 0, head: 28 }), circle("eye", eye)];
}

/** Through the middles of the cells, and on to the edge where an end touches it. */
function wallThrough(layout: Layout, wall: Cell[]): SVGElement {
  const point = (cell: Cell): string => `${middle(cell).x} ${middle(cell).y}`;
  const toEdge = ([row, column]: Cell): Cell[] => {
    const beside: Cell[] = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    const off = beside.find((spot) => edgeAt(layout, spot));
    return off ? [[(row + off[0]) / 2, (column + off[1]) / 2]] : [];
  };
  const [first = [0, 0], last = first] = [wall[0], wall.at(-1)];
  const [start, end] = [toEdge(first), toEdge(last)];
  const points = start.length && end.length ? [...start, ...wall, ...end] : [...wall, first];
  return path("wall", `M${points.map(point).join("L")}`);
}

function chain(scene: Scene, links: Link[]): SVGElement[] {
  const place = ({ candidate }: Link): Disc => placeOf(scene, candidate);
  const arrows = links.flatMap((link) =>
    link.from.flatMap((number) => {
      const earlier = links[number - 1];
      // Within one cell the marks lie too close for an arrow.
      if (!earlier || isAt(earlier.candidate, link.candidate)) return [];
      return [arrow(link.holds ? "link" : "link denies", place(earlier), place(link))];
    }),
  );
  return [
    ...arrows,
    ...links.flatMap((link) =>
      claimed(link).flatMap((candidate) => claim(scene, { ...link, candidate })),
    ),
  ];
}

/** A link may be about a value in a group of cells. */
function claimed({ candidate, with: others = [] }: Link): Candidate[] {
  return [candidate, ...others.map((cell): Candidate => [...cell, candidate[2]])];
}

function claim(scene: Scene, { candidate, holds, cause }: Link): SVGElement[] {
  const place = placeOf(scene, candidate);
  const start =
    cause === "assumed" ? [circle("assumed", { ...place, radius: place.radius * 1.25 })] : [];
  if (scene.layout.entry === "shading") {
    const isWhite = holds === (candidate[2] === WHITE);
    return [
      ...start,
      isWhite
        ? circle("would-be-white", place)
        : square("would-be-shaded", { ...place, radius: 30 }),
    ];
  }
  return [
    ...start,
    circle(holds ? "would-hold" : "would-not", place),
    ...spelled(scene, candidate),
  ];
}
