// Files of many puzzles: kept beside the games that come from them, and leafed through.

import type { Invalid, Puzzle, ReadOptions, Remedy } from "../../package/types.js";
import type { App } from "../app.js";
import { element, find, setText } from "../dom.js";
import { call } from "../engine.js";
import { Dilemma, Job, attempt, notify, sentence } from "../status.js";
import { newId } from "../game/history.js";
import { allGames, gameOf } from "../game/library.js";
import { Shelf } from "../game/shelf.js";
import { dilemmaOf } from "./remedies.js";

/** Of a longer file, only this many puzzles are read. */
const MOST_PUZZLES = 10_000;

/** A text or a file, and how it is to be read. */
export interface Source {
  content: string | Uint8Array;
  options: ReadOptions;
}

/** A record, or why it cannot be opened. */
type Entry = Puzzle | Dilemma;

export class Files {
  readonly job = new Job();
  /** Reads a source again, after the player has chosen how. */
  onRemedy: (source: Source, number: number) => void = () => undefined;
  #shelf = new Shelf("files");
  #latest?: { file: string; records: Promise<Entry[]> };
  #number = find("pager-number", HTMLInputElement);

  constructor(private app: App) {
    const step = (by: number): void => attempt(this.#leaf((now) => now + by, by));
    this.#number.onchange = () => attempt(this.#leaf(() => this.#number.valueAsNumber));
    element("pager-back").onclick = () => step(-1);
    element("pager-next").onclick = () => step(1);
    app.store.listen(({ id, source }, before) => {
      if (id !== before.id || source !== before.source) attempt(this.#showPager());
    });
    attempt(this.#showPager());
  }

  /** Opens the puzzle with this number, or else the first that can be opened. */
  async open(source: Source, number = 1): Promise<void> {
    const records = await this.job.run("Reading", (signal) => this.#read(source, signal));
    const isPuzzle = (record?: Entry): record is Puzzle => !!record && !(record instanceof Error);
    if (!isPuzzle(records[number - 1])) number = records.findIndex(isPuzzle) + 1;
    const record = records[number - 1];
    if (!isPuzzle(record))
      throw (records[0] as Error | undefined) ?? new Error("there is no puzzle in that");
    const kept = await gameOf(record);
    if (records.length === 1) return this.app.open({ ...kept, source: undefined });

    const file = newId();
    this.#latest = { file, records: Promise.resolve(records) };
    await this.#keep(file, source);
    await this.app.open({ ...kept, source: { file, number } });
    const [fault, ...others] = records.filter((record) => record instanceof Dilemma);
    const more = others.length > 0 ? ` ${others.length} more cannot be read.` : "";
    if (fault) notify(sentence(fault) + more, fault);
  }

  /** Only the files that some game is from stay. */
  async #keep(file: string, source: Source): Promise<void> {
    const used = new Set((await allGames()).map(([, kept]) => kept?.source?.file));
    for (const old of await this.#shelf.keys()) if (!used.has(old)) await this.#shelf.delete(old);
    await this.#shelf.set(file, source);
  }

  async #read(source: Source, signal?: AbortSignal): Promise<Entry[]> {
    const options = { ...source.options, first: MOST_PUZZLES };
    const results = await call("read", [source.content, options], signal);
    const dilemma = ({ reason, remedies = [] }: Invalid, number: number): Dilemma => {
      const retry = (remedy: Remedy): void =>
        this.onRemedy({ ...source, options: { ...source.options, ...remedy } }, number);
      const which = results.length > 1 ? `puzzle ${number} cannot be read: ` : "";
      return dilemmaOf(which + reason, remedies, retry);
    };
    return results.map((result, index) =>
      "status" in result ? dilemma(result, index + 1) : result,
    );
  }

  #recordsOf(file: string): Promise<Entry[]> {
    const read = (source: unknown): Promise<Entry[]> | [] =>
      source ? this.#read(source as Source) : [];
    if (this.#latest?.file !== file)
      this.#latest = { file, records: this.#shelf.get(file).then(read) };
    return this.#latest.records;
  }

  /** With `skip`, it goes on that way past the records that cannot be read. */
  async #leaf(choose: (now: number) => number, skip = 0): Promise<void> {
    const { source } = this.app.store.state;
    if (source === undefined) return;
    let number = choose(source.number);
    const records = await this.#recordsOf(source.file);
    while (skip && records[number - 1] instanceof Error) number += skip;
    const record =
      records[number - 1] ?? new Error(`the puzzles are numbered 1 to ${records.length}`);
    if (record instanceof Error) {
      this.#number.valueAsNumber = source.number;
      throw record;
    }
    await this.app.open({ ...(await gameOf(record)), source: { ...source, number } });
  }

  async #showPager(): Promise<void> {
    const { source } = this.app.store.state;
    const records = source ? await this.#recordsOf(source.file) : [];
    if (source !== this.app.store.state.source) return;
    const unread = records.filter((record) => record instanceof Error).length;
    const count = `${records.length === MOST_PUZZLES ? "the first " : ""}${records.length}`;
    Object.assign(this.#number, { max: records.length, value: source?.number });
    element("pager").hidden = records.length < 2;
    setText("pager-count", `of ${count}${unread > 0 ? ` (${unread} unreadable)` : ""}`);
  }
}
