// The shapes that a board is drawn from. A cell is 100 units wide, and r1c1 starts at 0, 0.

import type { Cell, Layout } from "../../package/types.js";
import { svg } from "../dom.js";
import type { Place } from "../grid.js";
import type { Spot } from "./scene.js";

export const CELL = 100;

/** A round place in a cell: the whole of it, or the part that one pencil mark takes. */
export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export function middle([row, column]: Place, radius = 38): Disc {
  return { x: (column - 0.5) * CELL, y: (row - 0.5) * CELL, radius };
}

/** Each candidate has its fixed place, as on a telephone's keys. Among cages it keeps under the sums. */
export function markPlace(
  cell: Cell,
  value: number,
  { highest, markings = [] }: Layout & { highest: number },
): Disc {
  const isCaged = markings.some(({ symbols }) => symbols[0]?.shape === "cage");
  const across = Math.max(3, Math.ceil(Math.sqrt(highest)));
  const down = Math.ceil(highest / across);
  const pitch = ((isCaged ? 0.7 : 0.9) * CELL) / across;
  const { x, y } = middle(cell);
  return {
    x: x + (((value - 1) % across) - (across - 1) / 2) * pitch,
    y: y + (isCaged ? 10 : 0) + (Math.floor((value - 1) / across) - (down - 1) / 2) * pitch,
    radius: pitch / 2,
  };
}

export function circle(role: string, { x, y, radius }: Disc): SVGElement {
  return svg("circle", { class: role, cx: x, cy: y, r: radius });
}

export function square(role: string, { x, y, radius }: Disc): SVGElement {
  return svg("rect", {
    class: role,
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  });
}

export function text(role: string, { x, y, radius }: Disc, words: string | number): SVGElement {
  const size = radius * (typeof words === "number" && words > 9 ? 1.25 : 1.52);
  return svg("text", { class: role, x, y: y + size * 0.37, "font-size": size }, [String(words)]);
}

export function path(role: string, data: string): SVGElement {
  return svg("path", { class: role, d: data });
}

export function slash(role: string, { x, y, radius }: Disc): SVGElement {
  return path(role, `M${x - radius * 0.8} ${y + radius * 0.8}l${radius * 1.6} ${-radius * 1.6}`);
}

/** A flag in the top left corner of a cell. */
export function corner(role: string, [row, column]: Spot): SVGElement {
  return path(role, `M${(column - 1) * CELL} ${(row - 1) * CELL}h30l-30 30z`);
}

export function fill(role: string, cells: Spot[]): SVGElement {
  const one = ([row, column]: Spot): string =>
    `M${(column - 1) * CELL} ${(row - 1) * CELL}h${CELL}v${CELL}h${-CELL}z`;
  return path(role, cells.map(one).join(""));
}

/** The border of an area. */
export function outline(role: string, cells: Cell[]): SVGElement {
  const inside = new Set(cells.map(String));
  const borders = ([row, column]: Cell): string => {
    const [x, y] = [(column - 1) * CELL, (row - 1) * CELL];
    const towards = (next: Cell, line: string): string => (inside.has(String(next)) ? "" : line);
    return (
      towards([row - 1, column], `M${x} ${y}h${CELL}`) +
      towards([row + 1, column], `M${x} ${y + CELL}h${CELL}`) +
      towards([row, column - 1], `M${x} ${y}v${CELL}`) +
      towards([row, column + 1], `M${x + CELL} ${y}v${CELL}`)
    );
  };
  return path(role, cells.map(borders).join(""));
}

/** From the edge of one disc to the edge of another. A bow keeps it off the marks between them. */
export function arrow(
  role: string,
  from: Disc,
  to: Disc,
  { bow = 0.12, head = 15 } = {},
): SVGElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const rim = ({ x, y, radius }: Disc, turn = 0, beyond = 0): string => {
    const angle = Math.atan2(bend.y - y, bend.x - x);
    const [tipX, tipY] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    return `${tipX + beyond * Math.cos(angle + turn)} ${tipY + beyond * Math.sin(angle + turn)}`;
  };
  return svg("g", { class: role }, [
    path("shaft", `M${rim(from)}Q${bend.x} ${bend.y} ${rim(to, 0, head * 0.9)}`),
    path("head", `M${rim(to)}L${rim(to, 0.4, head)}L${rim(to, -0.4, head)}z`),
  ]);
}
