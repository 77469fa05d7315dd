// Where puzzles come from: the generator, an empty board, pasted text and files.

import type { Invalid, Kind, Level, Puzzle } from "../package/types.js";
import type { App } from "./app.js";
import { capitalised, element, find, setText } from "./dom.js";
import { call } from "./engine.js";
import { newGame } from "./game.js";
import { Job, attempt, sentence } from "./status.js";

/** Of a longer file, only this many puzzles are read. */
const MOST_PUZZLES = 10_000;

const choice = (id: string): HTMLSelectElement => find(id, HTMLSelectElement);

export class Sources {
  #job = new Job();
  /** The records of the latest file. */
  #records: (Puzzle | Invalid)[] = [];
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
    const [dialog, file] = [
      find("open-dialog", HTMLDialogElement),
      find("open-file", HTMLInputElement),
    ];
    const open = (source: string | File): void => {
      const kind = (choice("open-kind").value || undefined) as Kind | undefined;
      this.#read(source, kind).then(
        () => dialog.close(),
        (error: unknown) => setText("open-error", sentence(error)),
      );
    };
    element("open").onclick = () => {
      setText("open-error", "");
      dialog.showModal();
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
      const source = data?.files[0] ?? data?.getData("text");
      if (source) attempt(this.#read(source));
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

  async #read(source: string | File, kind?: Kind): Promise<void> {
    const [content, name] =
      typeof source === "string"
        ? [source]
        : [new Uint8Array(await source.arrayBuffer()), source.name];
    const options = { kind, name, first: MOST_PUZZLES };
    const records = await this.#job.run("Reading", (signal) =>
      call("read", [content, options], signal),
    );
    const first = records.findIndex((record) => "kind" in record);
    if (first < 0)
      throw new Error((records[0] as Invalid | undefined)?.reason ?? "there is no puzzle in that");
    this.#shelve(records);
    await this.#take(first + 1);
  }

  #shelve(records: (Puzzle | Invalid)[]): void {
    const unread = records.filter((record) => "status" in record).length;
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
    if ("status" in record) throw new Error(record.reason);
    this.#number.valueAsNumber = number;
    this.app.open(await newGame(record));
  }
}
