// Handing the puzzle on, as a link or as text.

import type { Format } from "../package/types.js";
import { element, find, setText } from "./dom.js";
import { call } from "./engine.js";
import { linkTo } from "./keep.js";
import { attempt, sentence } from "./status.js";
import type { Store } from "./store.js";

export function offerSharing(store: Store): void {
  const [format, output] = [
    find("share-format", HTMLSelectElement),
    find("share-text", HTMLTextAreaElement),
  ];

  async function write(): Promise<void> {
    const { puzzle } = store.state.game;
    output.value = "";
    try {
      output.value = await (format.value === "link"
        ? linkTo(puzzle)
        : call("write", [puzzle, format.value as Format]));
      setText("share-status", "It holds the puzzle, and none of your entries.");
    } catch (error) {
      setText("share-status", sentence(error));
    }
  }

  async function copy(): Promise<void> {
    output.select();
    try {
      await navigator.clipboard.writeText(output.value);
      setText("share-status", "Copied.");
    } catch {
      setText(
        "share-status",
        "This browser will not copy it for you. It is selected, so press Ctrl + C.",
      );
    }
  }

  element("share").onclick = () => {
    find("share-dialog", HTMLDialogElement).showModal();
    attempt(write());
  };
  format.onchange = () => attempt(write());
  element("share-copy").onclick = () => attempt(copy());
}
