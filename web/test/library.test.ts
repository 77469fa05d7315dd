// Nothing that a player has done is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generate, write } from "../lib/index.js";
import { Visitor, site, soon, visit, visitTwice } from "./browser.js";
import { SMALL } from "./samples.js";

const OTHERS = generate("sudoku", { size: 4, seed: 7, count: 8, distinct: false });
const other = (index: number, id: string): string => JSON.stringify({ ...OTHERS[index], id });

async function begin(visitor: Visitor): Promise<void> {
  await visitor.open(SMALL, "Mine");
  await visitor.enters([1, 1], 2);
  await visitor.enters([1, 3], 4);
  await visitor.enters([1, 4], 3);
}

visitTwice("a game outlasts every way of opening another", async (visitor) => {
  const { page } = visitor;
  await visitor.paste(other(0, "Linked"));
  await visitor.sees("#title", "Linked");
  const link = await visitor.shares("link");
  await begin(visitor);
  const ways: [string, () => Promise<unknown>][] = [
    ["Linked", () => page.goto(link)],
    ["Pasted", () => visitor.hand("paste", other(1, "Pasted"))],
    ["Dropped", () => visitor.hand("drop", other(2, "Dropped"), "a.json")],
    ["Chosen", () => visitor.choose("a.json", other(3, "Chosen"))],
    ["Skyscrapers", () => visitor.order("skyscrapers", "4", "easy")],
  ];
  for (const [title, open] of ways) {
    await open();
    await visitor.sees("#title", title);
  }
  await page.reload();
  await visitor.sees("#title", "Skyscrapers");
  await visitor.resumes("Mine");
  await visitor.cell([1, 4], "3,").waitFor();

  await visitor.click("Start again");
  await visitor.cell([1, 4], "empty").waitFor();
  await page.reload();
  await visitor.click("Undo");
  await visitor.cell([1, 4], "3,").waitFor();
  await visitor.click("Undo");
  await visitor.cell([1, 4], "empty").waitFor();
  await visitor.cell([1, 3], "4,").waitFor();

  await visitor.click("Edit");
  await page.getByLabel("Title").fill("Renamed");
  await page.keyboard.press("Enter");
  await visitor.sees("#title", "Renamed");
  await page.goto(await visitor.shares("link"));
  await visitor.cell([1, 3], "4,").waitFor();

  await visitor.click("Edit");
  await visitor.enters([4, 4], 4);
  await visitor.sees("#notice", "You are editing a copy");
  await visitor.click("Dismiss");
  await visitor.click("Games");
  await page.locator("#games-list button", { hasText: "Renamed" }).nth(1).click();
  await visitor.cell([1, 3], "4,").waitFor();
  await visitor.click("Games");
  await page.locator("#games-list .thumbnail").nth(7).waitFor();
});

