// Draws a layout's markings. It knows their shapes, and none of the rules that they stand for.

import type { Cell, Figure, Layout } from "../../package/types.js";
import { svg } from "../dom.js";
import { isAt } from "../grid.js";
import { edgeAt } from "./scene.js";
import { type Point, arrowhead, lines, through, towards } from "./lines.js";
import { CELL, circle, fill, middle, path, square, text } from "./shapes.js";

type Shaped<Shape> = Extract<Figure, { shape: Shape }>;

function figuresOf({ markings = [] }: Layout): Figure[] {
  return markings.flatMap(({ symbols }) => symbols);
}

/** What lies under the lines of the grid. */
export function underConstraints(layout: Layout): SVGElement[] {
  const figures = figuresOf(layout);
  const cellsOf = (shape: Figure["shape"]): Cell[] =>
    figures.flatMap((figure) => (figure.shape === shape ? figure.cells : []));
  const parts = [
    fill("ground", cellsOf("shade")),
    ...lines(figures, true),
    ...cellsOf("disc").map((cell) => circle("ground backed", middle(cell, 32))),
    ...cellsOf("block").map((cell) => square("ground backed", middle(cell, 32))),
    ...lines(figures, false),
  ];
  return figures.length > 0 ? [svg("g", { class: "figures" }, parts)] : [];
}

/** What lies over them. Cages come first, so that no outline crosses a dot or a label. */
export function overConstraints(layout: Layout): SVGElement[] {
  const figures = figuresOf(layout);
  const twins = figures.filter(({ shape }) => shape === "twins");
  const parts = [
    ...figures.flatMap((figure) => (figure.shape === "cage" ? [cage(figure)] : [])),
    ...figures.flatMap((figure) => drawn(layout, figure, twins.indexOf(figure))),
  ];
  return figures.length > 0 ? [svg("g", { class: "figures" }, parts)] : [];
}

function drawn(layout: Layout, figure: Figure, twin: number): SVGElement[] {
  const [first = middle([0, 0]), second = first] = figure.cells.map((cell) => middle(cell));
  const small = ({ x, y }: Point, right: number, words: string): SVGElement =>
    text("label", { x: x + right, y: y + 32, radius: 16 }, words);
  switch (figure.shape) {
    case "ring": {
      const [width, height] = [second.x - first.x + 82, second.y - first.y + 82];
      return [
        svg("rect", { class: "frame", x: first.x - 41, y: first.y - 41, width, height, rx: 41 }),
      ];
    }
    case "diamond":
      return [path("frame", `M${first.x - 46} ${first.y}l46 -46l46 46l-46 46z`)];
    case "cage":
      return figure.text ? label(first, figure.text) : [];
    case "badge":
      return badge(layout, figure);
    case "sign":
      return [
        circle("blank", { ...towards(first, second, 50), radius: 17 }),
        path("sign", arrowhead(first, towards(first, second, 59), 18)),
      ];
    case "wedge": {
      const [from, reach] = figure.outward ? [first, 43] : [second, 33];
      return [path("wedge", arrowhead(from, towards(first, second, reach), 10))];
    }
    case "pointer": {
      const [tail, tip] = [
        towards(middle(figure.at), first, 34),
        towards(middle(figure.at), first, 62),
      ];
      return [path("wedge", through([tail, tip]) + arrowhead(tail, tip, 10))];
    }
    case "initial":
      return [small(first, -34, figure.text)];
    case "twins":
      return [first, second].map((place) => small(place, 33, letters(twin)));
    default:
      return [];
  }
}

/** `a` to `z`, then `aa`, `ab` and so on. */
function letters(number: number): string {
  const before = number < 26 ? "" : letters(Math.floor(number / 26) - 1);
  return before + String.fromCharCode(97 + (number % 26));
}

/** The outline runs a little inside its cells, unless it is as thick as a box's. */
function cage({ cells, border }: Shaped<"cage">): SVGElement {
  const reach = CELL / 2 - (border === "thick" ? 0 : 7);
  const sides = cells.flatMap((cell) => {
    const holds = (x: number, y: number): boolean =>
      cells.some((other) => isAt(other, [cell[0] + y, cell[1] + x]));
    const side = (x: number, y: number): string => {
      const end = (u: number, v: number): Point => {
        // The outline turns inward here, turns outward, or runs on.
        const along = !holds(u, v) ? reach : holds(u + x, v + y) ? CELL - reach : CELL / 2;
        return {
          x: middle(cell).x + x * reach + u * along,
          y: middle(cell).y + y * reach + v * along,
        };
      };
      return holds(x, y) ? "" : through([end(y, -x), end(-y, x)]);
    };
    return [side(0, -1), side(1, 0), side(0, 1), side(-1, 0)];
  });
  return path(`cage ${border}-border`, sides.join(""));
}

function label({ x, y }: Point, words: string): SVGElement[] {
  const radius = Math.min(17, 95 / words.length);
  const width = words.length * radius * 0.88 + 4;
  return [
    svg("rect", { class: "blank", x: x - 46, y: y - 46, width, height: 24 }),
    text("label", { x: x - 46 + width / 2, y: y - 34, radius }, words),
  ];
}

function badge(layout: Layout, { at, text: words, frame }: Shaped<"badge">): SVGElement[] {
  const isOnCorner = at.every((half) => !Number.isInteger(half));
  const inside = isOnCorner ? [26, 14.5] : frame === "none" ? [16, 22] : [words ? 15 : 11, 15];
  const [radius = 0, largest = 0] = edgeAt(layout, at) ? [33, 28] : inside;
  const rows = words.match(/\S+( \S+)?/g) ?? [];
  const size = Math.min(largest, (1.75 * radius) / Math.max(...rows.map((row) => row.length)));
  const { x, y } = middle(at);
  const ground = frame === "square" ? square : circle;
  return [
    ...(frame === "none" && edgeAt(layout, at)
      ? []
      : [ground(`badge ${frame}-frame`, { x, y, radius })]),
    ...rows.map((row, index) => {
      const down = (index - (rows.length - 1) / 2) * 1.4 * size;
      return text(`label on-${frame}`, { x, y: y + down, radius: size }, row);
    }),
  ];
}
