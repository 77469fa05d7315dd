// The means of play, and what the page says and shows about them.

import assert from "node:assert/strict";
import { type Step, empty, explainBatch, generate, hint, write } from "../lib/index.js";
import { soon, visit, visitTwice } from "./browser.js";
import { SMALL } from "./samples.js";

visitTwice("many cells take corner marks, centre marks and colours", async (visitor) => {
  const { page } = visitor;
  await visitor.open(SMALL);
  await visitor.drags([2, 1], [2, 3]);
  for (const label of ["Corner", "4", "Colour", "Green", "Pink", "Centre"])
    await visitor.click(label);
  // The last click was on a button, and yet the keys reach the board.
  for (const key of ["1", "Shift+ArrowDown", "Shift+Digit2"]) await page.keyboard.press(key);
  await visitor
    .cell([2, 2], "pencil marks 1, corner marks 2 4, coloured green, coloured pink")
    .waitFor();
  await visitor.cell([3, 3], "corner marks 2,").waitFor();
  await visitor.click("Erase");
  await visitor.cell([2, 1], "corner marks 2 4, coloured").waitFor();

  await visitor.cell([2, 4]).click();
  await visitor.counts(".mark.lit", 4);
  await visitor.cell([3, 1]).click();
  assert.equal(await page.locator("#cells .lit").count(), 2);
  await visitor.click("Several");
  await visitor.cell([4, 4]).click();
  assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 2);
});

visitTwice("on a 16x16 two quick marks stay two", async (visitor) => {
  await visitor.open(empty("sudoku", 16));
  await visitor.click("Centre");
  await visitor.page.keyboard.type("12g");
  await visitor.cell([1, 1], "pencil marks 1 2 16").waitFor();
  await visitor.click("Digit");
  await visitor.page.keyboard.type("12");
  await visitor.cell([1, 1], "12,").waitFor();
  await visitor.page.keyboard.press("Delete");
  await visitor.cell([1, 1], "pencil marks 1 2 16").waitFor();
});

visitTwice(
  "a Hitori that is split says so, and Space shades after a click on a button",
  async (visitor) => {
    await visitor.paste("2 3 2 / 3 2 1 / 1 1 1");
    await visitor.sees("#kicker", "Hitori");
    await visitor.cell([1, 2]).click();
    await visitor.cell([2, 1]).focus();
    await visitor.click("Where did I go wrong?");
    await visitor.page.keyboard.press("Space");
    await visitor.sees("#advice", "The white area at r1c1 is cut off");
  },
);

visit("a Hitori chain is drawn with the wall that it ends in", async (visitor) => {
  const puzzles = generate("hitori", { size: 8, level: "expert", seed: 2, count: 6 });
  const endsInWall = ({ premises }: Step): boolean =>
    !premises.wall &&
    !!premises.chains?.flat().some((link) => "step" in link && link.step.premises.wall);
  const places = explainBatch(puzzles).map((it) =>
    it.status === "unique" ? it.steps.findIndex(endsInWall) : -1,
  );
  const index = Math.max(...places);
  assert(index >= 0, "no chain has a wall");
  await visitor.open(puzzles[places.indexOf(index)] ?? {});
  await visitor.click("Explain");
  await visitor.page.getByRole("slider").fill(String(index));
  await visitor.sees("#step-number", `Step ${index + 1} of`);
  await visitor.sees("#legend", "Would split the white cells");
});

visitTwice("Undo leaves the game alone while Explain hides it", async (visitor) => {
  await visitor.open(SMALL);
  await visitor.enters([1, 1], 2);
  await visitor.click("Explain");
  await visitor.page.keyboard.press("Control+z");
  await visitor.click("Play");
  await visitor.enters([1, 3], 4);
  await visitor.cell([1, 1], "2,").waitFor();
});

