// The board: a picture, under a grid of clear cells that take the pointer, the keys and the labels.

import { element, find, html } from "../dom.js";
import { at, cellsOf, isAt } from "../grid.js";
import { labeller } from "./labels.js";
import { showLegend } from "./legend.js";
import { marginsOf, picture } from "./picture.js";
import { type Scene, type Spot, edgeAt, hasRim, sizeOf } from "./scene.js";
import { Selection } from "./selection.js";
import { CELL } from "./shapes.js";
import { View } from "./view.js";

export class Board {
  /** One place was clicked. `isOther` is true for the other mouse button, or a long press. */
  onClick: (isOther: boolean) => void = () => undefined;
  /** A drag over several places has ended. */
  onStroke: () => void = () => undefined;
  readonly selection = new Selection(() => this.#highlight());
  #view = new View();
  #grid = element("cells");
  #places = new Map<string, { spot: Spot; element: HTMLElement }>();
  #scene?: Scene;
  #shape = "";
  /** The press that is going on. On a zoomed board, a finger that moves pans. */
  #stroke?: { x: number; y: number; pans: boolean; hasMoved: boolean };

  constructor() {
    const several = element("several");
    several.onclick = () => (several.ariaPressed = String(several.ariaPressed !== "true"));
    this.#grid.onpointermove = (event) => this.#drag(event);
    window.onpointercancel = () => (this.#stroke = undefined);
    window.onpointerup = () => {
      if (this.#stroke?.hasMoved) this.onStroke();
      this.#stroke = undefined;
    };
  }

  /** What a screen reader says of the place under the cursor. */
  get label(): string {
    return this.#element(this.selection.cursor)?.ariaLabel ?? "";
  }

  focus(): void {
    this.#element(this.selection.cursor)?.focus({ preventScroll: true });
  }

  reveal(spots: Spot[]): void {
    this.#view.reveal(spots.flatMap((spot) => this.#element(spot) ?? []));
  }

  show(scene: Scene): void {
    const shape = String([sizeOf(scene.layout), hasRim(scene)]);
    if (shape !== this.#shape) this.#build(scene);
    [this.#scene, this.#shape] = [scene, shape];
    const [canvas, layers] = [find("layers", SVGElement), document.createDocumentFragment()];
    for (const layer of picture(scene)) layers.append(layer);
    canvas.replaceChildren(layers);
    showLegend(canvas);
    const label = labeller(scene);
    for (const { spot, element } of this.#places.values()) element.ariaLabel = label(spot);
    this.#highlight();
  }

  /** Returns whether the key moved the cursor, the selection or the view. */
  press({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [selection, isApart] = [this.selection, ctrlKey || metaKey];
    const [row, column] = selection.cursor;
    const inRow = [...this.#places.values()].filter(({ spot }) => spot[0] === row);
    const moves: Record<string, Spot | undefined> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: inRow[0]?.spot,
      End: inRow.at(-1)?.spot,
    };
    const target = altKey ? undefined : moves[key];
    if (target) {
      if (this.#element(target)) selection[shiftKey ? "extend" : isApart ? "pass" : "only"](target);
      this.focus();
      this.#element(target)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (isApart && key === " ") selection.toggle(selection.cursor);
    else if (isApart && key === "a") selection.all(cellsOf(this.#scene?.layout.numbers ?? []));
    else if (key === "Escape") selection.only(selection.cursor);
    else if (!isApart && (key === "+" || key === "-") && !code.startsWith("Digit"))
      element(key === "+" ? "zoom-in" : "zoom-out").click();
    else return false;
    return true;
  }

  #element(spot: Spot): HTMLElement | undefined {
    return this.#places.get(String(spot))?.element;
  }

  /** Sizes the picture, and lays the clear cells exactly over the drawn ones. */
  #build(scene: Scene): void {
    const hadFocus = this.#grid.contains(document.activeElement);
    const [[rows, columns], { rim, ruler }] = [sizeOf(scene.layout), marginsOf(scene)];
    const span = (last: number): number[] =>
      Array.from({ length: last + (rim ? 2 : 0) }, (_, index) => index + (rim ? 0 : 1));
    const place = (row: number, column: number): HTMLElement =>
      row % (rows + 1) === 0 && column % (columns + 1) === 0
        ? html("div", { role: "gridcell", "aria-label": "corner" })
        : this.#place([row, column], !!edgeAt(scene.layout, [row, column]));
    this.#places.clear();
    this.#grid.replaceChildren(
      ...span(rows).map((row) =>
        html(
          "div",
          { role: "row" },
          span(columns).map((it) => place(row, it)),
        ),
      ),
    );
    const [width, height] = [columns * CELL + 2 * rim + ruler, rows * CELL + 2 * rim + ruler];
    const box = [-rim - ruler, -rim - ruler, width, height];
    find("picture", SVGElement).setAttribute("viewBox", box.join(" "));
    this.#grid.style.inset = `${(100 * ruler) / height}% 0 0 ${(100 * ruler) / width}%`;
    this.#view.fit(width / CELL, height / CELL);
    this.selection.only([1, 1]);
    if (hadFocus) this.focus();
  }

  #place(spot: Spot, isOnRim: boolean): HTMLElement {
    const place = html("div", { role: "gridcell", tabindex: -1 });
    const adds = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean =>
      shiftKey || ctrlKey || metaKey || element("several").ariaPressed === "true";
    const pick = (event: MouseEvent): void => this.selection[adds(event) ? "toggle" : "only"](spot);
    const arrive = (): void => {
      if (!isAt(spot, this.selection.cursor)) this.selection.only(spot);
    };
    place.classList.toggle("rim", isOnRim);
    place.onfocus = arrive;
    place.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      const pans = event.pointerType === "touch" && this.#view.isZoomed;
      this.#stroke = { x: event.clientX, y: event.clientY, pans, hasMoved: false };
      if (!pans) pick(event);
    };
    place.onpointerup = (event) => this.#stroke?.pans && pick(event);
    place.onclick = place.oncontextmenu = (event) => {
      event.preventDefault();
      arrive();
      if (!adds(event)) this.onClick(event.type === "contextmenu");
    };
    this.#places.set(String(spot), { spot, element: place });
    return place;
  }

  /** Only the middle of a cell counts, so that a drag can go from corner to corner. */
  #drag({ clientX, clientY, isPrimary }: PointerEvent): void {
    const [stroke, scene] = [this.#stroke, this.#scene];
    if (!stroke || stroke.pans || !scene || !isPrimary) return;
    const [box, first] = [this.#grid.getBoundingClientRect(), hasRim(scene) ? -0.5 : 0.5];
    const side = box.height / this.#grid.childElementCount;
    const [dx, dy] = [clientX - stroke.x, clientY - stroke.y];
    const steps = Math.ceil((5 * Math.hypot(dx, dy)) / side);
    for (let step = 1; step <= steps; step++) {
      const row = first + (stroke.y + (dy * step) / steps - box.y) / side;
      const column = first + (stroke.x + (dx * step) / steps - box.x) / side;
      const spot: Spot = [Math.round(row), Math.round(column)];
      const isInside = Math.hypot(row - spot[0], column - spot[1]) < 0.45;
      if (!isInside || !this.#element(spot) || isAt(spot, this.selection.cursor)) continue;
      this.selection.extend(spot);
      stroke.hasMoved = true;
    }
    [stroke.x, stroke.y] = [clientX, clientY];
  }

  /** Shows the selection, and lights up the number under the cursor wherever it stands. */
  #highlight(): void {
    const [{ cursor, spots }, scene] = [this.selection, this.#scene];
    const numberAt = (spot: Spot): number | undefined =>
      at(scene?.layout.entry === "digits" ? scene.entries : scene?.layout.numbers, spot);
    const [lit, picked] = [
      spots.length === 1 && (numberAt(cursor) || false),
      new Set(spots.map(String)),
    ];
    for (const [key, { spot, element }] of this.#places) {
      element.ariaSelected = picked.has(key) ? "true" : null;
      element.tabIndex = isAt(spot, cursor) ? 0 : -1;
      element.classList.toggle("lit", numberAt(spot) === lit);
    }
    for (const mark of document.querySelectorAll<SVGElement>("#layers [data-value]"))
      mark.classList.toggle("lit", mark.dataset.value === String(lit));
    this.#view.magnify(cursor);
  }
}
