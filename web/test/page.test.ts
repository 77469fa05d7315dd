// Each flow of the page, for each kind.

import assert from "node:assert/strict";
import { type Cell, explain, explainBatch, generate, layout, write } from "../lib/index.js";
import { type Visitor, site, soon, visit } from "./browser.js";
import { MISTITLED, SAMPLES, type Sample } from "./samples.js";

const MARKUP = `<img src=x onerror="document.title='broken'"><b>&amp;</b>`;
const PHONE = {
  viewport: { width: 360, height: 740 },
  colorScheme: "dark",
  hasTouch: true,
} as const;

/** Fills a cell with the keyboard. In Hitori, 1 shades it and 0 keeps it white. */
async function play(
  visitor: Visitor,
  { isShaded }: Sample,
  [cell, value]: [Cell, number],
): Promise<void> {
  await visitor
    .cell(cell)
    .press(isShaded ? (value === 1 ? "Space" : "Shift+Space") : String(value));
  await visitor
    .cell(cell, isShaded ? `\\d+, ${value === 1 ? "shaded" : "white"}` : `${value}\\b`)
    .waitFor();
}

function firstMove({ moves }: Sample): [Cell, number] {
  assert(moves[0]);
  return moves[0];
}

/** Clues that clash, to be typed into an empty 4x4 board, and what the page then says. */
const CLASHES: Record<
  Sample["kind"],
  [clues: [label: string, key: string][], verdict: RegExp, marked: number]
> = {
  sudoku: [
    [
      ["row 1, column 1", "3"],
      ["row 1, column 4", "3"],
    ],
    /No solution: 3 repeats in row 1/,
    2,
  ],
  skyscrapers: [
    [
      ["row 2, column 1", "2"],
      ["row 4, column 1", "2"],
    ],
    /No solution: 2 repeats in column 1/,
    2,
  ],
  // Of four equal numbers in a row three are shaded, and so two touch. No clue breaks a rule alone.
  hitori: [
    [1, 2, 3, 4].map((column) => [`row 1, column ${column}`, "1"]),
    /No solution: every way/,
    0,
  ],
};

