// Small screens, the size of a first visit, and life without a network.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { generate } from "../lib/index.js";
import { serve } from "../scripts/serve.js";
import { PHONE, Visitor, browser, soon, visit } from "./browser.js";

async function boxOf(locator: Locator): Promise<DOMRect> {
  const box = await locator.boundingBox();
  assert(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height } as DOMRect;
}

async function liesIn(
  inner: Locator,
  outer: Pick<DOMRect, "x" | "y" | "right" | "bottom">,
): Promise<void> {
  const { x, y, right, bottom } = await boxOf(inner);
  const isInside =
    x >= outer.x - 1 && y >= outer.y - 1 && right <= outer.right + 1 && bottom <= outer.bottom + 1;
  assert(isInside, `${String(inner)} reaches from ${x}, ${y} to ${right}, ${bottom}`);
}

for (const [width, height] of [
  [390, 720],
  [720, 390],
  [360, 640],
  [844, 340],
  [1280, 720],
] as const) {
  visit(
    `at ${width}x${height} the board, the keypad and the message are on screen together`,
    async (visitor) => {
      const { page } = visitor;
      const areInView = async (...selectors: string[]): Promise<void> => {
        assert.equal(await page.evaluate("scrollY + document.documentElement.scrollWidth"), width);
        for (const selector of ["#picture", "#message", ...selectors])
          await liesIn(page.locator(selector), { x: 0, y: 0, right: width, bottom: height });
        assert(
          (await boxOf(page.locator("#picture"))).height > 0.8 * Math.min(width, height),
          "the board is small",
        );
      };
      await visitor.click("Hint");
      await visitor.sees("#advice", "Look at");
      await areInView("#play");
      await liesIn(page.locator("#advice"), await boxOf(page.locator("#message")));
      await visitor.click("Explain");
      await visitor.sees("#step-number", "Step 1");
      await areInView("#explain");
      await visitor.click("Edit");
      await areInView("#edit");
      await visitor.findsItAccessible();
    },
    { ...PHONE, viewport: { width, height } },
  );
}

visit(
  "a large board is whole at first, and can be zoomed, panned and magnified",
  async (visitor) => {
    const { page } = visitor;
    const [frame, cell] = [page.locator("#frame"), visitor.cell([20, 20])];
    await visitor.open(generate("hitori", { size: 20, seed: 1 })[0] ?? {});
    await liesIn(cell, await boxOf(frame));
    await cell.tap();
    await visitor.cell([20, 20], "\\d+, shaded").waitFor();
    assert.equal(await page.locator("#loupe:visible").getAttribute("viewBox"), "1900 1900 100 100");
    await visitor.click("Undo");

    const { width } = await boxOf(cell);
    const fingers = (apart: number): { x: number; y: number }[] =>
      [-1, 1].map((side) => ({ x: 200 + side * apart, y: 300 }));
    await visitor.touches([30, 40, 60, 80, 100].map(fingers));
    assert((await boxOf(cell)).width > 1.5 * width, "it has not grown");
    await visitor.click("Zoom in");
    const { x } = await boxOf(cell);
    await visitor.touches([300, 260, 200, 120].map((across) => [{ x: across, y: 300 }]));
    await soon(async () => assert((await boxOf(cell)).x < x - 50, "it has not moved"));
    await visitor.cell([1, 1], "\\d+, undecided").waitFor();
    assert.equal(await page.getByRole("gridcell", { name: "shaded" }).count(), 0);

    for (const label of ["Hint", "Which technique?", "Show the move"]) await visitor.click(label);
    await liesIn(page.getByRole("gridcell", { name: "is proved" }).first(), await boxOf(frame));
  },
  PHONE,
);

test("a first visit loads at most 1 MB gzipped, and after it no network is needed", async (context) => {
  const [{ server, address }, sent] = [await serve("dist"), [] as string[]];
  server.on("request", (request, response) =>
    response.on("finish", () => response.statusCode === 200 && sent.push(request.url ?? "")),
  );
  const visitor = new Visitor(await browser.newPage(PHONE));
  const { page } = visitor;
  context.after(async () => {
    await page.close();
    server.close();
  });
  await page.goto(address);
  await visitor.sees("#verdict", "One solution. Easy");
  await page.evaluate("navigator.serviceWorker.ready.then(() => undefined)");
  const files = sent.map((path) => path.slice(1) || "index.html");
  assert.deepEqual(
    [...new Set(files)].sort(),
    readdirSync("dist").filter((name) => name !== "scan"),
  );
  const total = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  context.diagnostic(`${total} bytes`);
  assert(total <= 1_000_000, `it is ${total} bytes: ${files.join(" ")}`);

  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, data.includes('"standalone"')], [[], true]);

  server.close();
  server.closeAllConnections();
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await visitor.sees("#verdict", "One solution. Easy");
    // Each Cancel ends a worker, and there are more of them than workers that wait.
    for (let cancels = 0; cancels < 4; cancels++) {
      await visitor.order("hitori", "100", "extreme");
      await visitor.click("Cancel");
    }
    await visitor.click("Hint");
    await visitor.sees("#advice", "Look at");
  }
});
