// Draws a scene. It knows a layout's parts, and no kind of puzzle.

import type { Cell, EdgeClue, Layout, Side } from "../../package/types.js";
import { svg } from "../dom.js";
import { SHADED, WHITE, blankOf } from "../game/game.js";
import { at, cellsOf, mapGrid } from "../grid.js";
import { overConstraints, underConstraints } from "./constraints.js";
import { colours, pencilMarks } from "./notes.js";
import { overStep, underStep } from "./premises.js";
import { type Scene, cellsIn, hasRim, sizeOf, spotOf } from "./scene.js";
import {
  CELL,
  circle,
  corner,
  fill,
  markPlace,
  middle,
  outline,
  path,
  square,
  text,
} from "./shapes.js";

/** How far the drawing reaches past the cells, in units. */
export interface Margins {
  /** On all sides, for the edge clues. */
  rim: number;
  /** On the top and the left, for the names of rows and columns. */
  ruler: number;
}

export function marginsOf(scene: Scene): Margins {
  const rim = hasRim(scene) ? CELL : 0;
  const width = Math.max(...sizeOf(scene.layout)) * CELL + 2 * rim;
  return { rim, ruler: Math.min(width / 22, 80) };
}

/** The layers, from the paper up. An `aid` is no part of the game, and is not printed with it. */
export function picture(whole: Scene): SVGElement[] {
  const scene = uncluttered(whole);
  const { layout, entries, broken = [], mistakes = [], look = [] } = scene;
  const cells = cellsOf(layout.numbers);
  const faults = broken.flatMap((violation) => violation.cells);
  const shaded =
    layout.entry === "shading" ? cells.filter((cell) => at(entries, cell) === SHADED) : [];
  const looked = look.map((house) => cellsIn(layout, house));
  const group = (role: string, shapes: SVGElement[]): SVGElement =>
    svg("g", { class: role }, shapes);
  return [
    fill("paper", cells),
    group("aid", [
      ...looked.map((house) => fill("house", house)),
      ...underStep(scene),
      ...(faults.length + mistakes.length > 0 ? [fill("fault", [...faults, ...mistakes])] : []),
    ]),
    fill("shaded", shaded),
    ...colours(scene),
    ...underConstraints(layout),
    ...lines(layout),
    ...overConstraints(layout),
    group("aid", [
      ...looked.map((house) => outline("house-edge", house)),
      ...faults.map((cell) => corner("broken", cell)),
      ...mistakes.map((cell) => square("mistake", middle(cell, 43))),
      ...ambiguity(scene),
      ...overStep(scene),
      ...cells.flatMap((cell) => candidates(scene, cell)),
    ]),
    group(scene.step || scene.candidates ? "marks aside" : "marks", pencilMarks(scene)),
    ...cells.flatMap((cell) => contents(scene, cell)),
    ...edgeClues(layout),
    ...rulers(scene),
  ];
}

/** In a step, a cell that may still hold anything has nothing to show. */
function uncluttered(scene: Scene): Scene {
  const { layout, step, candidates } = scene;
  if (!step || !candidates || layout.entry !== "digits") return scene;
  return {
    ...scene,
    candidates: mapGrid(candidates, (all) => (all.length < layout.highest ? all : [])),
  };
}

export function thumbnail(scene: Scene): SVGElement {
  const [[rows, columns], { rim }] = [sizeOf(scene.layout), marginsOf(scene)];
  const viewBox = `${-rim} ${-rim} ${columns * CELL + 2 * rim} ${rows * CELL + 2 * rim}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, picture(scene));
}

function lines(layout: Layout): SVGElement[] {
  const [rows, columns] = sizeOf(layout);
  const [width, height] = [columns * CELL, rows * CELL];
  const across = Array.from({ length: rows }, (_, row) => `M0 ${row * CELL}h${width}`);
  const down = Array.from({ length: columns }, (_, column) => `M${column * CELL} 0v${height}`);
  const regions = [...new Set(layout.regions?.flat())];
  return [
    path("thin", [...across, ...down].join("")),
    ...(layout.diagonal
      ? [path("diagonal", `M0 0L${width} ${height}M${width} 0L0 ${height}`)]
      : []),
    ...regions.map((region) => outline("thick", cellsIn(layout, ["region", region + 1]))),
    path("thick border", `M0 0h${width}v${height}H0z`),
  ];
}

function contents({ layout, entries }: Scene, cell: Cell): SVGElement[] {
  const printed = at(layout.numbers, cell) ?? 0;
  const entry = at(entries, cell) ?? blankOf(layout);
  if (layout.entry === "shading") {
    const number = printed
      ? [text(entry === SHADED ? "given reversed" : "given", middle(cell, 32), printed)]
      : [];
    return entry === WHITE ? [circle("white", middle(cell)), ...number] : number;
  }
  if (printed) return [text("given", middle(cell), printed)];
  return entry ? [text("entry", middle(cell), entry)] : [];
}

function candidates({ layout, entries, candidates }: Scene, cell: Cell): SVGElement[] {
  if (layout.entry === "shading" || at(entries, cell) || at(layout.numbers, cell)) return [];
  return (at(candidates, cell) ?? []).map((value) =>
    text("candidate", markPlace(cell, value, layout), value),
  );
}

function ambiguity({ layout, entries, notes, candidates, either = [] }: Scene): SVGElement[] {
  return either.flatMap(([row, column, one, other]) => {
    const cell: Cell = [row, column];
    const { centre, corner } = at(notes, cell) ?? {};
    const isFree =
      layout.entry === "digits" && !at(entries, cell) && !(candidates ?? centre ?? corner);
    const values = isFree
      ? [text("either-values", middle(cell, layout.highest > 9 ? 16 : 21), `${one}/${other}`)]
      : [];
    return [square("either", middle(cell, 41)), ...values];
  });
}

function edgeClues(layout: Layout): SVGElement[] {
  return Object.entries<number[]>(layout.clues ?? {}).flatMap(([side, numbers]) =>
    numbers.flatMap((number, index) => {
      const clue: EdgeClue = [side as Side, index + 1];
      return number ? [text("given", middle(spotOf(layout, clue), 32), number)] : [];
    }),
  );
}

/** `r1` and `c1`, as the sentences name them. */
function rulers(scene: Scene): SVGElement[] {
  const [rows, columns] = sizeOf(scene.layout);
  const { rim, ruler } = marginsOf(scene);
  const [out, radius] = [-rim - ruler * 0.54, ruler * 0.29];
  const along = (index: number): number => (index + 0.5) * CELL;
  return [
    ...Array.from({ length: rows }, (_, row) =>
      text("ruler", { x: out, y: along(row), radius }, `r${row + 1}`),
    ),
    ...Array.from({ length: columns }, (_, column) =>
      text("ruler", { x: along(column), y: out, radius }, `c${column + 1}`),
    ),
  ];
}