for (const sample of SAMPLES) {
  const { kind, title, size, puzzle, format, isShaded, moves } = sample;
  const open = isShaded ? "\\d+, undecided" : "empty";

  visit(`${kind}: pasted, opened from a file, and generated`, async (visitor) => {
    await visitor.paste(write(puzzle, format));
    await visitor.sees("#kicker", `${title} · ${size} × ${size}`);
    await visitor.sees("#verdict", /One solution\. Easy, rated \d\.\d/);

    const lines = [{ ...puzzle, id: "First" }, { kind }, { ...puzzle, id: "Third" }].map((line) =>
      JSON.stringify(line),
    );
    await visitor.click("Open");
    await visitor.page.getByLabel("Or choose a file").setInputFiles({
      name: "three.jsonl",
      mimeType: "text/plain",
      buffer: Buffer.from(lines.join("\n")),
    });
    await visitor.sees("#pager", "of 3 (1 unreadable)");
    for (const [number, place, text] of [
      ["2", "#notice", "three.jsonl:2:"],
      ["3", "#title", "Third"],
    ] as const) {
      await visitor.page.getByRole("spinbutton").fill(number);
      await visitor.page.keyboard.press("Enter");
      await visitor.sees(place, text);
    }

    await visitor.order(kind, kind === "sudoku" ? "9" : "6", "medium");
    await visitor.sees("#verdict", /One solution\. Medium/);
    await visitor.sees("#kicker", kind === "sudoku" ? "9 × 9" : `${title} · 6 × 6`);
  });

  visit(`${kind}: typed into an empty board`, async (visitor) => {
    const { page } = visitor;
    const type = (label: string, key: string): Promise<void> =>
      page.getByRole("gridcell", { name: `${label}:` }).press(key);
    await visitor.order(kind, "4", "", "Empty board");
    await visitor.sees("#verdict", "More than one solution");
    await visitor.sees("#verdict", "There are");
    await visitor.counts(".either", 0);

    const [clues, verdict, marked] = CLASHES[kind];
    for (const [label, key] of clues) await type(label, key);
    await visitor.sees("#verdict", verdict);
    await visitor.counts(".broken", marked);
    await visitor.findsItAccessible();

    await visitor.order(kind, String(size), "", "Empty board");
    await visitor.counts(".given", 0);
    const { numbers, clues: edges } = layout(puzzle);
    for (const [row, values] of numbers.entries()) {
      for (const [column, value] of values.entries())
        if (value) await type(`row ${row + 1}, column ${column + 1}`, String(value));
    }
    for (const [side, values] of Object.entries<number[]>(edges ?? {})) {
      for (const [index, value] of values.entries())
        if (value) await type(`${side} clue ${index + 1}`, String(value));
    }
    await visitor.sees("#verdict", /One solution\. Easy/);
  });

  visit(`${kind}: explained forward and back`, async (visitor) => {
    const explanation = explain(puzzle, { ladder: "modern" });
    assert(explanation.status === "unique");
    const { steps } = explanation;
    await visitor.open(puzzle);
    await visitor.click("Explain");
    for (const [index, step] of steps.entries()) {
      await visitor.sees("#step-number", `Step ${index + 1} of ${steps.length}`);
      await visitor.sees("#step-text", step.text);
      await visitor.counts(".placed", step.place.length);
      await visitor.counts(".removed", step.remove.length);
      await visitor.counts(".house", step.premises.houses?.length ?? 0);
      await visitor.cell([1, 1]).press("PageDown");
    }
    await visitor.sees("#step-title", "The solution");
    for (const [cell, value] of moves)
      await visitor.cell(cell, isShaded ? "\\d+, shaded" : `${value}\\b`).waitFor();
    await visitor.click("Back");
    await visitor.sees("#step-number", `Step ${steps.length} of`);
    await visitor.findsItAccessible();
  });

  visit(`${kind}: played to the end, past a mistake and a reload`, async (visitor) => {
    const [cell, value] = firstMove(sample);
    await visitor.open(puzzle);
    await play(visitor, sample, [cell, isShaded ? 0 : (value % size) + 1]);
    await visitor.click("Where did I go wrong?");
    await visitor.sees("#advice", `The entry in r${cell[0]}c${cell[1]} is wrong.`);
    await visitor.counts(".mistake", 1);
    await visitor.findsItAccessible();

    await visitor.click("Undo");
    await visitor.cell(cell, open).waitFor();
    await visitor.page.keyboard.press("Control+y");
    await visitor.cell(cell, open).waitFor({ state: "detached" });
    await visitor.cell(cell).press("Delete");
    await play(visitor, sample, [cell, value]);
    await visitor.click("Where did I go wrong?");
    await visitor.sees("#advice", "No mistakes so far.");

    await visitor.page.reload();
    for (const move of moves.slice(1)) await play(visitor, sample, move);
    await visitor.sees("#finish", /Solved in \d+:\d\d/);
  });

  visit(
    `${kind}: solved by hints in stages, on a phone in the dark`,
    async (visitor) => {
      const { page } = visitor;
      await visitor.open(puzzle);
      await visitor.click("Hint");
      await visitor.sees("#advice", /^Look at [^.]*\.$/);
      await visitor.click("Which technique?");
      await visitor.sees("#advice", /Technique:|steps, by/);
      await visitor.counts(":is(.placed, .removed)", 0);
      await visitor.click("Show the move");
      await visitor.sees("#legend", /Proved|Ruled out/);
      await visitor.findsItAccessible();
      assert.equal(
        await page.evaluate("document.documentElement.scrollWidth"),
        PHONE.viewport.width,
      );

      for (let presses = 0; !(await page.locator("#finish").isVisible()); presses++) {
        assert(presses < 400, "the hints go round in circles");
        const said = (): Promise<string[]> => page.locator("#hint, #advice").allTextContents();
        const before = await said();
        await page.keyboard.press("h");
        await soon(async () => assert.notDeepEqual(await said(), before));
      }
    },
    PHONE,
  );

  visit(`${kind}: shared and printed, under a title that holds HTML`, async (visitor) => {
    const { page } = visitor;
    const today = (await page.locator("#title").textContent()) ?? "";
    await visitor.open(puzzle, MARKUP);
    await visitor.click("Share");
    await visitor.sees("#share-status", "It holds the puzzle");
    const link = await page.getByLabel("What to share").inputValue();
    await visitor.findsItAccessible();

    await visitor.click("Close");
    await visitor.resumes(today);
    await visitor.click("Games");
    await visitor.click("Delete");
    await visitor.click("Delete for good");
    await page.locator("#games-list li").nth(1).waitFor({ state: "detached" });
    await page.goto("about:blank");
    await page.goto(link);
    await visitor.sees("#title", MARKUP);
    await visitor.sees("#kicker", `${title} · ${size} × ${size}`);
    assert.equal(await page.title(), `${MARKUP} · Pencilmark`);
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal(page.url(), site.address);

    await page.evaluate("void (window.print = () => { window.printed = true; })");
    await visitor.click("Print");
    assert.equal(await page.evaluate("window.printed"), true);
    await page.emulateMedia({ media: "print" });
    assert(await page.locator("#picture").isVisible());
    assert.equal(await page.getByRole("button").count(), 0);
    assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);
  });
}

