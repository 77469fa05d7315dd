// The key to whatever the picture holds.

import { element, html, svg } from "../dom.js";
import { type Disc, arrow, circle, corner, path, slash, square, text } from "./shapes.js";

const DISC: Disc = { x: 50, y: 50, radius: 36 };
const LEFT: Disc = { x: 0, y: 50, radius: 0 };
const RIGHT: Disc = { x: 100, y: 50, radius: 0 };

/** The class of a shape, its meaning, and how to draw a sample. */
const KEY: [selector: string, meaning: string, sample: () => SVGElement[]][] = [
  [
    ".candidate",
    "Candidates by the engine, not your marks",
    () => [text("candidate", { ...DISC, radius: 60 }, 7)],
  ],
  [".placed:not(.to-shade)", "Proved", () => [circle("placed", DISC)]],
  [".to-shade", "Proved shaded", () => [square("placed to-shade", DISC)]],
  [".removed", "Ruled out", () => [circle("removed-disc", DISC), slash("removed", DISC)]],
  [".house", "Where to look", () => [square("house", DISC), square("house-edge", DISC)]],
  [".cover", "Also involved", () => [square("cover", DISC), square("cover-edge", DISC)]],
  [".premise, .premise-cell", "The reason", () => [square("premise", DISC)]],
  [".cited", "The constraint that is used", () => [square("cited", DISC)]],
  [".set", "Cells that act as one", () => [square("set set-0", DISC)]],
  [".sight", "Line of sight", () => [arrow("sight", LEFT, RIGHT, { bow: 0, head: 55 })]],
  [".wall", "Would split the white cells", () => [path("wall", "M15 85L85 15")]],
  [
    ".assumed",
    "Supposed",
    () => [
      circle("assumed", { ...DISC, radius: 44 }),
      circle("would-hold", { ...DISC, radius: 26 }),
    ],
  ],
  [".would-hold", "Would hold", () => [circle("would-hold", DISC)]],
  [".would-not", "Would not", () => [circle("would-not", DISC)]],
  [".would-be-shaded", "Would be shaded", () => [square("would-be-shaded", DISC)]],
  [".would-be-white", "Would be white", () => [circle("would-be-white", DISC)]],
  [
    ".broken",
    "Breaks a rule",
    () => [square("fault", { ...DISC, radius: 50 }), corner("broken", [1, 1])],
  ],
  [".mistake", "Mistake", () => [square("fault", DISC), square("mistake", DISC)]],
  [".either", "Differs between two solutions", () => [square("either", DISC)]],
];

export function showLegend(picture: Element): void {
  const items = KEY.filter(([selector]) => picture.querySelector(selector)).map(
    ([, meaning, sample]) =>
      html("li", {}, [
        svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, sample()),
        meaning,
      ]),
  );
  element("legend").replaceChildren(...items);
  element("legend").hidden = items.length === 0;
}