visit("an order that ends during play waits its turn", async (visitor) => {
  await begin(visitor);
  // The engine does not hear of the order until the player has moved.
  await visitor.page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message[0] === "generate") window.release = () => post.call(this, message);
      else post.call(this, message);
    };
  }`);
  await visitor.order("hitori", "5", "easy");
  await visitor.enters([2, 1], 4);
  await visitor.page.evaluate("release()");
  await visitor.sees("#notice", "Your new puzzle is ready");
  await visitor.sees("#title", "Mine");
  await visitor.click("Play it now");
  await visitor.sees("#title", "Hitori");
});

visitTwice("moves in two tabs add up", async (visitor) => {
  await visitor.open(SMALL, "Mine");
  const second = new Visitor(await visitor.page.context().newPage());
  await second.page.goto(site.address);
  await visitor.enters([1, 1], 2);
  await second.enters([1, 3], 4);
  await visitor.enters([1, 4], 3);
  await second.cell([1, 4], "3,").waitFor();
  await second.hand("paste", other(0, "Elsewhere"));
  await second.sees("#title", "Elsewhere");
  await visitor.page.reload();
  for (const [column, says] of [
    [1, "2,"],
    [3, "4,"],
    [4, "3,"],
  ] as const)
    await visitor.cell([1, column], says).waitFor();
});

visitTwice(
  "each puzzle of a file has its own game, and the file outlasts a reload",
  async (visitor) => {
    const { page } = visitor;
    const puzzles = OTHERS.map((puzzle, index) => ({
      ...(index === 4 ? SMALL : puzzle),
      id: `No. ${index + 1}`,
    }));
    await visitor.choose("eight.json", write(puzzles));
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await page.getByRole("spinbutton").fill("5");
    await page.keyboard.press("Enter");
    await visitor.sees("#title", "No. 5");
    await visitor.enters([1, 1], 2);
    await visitor.click("Next puzzle");
    await visitor.sees("#title", "No. 6");
    await page.reload();
    await visitor.sees("#pager", "of 8");
    await visitor.click("Previous puzzle");
    await visitor.sees("#title", "No. 5");
    await visitor.cell([1, 1], "2,").waitFor();
    await visitor.click("Undo");
    await visitor.cell([1, 1], "empty").waitFor();
    assert.equal(await page.getByRole("spinbutton").inputValue(), "5");
    await visitor.hand("paste", "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1");
    await page.locator("#pager").waitFor({ state: "hidden" });
  },
);

visitTwice("the marks that a slip ruled out come back", async (visitor) => {
  await visitor.open(SMALL);
  await visitor.click("Pencil in every candidate");
  await visitor.cell([1, 4], "pencil marks 3 4").waitFor();
  await visitor.enters([1, 1], 4);
  await visitor.cell([1, 4], "pencil marks 3,").waitFor();
  await visitor.enters([1, 1], 2);
  await visitor.cell([1, 4], "pencil marks 3 4").waitFor();
  await visitor.cell([1, 4]).press("Control+Digit3");
  await visitor.cell([1, 4], "pencil marks 4,").waitFor();
  await visitor.click("Where did I go wrong?");
  await visitor.sees("#advice", "No mistakes so far.");
});

visit(
  "games are exported and imported, and those that cannot be opened are kept",
  async (visitor) => {
    const { page } = visitor;
    await begin(visitor);
    await page.evaluate(`new Promise((done) => {
    indexedDB.open("pencilmark.games").onsuccess = ({ target }) => {
      const change = target.result.transaction("games", "readwrite");
      change.objectStore("games").put({ version: 9, touched: 9e12, secret: "newer" }, "a");
      change.objectStore("games").put({ version: 2, game: null, secret: "damaged" }, "b");
      change.oncomplete = done;
    };
  })`);
    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await visitor.sees("#notice", "made by a newer Pencilmark");
    await visitor.resumes("Mine");
    await visitor.enters([2, 1], 4);
    await visitor.click("Games");
    await visitor.sees("#games-list", "This game is damaged");
    const [download] = await Promise.all([page.waitForEvent("download"), visitor.click("Export")]);
    const text = readFileSync(await download.path(), "utf8");
    assert.match(text, /"secret":"newer".*"secret":"damaged"/);

    const fresh = await page.context().browser()?.newPage();
    assert(fresh);
    const abroad = new Visitor(fresh);
    await fresh.goto(site.address);
    await abroad.sees("#verdict", "One solution");
    await abroad.choose("games.json", text);
    await abroad.sees(
      "#games-status",
      "Imported 1 of 4. You had 1 already. Damaged, and left out: number 1, 4.",
    );
    await abroad.click("Close");
    await abroad.resumes("Mine");
    await abroad.click("Undo");
    await abroad.cell([2, 1], "empty").waitFor();
    await abroad.cell([1, 4], "3,").waitFor();
    await fresh.close();
  },
);

visit("the clock goes on after a reload, and can be hidden", async (visitor) => {
  const seconds = async (): Promise<number> =>
    Number((await visitor.page.locator("#clock").textContent())?.slice(2));
  await soon(async () => assert((await seconds()) >= 2, "the clock is behind"));
  await visitor.page.locator("#clock").click();
  await visitor.sees("#clock", "Clock");
  await visitor.page.reload();
  await visitor.sees("#clock", "Clock");
  await visitor.page.locator("#clock").click();
  await visitor.sees("#clock", ":");
  assert((await seconds()) >= 2, "the clock is behind");
});

visit("with storage forbidden, the page says so and still keeps its games", async (visitor) => {
  await visitor.page.addInitScript(`IDBFactory.prototype.open = () => { throw new Error("no"); }`);
  await visitor.page.reload();
  await visitor.sees("#notice", "will not store your games");
  await begin(visitor);
  await visitor.hand("paste", other(0, "Elsewhere"));
  await visitor.sees("#title", "Elsewhere");
  await visitor.resumes("Mine");
  await visitor.cell([1, 4], "3,").waitFor();
});