visitTwice(
  "a damaged file is opened with the record and the cause, in the page's words",
  async (visitor) => {
    const { page } = visitor;
    const lines = [
      write({ ...SMALL, id: "First" }),
      '{"kind":"hitori"}\n',
      write({ ...empty("sudoku", 4), id: "Third" }),
    ];
    await visitor.click("Open");
    await visitor.hand("drop", lines.join(""), "three.jsonl", "#open-text");
    await visitor.sees("#notice", /Puzzle 2 cannot be read: three\.jsonl:2:.*grid/);
    await visitor.click("Dismiss");
    await page.getByRole("spinbutton").fill("2");
    await page.keyboard.press("Enter");
    await visitor.click("Dismiss");
    assert.equal(await page.getByRole("spinbutton").inputValue(), "1");
    await visitor.click("Next puzzle");
    await visitor.sees("#title", "Third");

    await visitor.paste("1 0 2\n2 1 0");
    await visitor.sees("#open-choices", "Read it as Hitori");
    assert.doesNotMatch((await page.locator("#open-error").textContent()) ?? "", /--|\{/);
    await page.getByLabel("Read as").selectOption("hitori");
    await visitor.click("Open");
    await visitor.sees("#kicker", "Hitori · 2 × 3");
    await visitor.paste(write(SMALL, "line"));
    await visitor.sees("#kicker", "Sudoku · 4 × 4");

    // A browser hands over a folder as a file that cannot be read.
    await page.evaluate(
      `void (File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError")))`,
    );
    await visitor.hand("drop", "", "puzzles");
    await visitor.sees("#notice", "“puzzles” is a folder");
  },
);

visitTwice(
  "a slow read is cancelled from the dialog, and the page reads its own link",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open(SMALL, "Linked");
    const link = await visitor.shares("link");
    await visitor.open(empty("hitori", 3));
    await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message[1]?.[0] !== "slow") post.call(this, message);
    };
  }`);
    await visitor.paste("slow");
    await visitor.click("Cancel");
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await page.getByLabel("Paste").fill(link);
    await visitor.click("Open");
    await visitor.sees("#title", "Linked");
  },
);

visitTwice("Share copies nothing when the form cannot hold the puzzle", async (visitor) => {
  const { page } = visitor;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open(generate("hitori", { size: 4, seed: 1 })[0] ?? {});
  await visitor.click("Share");
  await visitor.sees("#share-status", "It holds");
  await visitor.click("Copy");
  await visitor.sees("#share-status", "Copied.");
  await page.getByLabel("Share as").selectOption("sudokupad");
  await visitor.sees("#share-status", "Choose another form");
  await page.locator("#share-copy").click({ force: true });
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /#v=1&p=/);
  await visitor.sees("#share-status", "Choose another form");
});

visitTwice("print is one page either way up, with no dialog and no tint", async (visitor) => {
  const { page } = visitor;
  await visitor.open(SMALL);
  await visitor.enters([1, 1], 1);
  await visitor.click("Where did I go wrong?");
  await visitor.counts(".mistake", 1);
  await visitor.click("Zoom in");
  await visitor.click("Share");
  await page.emulateMedia({ media: "print" });
  await soon(async () =>
    assert.equal(await page.locator(":is(dialog, .fault, .mistake):visible").count(), 0),
  );
  assert.equal(await page.locator("#picture .entry:visible").count(), 1);
  for (const landscape of [false, true])
    assert.equal(
      (await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)?.length,
      1,
    );
  await page.emulateMedia({ media: "screen" });
});

visitTwice("a practice position is dealt, and its hint leads to an entry", async (visitor) => {
  const { page } = visitor;
  await visitor.click("New");
  await page.getByLabel("Practise").selectOption("x-wing");
  await visitor.click("Generate");
  await visitor.sees("#title", "Practice: X-wing");
  const entries = await page.locator("#picture .entry").count();
  assert.match((await visitor.followsHint()).join(), /X-wing\./i);
  await visitor.counts(".entry", entries + 1);
});

visitTwice(
  "a hint's candidates are not the player's, and can be struck out by hand",
  async (visitor) => {
    const { page } = visitor;
    const puzzle = generate("skyscrapers", { size: 5, level: "medium", seed: 3, count: 20 }).find(
      (made) => {
        const told = hint(made, { reveal: true });
        return told.status === "unique" && told.steps?.[0]?.remove.length;
      },
    );
    assert(puzzle, "no hint starts by ruling something out");
    await visitor.open(puzzle);
    for (const label of ["Centre", "Hint", "Which technique?", "Show the move"])
      await visitor.click(label);
    const cell = page.getByRole("gridcell", { name: "is ruled out" }).first();
    const says = (await cell.getAttribute("aria-label")) ?? "";
    await visitor.sees("#legend", "not your marks");
    await visitor.counts(".mark", 0);
    const [, place = "", shown = "", struck = ""] =
      /^(.*): candidates ([\d ]+).*?(\d) is ruled out/.exec(says) ?? [];
    await cell.press(struck);
    const left = shown.split(" ").filter((value) => value !== struck);
    await page
      .getByRole("gridcell", { name: `${place}: pencil marks ${left.join(" ")}`, exact: true })
      .waitFor();
  },
);
