// Telling the player what went wrong, and what is taking long.

import { capitalised, element, html, setText } from "./dom.js";

/** Work that ends sooner than this many milliseconds shows no progress. */
const QUIET_START = 300;

/** What a button says, and what it does. */
export type Choice = [label: string, act: () => void];

/** An error that the player can put right by making a choice. */
export class Dilemma extends Error {
  constructor(
    message: string,
    readonly choices: Choice[],
  ) {
    super(message);
  }
}

export function notify(message: string, error?: unknown): void {
  element("notice").hidden = message === "";
  setText("notice-text", message);
  offerChoices("notice-choices", error);
}

/** Fills an element with a button for each choice that the error has. */
export function offerChoices(id: string, error?: unknown): void {
  const button = ([label, onclick]: Choice): HTMLElement =>
    Object.assign(html("button", { type: "button" }, [label]), { onclick });
  const choices = error instanceof Dilemma ? error.choices : [];
  element(id).replaceChildren(...choices.map(button));
  element(id).hidden = choices.length === 0;
}

/** An error of the engine's, as a sentence. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // A message may start with a file's name or a cell's, which keep their case.
  return `${/^[a-z]+ /.test(message) ? capitalised(message) : message}.`;
}

/** Lets work run on, and shows its error if it fails. A cancel is not an error. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === "AbortError"))
      notify(sentence(error), error);
  });
}

/** One piece of long work at a time. Starting another cancels the one before. */
export class Job {
  #controller = new AbortController();

  cancel(): void {
    this.#controller.abort();
  }

  async run<T>(label: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    const hide = showProgress(label, () => controller.abort());
    try {
      return await work(controller.signal);
    } finally {
      hide();
    }
  }
}

/** Nobody can know how long a search will take, so it shows the time that has passed. */
function showProgress(label: string, cancel: () => void): () => void {
  const clock = html("span", { class: "clock", "aria-hidden": "true" });
  const button = html("button", {}, ["Cancel"]);
  const row = html("div", {}, [
    html("span", {}, [label]),
    clock,
    html("progress", { "aria-label": label }),
    button,
  ]);
  button.onclick = cancel;
  const start = performance.now();
  const timer = setInterval(() => {
    clock.textContent = `${Math.round((performance.now() - start) / 1000)} s`;
    if (!row.isConnected) element("work").append(row);
  }, QUIET_START);
  return () => {
    clearInterval(timer);
    row.remove();
  };
}
