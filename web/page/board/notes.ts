// Draws what a player has noted: marks in the centre and round the edge of a cell, and colours.

import type { Cell } from "../../package/types.js";
import { at, cellsOf } from "../grid.js";
import type { Scene } from "./scene.js";
import { CELL, type Disc, middle, path, text } from "./shapes.js";

/** Steps across and down from the middle: the corners, then the sides, and then between those. */
// prettier-ignore
const CORNERS = [
  [-2, -2], [2, -2], [-2, 2], [2, 2], [0, -2], [0, 2], [-2, 0], [2, 0],
  [-1, -2], [1, -2], [-1, 2], [1, 2], [-2, -1], [2, -1], [-2, 1], [2, 1],
] as const;

export function pencilMarks({ layout, entries, notes = [] }: Scene): SVGElement[] {
  if (layout.entry === "shading") return [];
  const figures = (layout.markings ?? []).flatMap(({ symbols }) => symbols);
  const labelled = new Set(
    figures.map((it) => it.shape === "cage" && it.text && String(it.cells[0])),
  );
  const isWide = layout.highest > 9;
  return cellsOf(notes).flatMap((cell) => {
    const { centre = [], corner = [] } = at(entries, cell) ? {} : (at(notes, cell) ?? {});
    const free = CORNERS.slice(labelled.has(String(cell)) ? 1 : 0);
    const round = (index: number): Disc => {
      const [{ x, y }, [across, down] = [0, 0]] = [middle(cell), free[index]];
      return { x: x + 16 * across, y: y + 15.5 * down, radius: isWide ? 14 : 16 };
    };
    return [
      ...centre.map((value, index) =>
        mark("centre", inRows(cell, index, centre.length, isWide), value),
      ),
      ...corner.map((value, index) => mark("corner", round(index), value)),
    ];
  });
}

function mark(role: string, place: Disc, value: number): SVGElement {
  const made = text(`mark ${role}`, place, value);
  made.dataset.value = String(value);
  return made;
}

/** As few rows as will hold them, each in the middle. */
function inRows(cell: Cell, index: number, count: number, isWide: boolean): Disc {
  const rows = Math.ceil(count / (isWide && count <= 16 ? 4 : 5));
  const across = Math.ceil(count / rows);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, count - row * across);
  const [pitch, leading, radius] = isWide ? [count > 16 ? 18 : 22, 19, 13] : [16.5, 27, 19];
  const { x, y } = middle(cell);
  return {
    x: x + ((index % across) - (inRow - 1) / 2) * pitch,
    y: y + (row - (rows - 1) / 2) * leading,
    radius,
  };
}

/** A cell with several colours gets a stripe of each. */
export function colours({ notes = [] }: Scene): SVGElement[] {
  return cellsOf(notes).flatMap((cell) =>
    (at(notes, cell)?.colour ?? []).map((colour, index, { length }) => {
      const [left, top] = [(cell[1] - 1 + index / length) * CELL, (cell[0] - 1) * CELL];
      return path(`colour colour-${colour}`, `M${left} ${top}h${CELL / length}v${CELL}H${left}z`);
    }),
  );
}
