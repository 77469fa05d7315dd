// Runs in a browser, plays the page in its frame, and tells the server how that went.

const frame = document.querySelector("iframe") as HTMLIFrameElement;
const find = (selector: string): HTMLElement | null | undefined =>
  frame.contentDocument?.querySelector<HTMLElement>(selector);

/** Waits for an element that matches, and that holds the text. */
async function sees(selector: string, text = ""): Promise<HTMLElement> {
  for (let tries = 0; tries < 1200; tries++) {
    const found = find(selector);
    if (found?.textContent.includes(text)) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(
    `no ${selector} says "${text}". Notice: ${find("#notice-text")?.textContent ?? ""}`,
  );
}

async function click(selector: string): Promise<void> {
  (await sees(selector)).click();
}

async function open(text: string): Promise<void> {
  await click("#open");
  ((await sees("#open-text")) as HTMLTextAreaElement).value = text;
  await click("#open-form .primary");
  await sees("#open-dialog:not([open])");
}

async function play(): Promise<void> {
  const cell = (says: string): string => `[aria-label^="row 1, column 1: ${says}"]`;
  await sees("#verdict", "One solution. Easy");
  const [board, keys] = [await sees("#picture"), await sees("#play")].map((it) =>
    it.getBoundingClientRect(),
  );
  if (!board || !keys || board.height < 300 || board.bottom > keys.top || keys.bottom > 720)
    throw new Error("the board and the keypad do not share the screen");

  const givens = [
    [0, 1, 0, 0],
    [0, 0, 0, 2],
    [3, 0, 0, 0],
    [0, 0, 3, 0],
  ];
  await open(JSON.stringify({ id: "Smoke", kind: "sudoku", givens }));
  await click(cell(""));
  await click("#play-keys :nth-child(2)");
  await sees(cell("2"));
  await click("#hint");
  await sees("#advice", "Look at");
  await click("#share");
  await sees("#share-status", "It holds the puzzle");
  const link = ((await sees("#share-text")) as HTMLTextAreaElement).value;
  await click("#share-dialog [data-does=close]");

  await open(
    JSON.stringify({
      kind: "sudoku",
      givens,
      constraints: [
        {
          type: "cage",
          cells: [
            [1, 3],
            [1, 4],
          ],
          sum: 7,
        },
      ],
    }),
  );
  await sees("#picture .cage");
  await click("#edit-tab");
  await sees("#picture .candidate");

  await new Promise((resolve) => {
    frame.onload = resolve;
    frame.contentWindow?.location.reload();
  });
  await sees("#picture .cage");
  await open(link);
  await sees(cell("2"));
}

await fetch(`?outcome=${encodeURIComponent(await play().then(() => "done", String))}`);

export {};
