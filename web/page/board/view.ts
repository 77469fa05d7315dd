// How much of the board is in view: zoom, pan, and a large copy of the cell under the cursor.

import { element, find, setEnabled } from "../dom.js";
import type { Spot } from "./scene.js";
import { CELL } from "./shapes.js";

/** In pixels: zooming ends at cells of this width, and cells below the other get the large copy. */
const [WIDEST_CELL, SMALL_CELL] = [120, 30];
const STEP = 1.6;

export class View {
  #frame = element("frame");
  #board = element("board");
  #zoom = 1;
  #across = 1;
  /** The distance between two fingers, while they pinch. */
  #pinch = 0;

  constructor() {
    element("zoom-in").onclick = () => this.zoomBy(STEP);
    element("zoom-out").onclick = () => this.zoomBy(1 / STEP);
    this.#frame.addEventListener("touchstart", () => (this.#pinch = 0), { passive: true });
    this.#frame.addEventListener("touchmove", (event) => this.#touch(event), { passive: false });
    this.#frame.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 300), event.clientX, event.clientY);
    };
    new ResizeObserver(() => requestAnimationFrame(() => this.#update())).observe(this.#board);
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  /** Shows the whole of a board that is so many cells across and down. */
  fit(across: number, down: number): void {
    [this.#across, this.#zoom] = [across, 1];
    document.body.style.setProperty("--across", String(across));
    document.body.style.setProperty("--down", String(down));
    this.#update();
  }

  /** The given point of the screen stays where it is. By default that is the cursor. */
  zoomBy(factor: number, x?: number, y?: number): void {
    const before = this.#board.getBoundingClientRect();
    const cursor = this.#board.querySelector("[tabindex='0']")?.getBoundingClientRect() ?? before;
    [x, y] = [x ?? cursor.x + cursor.width / 2, y ?? cursor.y + cursor.height / 2];
    const zoom = this.#zoom * Math.min(factor, Math.max(1, WIDEST_CELL / this.#cellWidth));
    this.#zoom = zoom < 1.05 && factor < 1 ? 1 : zoom;
    this.#update();
    const after = this.#board.getBoundingClientRect();
    const grown = after.width / before.width;
    this.#frame.scrollBy(
      after.x + (x - before.x) * grown - x,
      after.y + (y - before.y) * grown - y,
    );
  }

  /** Pans to these cells, after zooming out as far as they need. */
  reveal(cells: Element[]): void {
    if (!this.isZoomed || cells.length === 0) return;
    const span = (): DOMRect => {
      const all = cells.map((cell) => cell.getBoundingClientRect());
      const [x, y] = [Math.min(...all.map((it) => it.x)), Math.min(...all.map((it) => it.y))];
      const [right, bottom] = [
        Math.max(...all.map((it) => it.right)),
        Math.max(...all.map((it) => it.bottom)),
      ];
      return new DOMRect(x, y, right - x, bottom - y);
    };
    const { clientWidth, clientHeight } = this.#frame;
    this.zoomBy(
      Math.min(1, (0.96 * clientWidth) / span().width, (0.96 * clientHeight) / span().height),
    );
    const [{ x, y, width, height }, frame] = [span(), this.#frame.getBoundingClientRect()];
    this.#frame.scrollBy(
      x + (width - clientWidth) / 2 - frame.x,
      y + (height - clientHeight) / 2 - frame.y,
    );
  }

  magnify([row, column]: Spot): void {
    const box = [(column - 1) * CELL, (row - 1) * CELL, CELL, CELL];
    find("loupe", SVGElement).setAttribute("viewBox", box.join(" "));
  }

  get #cellWidth(): number {
    return this.#board.offsetWidth / this.#across;
  }

  #touch(event: TouchEvent): void {
    const [a, b] = [event.touches[0], event.touches[1]];
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (this.#pinch > 0)
      this.zoomBy(apart / this.#pinch, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    this.#pinch = apart;
  }

  #update(): void {
    this.#board.style.setProperty("--zoom", String(this.#zoom));
    this.#frame.classList.toggle("zoomed", this.isZoomed);
    setEnabled(element("zoom-out"), this.isZoomed);
    setEnabled(element("zoom-in"), this.#cellWidth < WIDEST_CELL - 1);
    find("loupe", SVGElement).toggleAttribute("hidden", this.#cellWidth / this.#zoom >= SMALL_CELL);
  }
}
