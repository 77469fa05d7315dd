// Drives the built page in Chromium, as a visitor would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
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

function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const path =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path === undefined)
    throw new Error("Install Chromium, or set CHROMIUM to the path of Chrome.");
  return path;
}

export const browser: Browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: ["--disable-gpu", "--disable-quic"],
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
    context.on(
      "request",
      (request) => isOwn(request.url()) || faults.push(request.url()),
    );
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
    const place = this.page.locator(selector);
    await place
      .filter({ hasText: text })
      .waitFor()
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