for (const sample of SAMPLES.filter(({ isShaded }) => !isShaded)) {
  visit(`${sample.kind}: pencil marks, by keys and by buttons`, async (visitor) => {
    const [cell, value] = firstMove(sample);
    await visitor.open(sample.puzzle);
    await visitor.cell(cell).click();
    await visitor.click("Centre");
    await visitor.click("3");
    await visitor.page.getByRole("button", { name: "Digit", exact: true }).press("Enter");
    await visitor.cell(cell).press("Control+Digit1");
    await visitor.cell(cell, "pencil marks 1 3").waitFor();
    await visitor.page.reload();
    await visitor.cell(cell, "pencil marks 1 3").press("Delete");
    await visitor.click("Pencil in every candidate");
    await visitor.cell(cell, `pencil marks [\\d ]*${value}`).waitFor();
  });
}

const DRAWN = [
  ["sudoku", "chains", ".link"],
  ["skyscrapers", "clues", ".sight"],
  ["hitori", "wall", ".wall"],
] as const;

for (const [kind, premise, shape] of DRAWN) {
  visit(`${kind}: a step is drawn with its ${premise}`, async (visitor) => {
    const puzzles = generate(kind, {
      level: kind === "sudoku" ? "extreme" : "hard",
      ...(kind === "hitori" && { technique: "no-split" }),
      seed: 2,
      count: 4,
    });
    const places = explainBatch(puzzles, { ladder: "modern" }).map((result) =>
      result.status === "unique"
        ? result.steps.findIndex(({ premises }) => premise in premises)
        : -1,
    );
    const index = Math.max(...places);
    const puzzle = puzzles[places.indexOf(index)];
    assert(puzzle && index >= 0, `no step has ${premise}`);
    await visitor.open(puzzle);
    await visitor.click("Explain");
    await visitor.page.getByRole("slider").fill(String(index));
    await visitor.sees("#step-number", `Step ${index + 1} of`);
    assert((await visitor.page.locator(`#picture ${shape}`).count()) > 0);
  });
}

visit("a puzzle can be pasted or dropped anywhere on the page", async (visitor) => {
  await visitor.hand("paste", "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1");
  await visitor.sees("#kicker", "Skyscrapers · 4 × 4");
  await visitor.hand("drop", "3 3 2 3 2 3 2 1 1 1 1", "a.puz");
  await visitor.sees("#kicker", "Hitori · 3 × 3");
});

visit("the arrow keys move, and two digits make one number", async (visitor) => {
  await visitor.order("sudoku", "16", "", "Empty board");
  await visitor.sees("#kicker", "16 × 16");
  await visitor.cell([1, 1]).focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft"]) await visitor.page.keyboard.press(key);
  await visitor.page.keyboard.type("12");
  await visitor.cell([2, 15], "given 12").waitFor();
  await visitor.click("Undo");
  await visitor.cell([2, 15], "(empty|candidates)").waitFor();
});

visit("long work shows progress and can be cancelled, and the game goes on", async (visitor) => {
  // The search for one takes far longer than this test, on any seed.
  await visitor.order("hitori", "100", "extreme");
  await visitor.page.getByRole("progressbar", { name: "Generating" }).waitFor();
  await visitor.click("Hint");
  await visitor.sees("#advice", "Look at");
  await visitor.click("Cancel");
  await visitor.page.getByRole("progressbar").waitFor({ state: "detached" });
  await visitor.click("Which technique?");
  await visitor.sees("#advice", /Technique:|steps, by/);
  await visitor.sees("#kicker", "9 × 9");
});

visit("what cannot be read or made is explained", async (visitor) => {
  await visitor.paste('{"kind":"sudoku","givens":[[0]],"cages":[]}');
  await visitor.sees("#open-error", "cages");
  await visitor.findsItAccessible();
  await visitor.click("Close");
  await visitor.order("skyscrapers", "40", "", "Empty board");
  await visitor.sees("#notice", "past the limit");
});

visit("a refusal offers its ways out as buttons", async (visitor) => {
  const { page } = visitor;
  await visitor.paste(MISTITLED);
  await visitor.sees("#open-error", /killer/i);
  await visitor.findsItAccessible();
  await visitor.click("It has no further rule");
  await visitor.sees("#kicker", "Sudoku · 4 × 4");

  await visitor.paste(`${".".repeat(81)}\n\n1 0 2\n2 1 0`);
  await visitor.sees("#pager", "of 2 (1 unreadable)");
  await page.getByRole("spinbutton").fill("2");
  await page.keyboard.press("Enter");
  await visitor.click("Read it as Hitori");
  await visitor.sees("#kicker", "Hitori · 2 × 3");
});
