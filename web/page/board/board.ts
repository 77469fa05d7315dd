// The board: a picture, under a grid of clear cells that take the pointer, the keys and the labels.

import type { Layout } from "../../package/types.js";
import { element, find, html } from "../dom.js";
import { labeller } from "./labels.js";
import { showLegend } from "./legend.js";
import { marginsOf, picture } from "./picture.js";
import { type Scene, type Spot, edgeAt, printedAt, sizeOf } from "./scene.js";
import { CELL } from "./shapes.js";

export class Board {
  /** A place was clicked. `isOther` is true for the other mouse button, or a long press. */
  onPick: (spot: Spot, isOther: boolean) => void = () => undefined;
  /** Any key that does not move the cursor. */
  onKey: (event: KeyboardEvent) => void = () => undefined;
  #grid = element("cells");
  #places = new Map<string, { spot: Spot; element: HTMLElement }>();
  #shape = "";
  #cursor: Spot = [1, 1];

  constructor() {
    this.#grid.onkeydown = (event) => this.#press(event);
  }

  get cursor(): Spot {
    return this.#cursor;
  }

  /** What a screen reader says of the place under the cursor. */
  get label(): string {
    return this.#places.get(String(this.#cursor))?.element.ariaLabel ?? "";
  }

  focus(): void {
    this.#places.get(String(this.#cursor))?.element.focus();
  }

  show(scene: Scene): void {
    const shape = String([sizeOf(scene.layout), marginsOf(scene.layout).rim]);
    if (shape !== this.#shape) this.#build(scene.layout);
    this.#shape = shape;
    const [canvas, layers] = [find("picture", SVGElement), document.createDocumentFragment()];
    for (const layer of picture(scene)) layers.append(layer);
    canvas.replaceChildren(layers);
    showLegend(canvas);
    const label = labeller(scene);
    for (const { spot, element } of this.#places.values()) element.ariaLabel = label(spot);
  }

  #build(layout: Layout): void {
    const hadFocus = this.#grid.contains(document.activeElement);
    const first = layout.clues ? 0 : 1;
    const span = (last: number): number[] =>
      Array.from({ length: last + 2 - 2 * first }, (_, index) => first + index);
    const [rows, columns] = sizeOf(layout);
    const row = (number: number): HTMLElement =>
      html(
        "div",
        { role: "row" },
        span(columns).map((column) => this.#place(layout, [number, column])),
      );
    this.#places.clear();
    this.#grid.replaceChildren(...span(rows).map(row));
    fit(layout);
    this.#moveTo([1, 1]);
    if (hadFocus) this.focus();
  }

  #place(layout: Layout, spot: Spot): HTMLElement {
    if (printedAt(layout, spot) === undefined)
      return html("div", { role: "gridcell", "aria-label": "corner" });
    const element = html("div", { role: "gridcell", tabindex: -1 });
    element.classList.toggle("rim", edgeAt(layout, spot) !== undefined);
    const pick = (event: Event): void => {
      event.preventDefault();
      this.#moveTo(spot);
      this.onPick(spot, event.type === "contextmenu");
    };
    element.onfocus = () => this.#moveTo(spot);
    element.onclick = element.oncontextmenu = pick;
    this.#places.set(String(spot), { spot, element });
    return element;
  }

  #moveTo(spot: Spot): void {
    const [from, to] = [this.#cursor, spot].map(
      (place) => this.#places.get(String(place))?.element,
    );
    if (to === undefined) return;
    if (from) Object.assign(from, { tabIndex: -1, ariaSelected: null });
    Object.assign(to, { tabIndex: 0, ariaSelected: "true" });
    this.#cursor = spot;
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, column] = this.#cursor;
    const inRow = [...this.#places.values()].filter(({ spot }) => spot[0] === row);
    const moves: Record<string, Spot | undefined> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: inRow[0]?.spot,
      End: inRow.at(-1)?.spot,
    };
    const target = moves[event.key];
    if (target === undefined) {
      this.onKey(event);
      return;
    }
    event.preventDefault();
    this.#moveTo(target);
    this.focus();
  }
}

/** Sizes the picture, and lays the clear cells exactly over the drawn ones. */
function fit(layout: Layout): void {
  const [rows, columns] = sizeOf(layout);
  const { rim, ruler } = marginsOf(layout);
  const [width, height] = [columns * CELL + 2 * rim + ruler, rows * CELL + 2 * rim + ruler];
  find("picture", SVGElement).setAttribute(
    "viewBox",
    `${-rim - ruler} ${-rim - ruler} ${width} ${height}`,
  );
  element("cells").style.inset = `${(100 * ruler) / height}% 0 0 ${(100 * ruler) / width}%`;
  element("board").style.setProperty("--across", String(width / CELL));
  element("board").style.setProperty("--down", String(height / CELL));
}
