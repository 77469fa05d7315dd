// Telling the player what went wrong, and what is taking long.

import { button, capitalised, element, html, setText } from "./dom.js";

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
  const choices = error instanceof Dilemma ? error.choices : [];
  element(id).replaceChildren(...choices.map(([label, act]) => button([label], act)));
  element(id).hidden = choices.length === 0;
}

/** An error of the engine's, as a sentence. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // A message may start with a file's name or a cell's, which keep their case.
  return `${/^[a-z]+ /.test(message) ? capitalised(message) : message}.`;
}

export function isCancel(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function report(error: unknown): undefined {
  if (!isCancel(error)) notify(sentence(error), error);
}

/** Lets work run on, and shows its error if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(report);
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
  const row = html("div", { class: "progress" }, [
    html("span", {}, [label]),
    clock,
    html("progress", { "aria-label": label }),
    button(["Cancel"], cancel),
  ]);
  const start = performance.now();
  const timer = setInterval(() => {
    clock.textContent = `${Math.round((performance.now() - start) / 1000)} s`;
    // Nothing behind an open dialog can be pressed.
    const home = document.querySelector("dialog[open]") ?? element("work");
    if (row.parentNode !== home) home.append(row);
  }, QUIET_START);
  return () => {
    clearInterval(timer);
    row.remove();
  };
}
