// What was read from a picture, shown over it to be corrected before play.

import type { Cell, Clue, Layout, Puzzle, Scan, ScanOptions, Side } from "../../package/types.js";
import type { App } from "../app.js";
import { element, find, html, setText } from "../dom.js";
import { call } from "../engine.js";
import { withEntries } from "../game/game.js";
import { moved } from "../game/history.js";
import { gameOf } from "../game/library.js";
import { at, cellsOf, mapGrid, oneTo, same } from "../grid.js";
import { Job, attempt, isCancel, sentence } from "../status.js";
import { pixelsOf, straightened } from "./photo.js";

const VERDICTS: Record<string, string> = {
  unique: "It has one solution.",
  multiple: "It has several solutions, so a given may be missing.",
  none: "It has no solution, so a given may be wrong.",
};

/** A place where a number may stand, and the number that was printed there as it was first read. */
interface Field {
  clue: Clue;
  printed: number;
  input: HTMLInputElement;
}

const numberIn = ({ input }: Field): number => Number(input.value);
const isEntry = ({ input }: Field): boolean => input.classList.contains("entry");

export class Proof {
  #dialog = find("proof-dialog", HTMLDialogElement);
  #job = new Job();
  #read?: Puzzle;
  #fields: Field[] = [];
  #picked?: Field;

  constructor(private app: App) {
    element("proof-play").onclick = () => this.#tell(this.#play());
    element("proof-swap").onclick = () => {
      if (typeof this.#picked?.clue[0] !== "number") return;
      this.#picked.input.classList.toggle("entry");
      this.#corrected(this.#picked);
    };
  }

  async open(file: File, options: ScanOptions, signal: AbortSignal): Promise<void> {
    const pixels = await pixelsOf(file);
    const scan = await call("scan", [{ width: pixels.width, data: pixels.data }, options], signal);
    const layout = await call("layout", [scan.puzzle], signal);
    const rim = layout.clues ? 1 : 0;
    const picture = straightened(pixels, scan.crossings, rim);
    const canvas = find("proof-picture", HTMLCanvasElement);
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.putImageData(picture, 0, 0);

    [this.#read, this.#picked] = [scan.puzzle, undefined];
    this.#fields = this.#fieldsOf(scan, layout, rim);
    const columns = (layout.numbers[0]?.length ?? 0) + 2 * rim;
    element("proof-cells").style.setProperty("--columns", String(columns));
    element("proof-cells").replaceChildren(...this.#fields.map(({ input }) => input));
    element("proof-swap").hidden = layout.entry !== "digits";
    this.#report(scan.status);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #fieldsOf(scan: Scan, { numbers, clues }: Layout, rim: number): Field[] {
    const make = (clue: Clue, printed: number, [row, column]: Cell, entry = 0): Field => {
      const input = html("input", { inputmode: "numeric", placeholder: " ", maxlength: 2 });
      const field = { clue, printed, input: input as HTMLInputElement };
      const isDoubtful = scan.doubtful.some((it) => same(it, clue));
      field.input.value = String(printed || entry || "");
      input.classList.toggle("entry", entry > 0);
      input.classList.toggle("doubtful", isDoubtful);
      input.style.gridArea = `${row + rim} / ${column + rim}`;
      input.onfocus = () => this.#pick(field);
      input.oninput = () => this.#corrected(field);
      describe(field);
      return field;
    };
    const far = numbers.length + 1;
    const edge = (side: Side, place: (index: number) => Cell): Field[] =>
      oneTo(clues ? numbers.length : 0).map((index) =>
        make([side, index], clues?.[side][index - 1] ?? 0, place(index)),
      );
    return [
      ...cellsOf(numbers).map((it) => make(it, at(numbers, it) ?? 0, it, at(scan.entries, it))),
      ...edge("top", (index) => [0, index]),
      ...edge("bottom", (index) => [far, index]),
      ...edge("left", (index) => [index, 0]),
      ...edge("right", (index) => [index, far]),
    ];
  }

  #pick(field: Field): void {
    this.#picked?.input.classList.remove("picked");
    (this.#picked = field).input.classList.add("picked");
    field.input.select();
  }

  #corrected(field: Field): void {
    field.input.value = field.input.value.replace(/\D|^0/g, "");
    field.input.classList.remove("doubtful");
    describe(field);
    const verdict = async (signal: AbortSignal): Promise<void> =>
      this.#report((await call("check", [await this.#puzzle(), { timeout: 5 }], signal)).status);
    this.#tell(this.#job.run("Solving", verdict));
  }

  async #puzzle(): Promise<Puzzle> {
    let puzzle = this.#read;
    if (!puzzle) throw new Error("no picture has been read");
    for (const field of this.#fields) {
      const printed = isEntry(field) ? 0 : numberIn(field);
      if (printed !== field.printed) puzzle = await call("withClue", [puzzle, field.clue, printed]);
    }
    return puzzle;
  }

  /** The entries are one move, so that Undo gives back a game that the library had already. */
  async #play(): Promise<void> {
    const kept = await gameOf(await this.#puzzle());
    const written = this.#fields.filter((field) => isEntry(field) && numberIn(field) > 0);
    const entries = mapGrid(kept.game.entries, (entry, cell) => {
      const field = written.find(({ clue }) => same(clue, cell));
      return field ? numberIn(field) : entry;
    });
    const game = await withEntries(kept.game, entries);
    await this.app.open(same(entries, kept.game.entries) ? kept : moved(kept, game));
    this.#dialog.close();
  }

  #report(status: string): void {
    const count = this.#dialog.querySelectorAll(".doubtful").length;
    const doubts =
      count > 0 ? ` Check the ${count > 1 ? `${count} cells` : "cell"} in orange.` : "";
    setText("proof-status", (VERDICTS[status] ?? "It was not solved in time.") + doubts);
  }

  #tell(work: Promise<void>): void {
    attempt(
      work.catch((error: unknown) => isCancel(error) || setText("proof-status", sentence(error))),
    );
  }
}

function describe(field: Field): void {
  const { clue, input } = field;
  const [first, second] = clue;
  const place =
    typeof first === "number" ? `row ${first}, column ${second}` : `${first} clue ${second}`;
  const traits = ["entry", "doubtful"].filter((trait) => input.classList.contains(trait));
  input.ariaLabel = [place, ...traits].join(", ");
  input.style.setProperty("--width", input.value.length > 1 ? "54%" : "34%");
}
