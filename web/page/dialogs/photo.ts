// The pixels of a picture, and its grid as it would look from straight above.

import type { Grid } from "../../package/types.js";

/** More pixels than this only make reading slower. */
const MOST_PIXELS = 2_000_000;
const STRAIGHT_WIDTH = 720;

type Point = number[];

function drawable(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw pictures");
  return context;
}

/** By the browser's own decoder, which knows the formats that its camera writes. */
export async function pixelsOf(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`“${file.name}” is damaged, or a picture that this browser cannot show`);
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = Object.assign(drawable(width, height), { imageSmoothingQuality: "high" });
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** Where a place on the board is in the picture. It is in cells, and may lie outside the lines. */
function locate(crossings: Grid<Point>, down: number, right: number, axis: number): number {
  const cell = (at: number, lines: number): number =>
    Math.max(0, Math.min(Math.floor(at), lines - 2));
  const [row, column] = [cell(down, crossings.length), cell(right, crossings[0]?.length ?? 0)];
  const along = (line?: Point[]): number => {
    const [from = 0, to = 0] = [line?.[column]?.[axis], line?.[column + 1]?.[axis]];
    return from + (to - from) * (right - column);
  };
  const above = along(crossings[row]);
  return above + (along(crossings[row + 1]) - above) * (down - row);
}

/** With `rim` more cells on each side. */
export function straightened(picture: ImageData, crossings: Grid<Point>, rim: number): ImageData {
  const [rows, columns] = [crossings.length - 1, (crossings[0]?.length ?? 0) - 1];
  const side = Math.floor(STRAIGHT_WIDTH / (columns + 2 * rim));
  const straight = new ImageData((columns + 2 * rim) * side, (rows + 2 * rim) * side);
  const [from, to] = [new Uint32Array(picture.data.buffer), new Uint32Array(straight.data.buffer)];
  for (let at = 0; at < to.length; at++) {
    const down = (Math.floor(at / straight.width) + 0.5) / side - rim;
    const right = ((at % straight.width) + 0.5) / side - rim;
    const x = Math.floor(locate(crossings, down, right, 0));
    const y = Math.floor(locate(crossings, down, right, 1));
    to[at] = x >= 0 && x < picture.width ? (from[y * picture.width + x] ?? 0) : 0;
  }
  return straight;
}
