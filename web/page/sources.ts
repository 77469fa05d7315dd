// Where puzzles come from: the generator, an empty board, pasted text and files.

import type { Invalid, Kind, Level, Puzzle, ReadOptions, Remedy } from "../package/types.js";
import type { App } from "./app.js";
import { capitalised, element, find, setText } from "./dom.js";
import { call } from "./engine.js";
import { NotShown, isShown, newGame } from "./game.js";
import { type Choice, Dilemma, Job, attempt, offerChoices, sentence } from "./status.js";

/** Of a longer file, only this many puzzles are read. */
const MOST_PUZZLES = 10_000;

const choice = (id: string): HTMLSelectElement => find(id, HTMLSelectElement);

/** A text or a file, and how it is to be read. */
interface Source {
  content: string | File;
  options?: ReadOptions;
}

/** A record, or why it cannot be opened. */
type Entry = Puzzle | Error;

function labelOf(remedy: Remedy): string {
  if ("kind" in remedy) return `Read it as ${capitalised(remedy.kind)}`;
  return "from" in remedy ? `Read it as ${remedy.from}` : "It has no further rule";
}

export class Sources {
  #job = new Job();
  /** The records of the latest file. */
  #records: Entry[] = [];
  #dialog = find("open-dialog", HTMLDialogElement);
  #number = find("pager-number", HTMLInputElement);

  constructor(
    private app: App,
    kinds: Kind[],
  ) {
    for (const menu of [choice("new-kind"), choice("open-kind")]) {
      menu.append(...kinds.map((kind) => new Option(capitalised(kind), kind)));
    }
    this.#number.onchange = () => attempt(this.#take(this.#number.valueAsNumber));
    element("new").onclick = () => find("new-dialog", HTMLDialogElement).showModal();
    element("new-form").onsubmit = ({ submitter }) =>
      attempt(this.#make(submitter?.getAttribute("value") === "empty"));
    this.#listenToDialog();
    this.#listenToPage();
  }

  #listenToDialog(): void {
    const file = find("open-file", HTMLInputElement);
    const open = (content: string | File): void => {
      const kind = (choice("open-kind").value || undefined) as Kind | undefined;
      this.#open({ content, options: { kind } });
    };
    element("open").onclick = () => {
      setText("open-error", "");
      offerChoices("open-choices");
      this.#dialog.showModal();
      find("open-text", HTMLTextAreaElement).select();
    };
    element("open-form").onsubmit = (event) => {
      event.preventDefault();
      open(find("open-text", HTMLTextAreaElement).value);
    };
    file.onchange = () => {
      if (file.files?.[0]) open(file.files[0]);
      file.value = "";
    };
  }

  #listenToPage(): void {
    const receive = (event: Event, data: DataTransfer | null): void => {
      if (event.target instanceof Element && event.target.closest("input, textarea")) return;
      event.preventDefault();
      const content = data?.files[0] ?? data?.getData("text");
      if (content) this.#open({ content });
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  async #make(isEmpty: boolean): Promise<void> {
    const kind = choice("new-kind").value as Kind;
    const level = (choice("new-level").value || undefined) as Level | undefined;
    const [rows = 0, columns = rows] = find("new-size", HTMLInputElement)
      .value.split(/[x×]/)
      .map(Number);
    const size: [number, number] = [rows, columns];
    const puzzle = await this.#job.run<Puzzle | undefined>("Generating", async (signal) =>
      isEmpty
        ? call("empty", [kind, size], signal)
        : (await call("generate", [kind, { size, level }], signal))[0],
    );
    if (puzzle === undefined) return;
    // A generated puzzle's id is its number, which would make a poor title.
    this.app.open(await newGame({ ...puzzle, id: undefined }), isEmpty ? "edit" : "play");
    this.#shelve([]);
  }

  /** A failure is told in the dialog while that is open, and otherwise on the page. */
  #open(source: Source, number?: number): void {
    const tell = (error: unknown): void => {
      if (!this.#dialog.open) throw error;
      setText("open-error", sentence(error));
      offerChoices("open-choices", error);
    };
    attempt(this.#read(source, number).then(() => this.#dialog.close(), tell));
  }

  /** Opens the puzzle with this number, or else the first that can be opened. */
  async #read(source: Source, number?: number): Promise<void> {
    const [content, name] =
      typeof source.content === "string"
        ? [source.content]
        : [new Uint8Array(await source.content.arrayBuffer()), source.content.name];
    const options = { ...source.options, name, first: MOST_PUZZLES };
    const results = await this.#job.run("Reading", (signal) =>
      call("read", [content, options], signal),
    );
    const records = results.map((result, index): Entry => {
      if ("status" in result) return this.#dilemma(result, source, index + 1);
      return isShown(result) ? result : new NotShown();
    });
    const first = records.findIndex((record) => "kind" in record);
    if (first < 0)
      throw (records[0] as Error | undefined) ?? new Error("there is no puzzle in that");
    this.#shelve(records);
    await this.#take(Math.min(number ?? first + 1, records.length));
  }

  #dilemma({ reason, remedies = [] }: Invalid, source: Source, number: number): Dilemma {
    const choice = (remedy: Remedy): Choice => [
      labelOf(remedy),
      () => this.#open({ ...source, options: { ...source.options, ...remedy } }, number),
    ];
    return new Dilemma(reason, remedies.map(choice));
  }

  #shelve(records: Entry[]): void {
    const unread = records.filter((record) => record instanceof Dilemma).length;
    const count = `${records.length === MOST_PUZZLES ? "the first " : ""}${records.length}`;
    this.#records = records;
    this.#number.max = String(records.length);
    element("pager").hidden = records.length < 2;
    setText("pager-count", `of ${count}${unread > 0 ? ` (${unread} unreadable)` : ""}`);
  }

  async #take(number: number): Promise<void> {
    const record = this.#records[number - 1];
    if (record === undefined)
      throw new Error(`the puzzles are numbered 1 to ${this.#records.length}`);
    if (record instanceof Error) throw record;
    this.#number.valueAsNumber = number;
    this.app.open(await newGame(record));
  }
}
