// The places that are picked, in the order in which they were picked, and the cursor.

import { isAt } from "../grid.js";
import type { Spot } from "./scene.js";

export class Selection {
  spots: Spot[] = [[1, 1]];
  cursor: Spot = [1, 1];

  constructor(private changed: () => void) {}

  has(spot: Spot): boolean {
    return this.spots.some((picked) => isAt(picked, spot));
  }

  only(spot: Spot): void {
    this.#set([spot], spot);
  }

  toggle(spot: Spot): void {
    const others = this.spots.filter((picked) => !isAt(picked, spot));
    this.#set(this.has(spot) ? others : [...others, spot], spot);
  }

  /** A step back the way that it came takes the last place off again. */
  extend(spot: Spot): void {
    const [before, last] = [this.spots.at(-2), this.spots.at(-1)];
    if (before && last && isAt(before, spot) && isAt(last, this.cursor))
      this.#set(this.spots.slice(0, -1), spot);
    else this.#set(this.has(spot) ? this.spots : [...this.spots, spot], spot);
  }

  /** Moves the cursor alone. */
  pass(spot: Spot): void {
    this.#set(this.spots, spot);
  }

  all(spots: Spot[]): void {
    this.#set(spots, this.cursor);
  }

  #set(spots: Spot[], cursor: Spot): void {
    [this.spots, this.cursor] = [spots, cursor];
    this.changed();
  }
}
