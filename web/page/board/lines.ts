// The lines of constraints. Each pen has a pattern of its own, so that none is told by colour alone.

import type { Cell, Figure } from "../../package/types.js";
import { svg } from "../dom.js";
import { isAt } from "../grid.js";
import { CELL, middle, path } from "./shapes.js";

type Line = Extract<Figure, { shape: "line" }>;

export interface Point {
  x: number;
  y: number;
}

/** The point `along` the way from one point to another, and `aside` from it to the right. */
export function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + along * x - aside * y, y: from.y + along * y + aside * x };
}

export function through(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

export function arrowhead(from: Point, tip: Point, size: number): string {
  return through([
    towards(tip, from, size, 0.8 * size),
    tip,
    towards(tip, from, size, -0.8 * size),
  ]);
}

/** The wide lines or the narrow ones. All of one pen are drawn together, so that branches merge. */
export function lines(figures: Figure[], areWide: boolean): SVGElement[] {
  const all = figures.filter((figure) => figure.shape === "line");
  const pens = [...new Set(all.map(({ pen }) => pen))];
  return pens
    .filter((pen) => (pen === "wide" || pen === "hollow") === areWide)
    .map((pen) => {
      const alike = all.filter((line) => line.pen === pen);
      const cells = alike.flatMap((line) => line.cells);
      const isShared = (cell: Cell): boolean => cells.filter((it) => isAt(it, cell)).length > 1;
      const data = alike.map((line) => pattern(line, route(line, isShared))).join("");
      const bulbs = alike.flatMap(({ ends, cells: [first] }) =>
        ends[0] === "bulb" && first ? [`${through([middle(first)])}h0`] : [],
      );
      const coat = (role: string): SVGElement[] => [
        path(role, data),
        path(`${role} bulb`, bulbs.join("")),
      ];
      return svg("g", { class: `line pen-${pen}` }, [...coat("outer"), ...coat("inner")]);
    });
}

/** An end stops at its frame, or short in a cell that it shares, so that it is seen to end. */
function route({ cells, ends }: Line, isShared: (cell: Cell) => boolean): Point[] {
  return cells.map((cell, index) => {
    const [end, next] = index === 0 ? [ends[0], cells[1]] : [ends[1], cells.at(-2)];
    if (!next || (index > 0 && index < cells.length - 1)) return middle(cell);
    const stopsShort = (end === "plain" || end === "arrowhead") && isShared(cell);
    return towards(middle(cell), middle(next), end === "framed" ? 41 : stopsShort ? 34 : 0);
  });
}

function pattern({ pen, ends }: Line, points: Point[]): string {
  // Each step has a whole number of beats, so that a pattern turns at the middle of a cell.
  const beats = points.slice(1).flatMap((to, index) => {
    const from = points[index] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const count = Math.max(1, Math.round((4 * length) / CELL));
    return Array.from(
      { length: count },
      (_, beat) => (along: number, aside: number) =>
        towards(from, to, ((beat + along) * length) / count, aside),
    );
  });
  if (pen === "zigzag") {
    const teeth = beats.flatMap((at) => [at(0.25, 7), at(0.75, -7)]);
    return through([...points.slice(0, 1), ...teeth, ...points.slice(-1)]);
  }
  if (pen === "crosses")
    return beats
      .flatMap((at) => [6, -6].map((by) => through([at(0.26, by), at(0.74, -by)])))
      .join("");
  const ticks = pen === "ticked" ? beats.map((at) => through([at(0.5, -9), at(0.5, 9)])) : [];
  const [from, tip] = points.slice(-2);
  const head = ends[1] === "arrowhead" && from && tip ? arrowhead(from, tip, 17) : "";
  return through(points) + ticks.join("") + head;
}
