// Handing the puzzle on, as a link or as text.

import type { Format } from "../../package/types.js";
import { element, find, setEnabled, setText } from "../dom.js";
import { call } from "../engine.js";
import { linkTo } from "../game/link.js";
import type { Store } from "../game/store.js";
import { attempt, sentence } from "../status.js";

export function offerSharing(store: Store): void {
  const [format, output] = [
    find("share-format", HTMLSelectElement),
    find("share-text", HTMLTextAreaElement),
  ];

  function show(text: string, status: string): void {
    output.value = text;
    setText("share-status", status);
    setEnabled(element("share-copy"), text !== "");
  }

  async function write(): Promise<void> {
    const [{ puzzle }, chosen] = [store.state.game, format.value];
    show("", "");
    const writing = chosen === "link" ? linkTo(puzzle) : call("write", [puzzle, chosen as Format]);
    const [text, status] = await writing.then(
      (text) => [text, "It holds the puzzle, and none of your entries."] as const,
      (error: unknown) => ["", `${sentence(error)} Choose another form under “Share as”.`] as const,
    );
    if (chosen === format.value) show(text, status);
  }

  async function copy(): Promise<void> {
    if (output.value === "") return;
    output.select();
    try {
      await navigator.clipboard.writeText(output.value.trimEnd());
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
