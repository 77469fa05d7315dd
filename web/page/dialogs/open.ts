// Opening what is pasted, dropped or chosen: puzzles, a picture, a link to this page, or exported games.

import type { Kind, ScanOptions } from "../../package/types.js";
import type { App } from "../app.js";
import { capitalised, element, find, setText } from "../dom.js";
import { Refusal } from "../engine.js";
import { isExport } from "../game/library.js";
import { fragmentOf, linkedGame } from "../game/link.js";
import { attempt, isCancel, offerChoices, sentence } from "../status.js";
import { Files } from "./files.js";
import type { Games } from "./games.js";
import { dilemmaOf } from "./remedies.js";
import { Proof } from "./proof.js";

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`“${file.name}” is a folder, or cannot be read. Open one file at a time`);
  }
}

export function offerOpening(app: App, games: Games, kinds: Kind[]): void {
  const [dialog, text, chooser, readAs] = [
    find("open-dialog", HTMLDialogElement),
    find("open-text", HTMLTextAreaElement),
    find("open-file", HTMLInputElement),
    find("open-kind", HTMLSelectElement),
  ];
  const [files, proof] = [new Files(app), new Proof(app)];

  async function open(given: string | File): Promise<void> {
    const kind = (dialog.open && readAs.value ? readAs.value : undefined) as Kind | undefined;
    if (typeof given !== "string" && given.type.startsWith("image/"))
      return openPicture(given, { kind });
    const [content, name] =
      typeof given === "string" ? [given] : [await bytesOf(given), given.name];
    const whole = new Blob([content as BlobPart]);
    if (isExport(await whole.slice(0, 100).text())) return games.import(whole);
    const fragment = typeof content === "string" && fragmentOf(content);
    if (fragment) return app.open(await linkedGame(fragment));
    return files.open({ content, options: { kind, name } });
  }

  async function openPicture(picture: File, options: ScanOptions): Promise<void> {
    try {
      await files.job.run("Reading", (signal) => proof.open(picture, options, signal));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw dilemmaOf(error.message, error.remedies, (remedy) =>
        follow(openPicture(picture, { ...options, ...remedy })),
      );
    }
  }

  /** A failure is told in the dialog while that is open, and otherwise on the page. */
  function follow(opening: Promise<void>): void {
    const tell = (error: unknown): void => {
      if (!dialog.open || isCancel(error)) throw error;
      setText("open-error", sentence(error));
      offerChoices("open-choices", error);
    };
    attempt(opening.then(() => dialog.close(), tell));
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const isField = event.target instanceof Element && event.target.closest("input, textarea");
    const given = data?.files[0] ?? (isField ? undefined : data?.getData("text"));
    if (!given) return;
    event.preventDefault();
    follow(open(given));
  }

  files.onRemedy = (source, number) => follow(files.open(source, number));
  readAs.append(...kinds.map((kind) => new Option(capitalised(kind), kind)));
  element("open").onclick = () => {
    setText("open-error", "");
    offerChoices("open-choices");
    readAs.value = "";
    dialog.showModal();
    text.select();
  };
  dialog.onclose = () => files.job.cancel();
  element("open-form").onsubmit = (event) => {
    event.preventDefault();
    follow(open(text.value));
  };
  for (const input of [chooser, find("open-camera", HTMLInputElement)]) {
    input.onchange = () => {
      if (input.files?.[0]) follow(open(input.files[0]));
      input.value = "";
    };
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
