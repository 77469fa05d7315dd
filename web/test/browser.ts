// Drives the built page in Chromium, as a visitor would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import {
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
  chromium,
} from "playwright-core";
import type { Cell } from "../lib/index.js";
import { serve } from "../scripts/serve.js";
import { program } from "./programs.js";

export const browser: Browser = await chromium.launch({
  executablePath: program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
export const site = await serve("dist");
after(async () => {
  await browser.close();
  site.server.close();
});

const isOwn = (address: string): boolean => address.replace(/^blob:/, "").startsWith(site.address);

/** A test in a fresh browser profile. It fails if the page throws, or asks another host for anything. */
export function visit(
  name: string,
  body: (visitor: Visitor) => Promise<void>,
  options?: BrowserContextOptions,
): void {
  test(name, async () => {
    const context = await browser.newContext(options);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    try {
      const visitor = new Visitor(await context.newPage());
      await visitor.page.goto(site.address);
      await visitor.sees("#verdict", /One solution\. Easy/);
      await body(visitor);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export const PHONE = {
  viewport: { width: 390, height: 720 },
  colorScheme: "dark",
  hasTouch: true,
  isMobile: true,
} as const;

/** The same test on a desktop in the light and on a phone in the dark, ending with axe's check. */
export function visitTwice(name: string, body: (visitor: Visitor) => Promise<void>): void {
  const checked = async (visitor: Visitor): Promise<void> => {
    await body(visitor);
    await visitor.findsItAccessible();
  };
  visit(`${name} (desktop)`, checked);
  visit(`${name} (phone)`, checked, PHONE);
}

/** Waits until the assertions pass. Playwright's own polling uses `eval`, which the page forbids. */
export async function soon(assertions: () => Promise<void>): Promise<void> {
  for (let tries = 0; tries < 600; tries++) {
    if (
      await assertions().then(
        () => true,
        () => false,
      )
    )
      return;
    await setTimeout(50);
  }
  await assertions();
}

export class Visitor {
  constructor(readonly page: Page) {}

  async click(name: string): Promise<void> {
    const control = this.page
      .getByRole("button", { name, exact: true })
      .or(this.page.getByRole("tab", { name }));
    const dialog = this.page.getByRole("dialog");
    await (
      (await dialog.count()) > 0 ? dialog.getByRole("button", { name, exact: true }) : control
    ).click();
  }

  /** Waits for the text to appear. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    // A phone has no room for the kicker, which then only names the board for a screen reader.
    const place = this.page.locator(selector === "#kicker" ? selector : `${selector}:visible`);
    await place
      .filter({ hasText: text })
      .waitFor({ state: "attached" })
      .catch(async () => {
        assert.fail(
          `${selector} says ${JSON.stringify(await place.allTextContents())}, not ${String(text)}`,
        );
      });
  }

  /** Waits until the picture holds so many of a shape. */
  async counts(selector: string, count: number): Promise<void> {
    const shapes = this.page.locator(`#picture ${selector}`);
    if (count > 0) await shapes.nth(count - 1).waitFor({ state: "attached" });
    await shapes.nth(count).waitFor({ state: "detached" });
  }

  /** Found by what a screen reader says of it, which must go on as the pattern `says` does. */
  cell([row, column]: Cell, says = ""): Locator {
    return this.page.getByRole("gridcell", {
      name: new RegExp(`^row ${row}, column ${column}: ${says}`),
    });
  }

  async paste(text: string): Promise<void> {
    await this.click("Open");
    await this.page.getByLabel("Paste").fill(text);
    await this.click("Open");
  }

  /** Opens a record under a title of its own, and waits for that. */
  async open(puzzle: object, id = "Sample"): Promise<void> {
    await this.paste(JSON.stringify({ ...puzzle, id }));
    await this.sees("#title", id);
    await this.page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  async choose(name: string, text: string): Promise<void> {
    await this.click("Open");
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.page.getByLabel("Or choose a file").setInputFiles(file);
  }

  /** Pastes or drops a text, or with a name a file, on an element. */
  async hand(way: "paste" | "drop", text: string, name?: string, on = "body"): Promise<void> {
    const [content, file] = [JSON.stringify(text), JSON.stringify(name)];
    const fill = name
      ? `items.add(new File([${content}], ${file}))`
      : `setData("text", ${content})`;
    const event =
      way === "paste"
        ? `ClipboardEvent("paste", { bubbles: true, clipboardData: data })`
        : `DragEvent("drop", { bubbles: true, dataTransfer: data })`;
    await this.page.evaluate(
      `{ const data = new DataTransfer(); data.${fill};
         document.querySelector("${on}").dispatchEvent(new ${event}); }`,
    );
  }

  /** Types a digit, and waits until it is there. */
  async enters(cell: Cell, digit: number): Promise<void> {
    await this.cell(cell).press(String(digit));
    await this.cell(cell, `(given )?${digit}\\b`).waitFor();
  }

  /** With the mouse, or on a touch screen with a finger. */
  async drags(...cells: Cell[]): Promise<void> {
    const points = [];
    await this.page.locator("#frame").scrollIntoViewIfNeeded();
    for (const cell of cells) {
      const box = await this.cell(cell).boundingBox();
      assert(box);
      points.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    if (await this.page.evaluate("navigator.maxTouchPoints > 0"))
      return this.touches(points.map((point) => [point]));
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Puts fingers down, moves them through these places, and lifts them. */
  async touches(places: { x: number; y: number }[][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of [...places, []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  /** Presses the hint's button until it has made the move, and returns all that was said. */
  async followsHint(): Promise<string[]> {
    const [button, said] = [this.page.locator("#hint"), [] as string[]];
    const advice = (): Promise<string> => this.page.locator("#advice").innerText();
    for (let label = ""; label !== "Make the move";) {
      [label, said[said.length]] = [await button.innerText(), await advice()];
      await button.click();
      await soon(async () => assert.notEqual(await advice(), said.at(-1)));
    }
    return said;
  }

  /** Goes back to a game in the library. */
  async resumes(title: string): Promise<void> {
    await this.click("Games");
    await this.page.locator("#games-list button", { hasText: title }).first().click();
    await this.sees("#title", title);
  }

  /** What Share gives in this form. */
  async shares(format: string): Promise<string> {
    await this.click("Share");
    await this.page.getByLabel("Share as").selectOption(format);
    await this.sees("#share-status", "It holds the puzzle");
    const text = await this.page.getByLabel("What to share").inputValue();
    await this.click("Close");
    return text;
  }

  async order(kind: string, size: string, level: string, button = "Generate"): Promise<void> {
    await this.click("New");
    await this.page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
    await this.page.getByLabel("Size").fill(size);
    await this.page.getByRole("combobox", { name: "Level" }).selectOption(level);
    await this.click(button);
  }

  /** No fault of any weight, by axe. */
  async findsItAccessible(): Promise<void> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run()");
    const faults = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`,
    );
    assert.deepEqual(faults, []);
  }
}
