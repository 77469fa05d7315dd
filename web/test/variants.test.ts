// Variants: drawn, played, explained and set.

import assert from "node:assert/strict";
import {
  type Cell,
  type Puzzle,
  catalogue,
  empty,
  explain,
  generate,
  layout,
  read,
} from "../lib/index.js";
import { askedBy, constraintOf } from "../page/modes/tools.js";
import { type Visitor, visit, visitTwice } from "./browser.js";
import { SMALL } from "./samples.js";

const verdictOf = (visitor: Visitor, text: string | RegExp): Promise<void> =>
  visitor.sees("#verdict", text);

visit("each tool makes a constraint that is drawn, or else listed in words", async (visitor) => {
  const strokes: Record<string, Cell[]> = {
    area: [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
    ],
    line: [
      [2, 2],
      [2, 3],
      [3, 4],
    ],
    pair: [
      [2, 2],
      [2, 3],
    ],
    ray: [[0, 2]],
    slant: [
      [1, 2],
      [2, 3],
    ],
    board: [],
  };
  for (const tool of catalogue().tools) {
    const constraint = constraintOf(tool, strokes[tool.gesture] ?? [], askedBy(tool) ? "3" : "", 6);
    const puzzle = {
      ...empty("sudoku", 6),
      constraints: [constraint],
      id: `The ${tool.name} tool`,
    } as Puzzle;
    const [marking] = layout(puzzle).markings ?? [];
    assert(marking && (marking.symbols.length > 0 || tool.gesture === "board"), tool.name);
    await visitor.hand("paste", JSON.stringify(puzzle));
    await visitor.sees("#title", String(puzzle.id));
    const shapes = visitor.page.locator(
      "#picture .figures :is(path:not([d='']), circle, rect, text)",
    );
    assert.equal((await shapes.count()) > 0, marking.symbols.length > 0, tool.name);
    assert.equal(
      await visitor.page.locator("#undrawn li").count(),
      marking.symbols.length > 0 ? 0 : 1,
    );
  }
});

visitTwice("a Calcudoku is generated, checked, hinted, explained and shared", async (visitor) => {
  await visitor.order("calcudoku", "4", "easy");
  await visitor.sees("#kicker", "Calcudoku · 4 × 4");
  await verdictOf(visitor, /One solution\. Easy/);

  const [puzzle] = generate("killer", { size: 4, seed: 1 });
  const explanation = puzzle && explain(puzzle, { ladder: "modern" });
  assert(puzzle && explanation?.status === "unique");
  const index = explanation.steps.findIndex(({ premises }) => premises.constraints);
  await visitor.open(puzzle);
  await visitor.click("Explain");
  await visitor.page.getByRole("slider").fill(String(index));
  await visitor.sees("#legend", "The constraint that is used");
  await visitor.click("Play");
  await visitor.followsHint();
  await visitor.counts(".entry", 1);

  const link = await visitor.shares("sudokupad");
  assert.match(link, /^https:\/\/sudokupad\.app\//);
  const [back] = read(link);
  assert(back && "kind" in back);
  assert.deepEqual(layout(back).markings?.length, layout(puzzle).markings?.length);

  await visitor.open(
    {
      ...SMALL,
      constraints: [
        {
          type: "greater",
          cells: [
            [4, 1],
            [4, 2],
          ],
        },
      ],
    },
    "Signed",
  );
  await visitor.enters([4, 1], 1);
  await visitor.enters([4, 2], 2);
  await visitor.sees("#advice", "is broken at r4c1 and r4c2");
  await visitor.counts(".broken", 2);
});

visitTwice("a setter draws by pointer and keys, and sees what is left", async (visitor) => {
  const { page } = visitor;
  const take = (tool: string): Promise<unknown> => page.getByLabel("Tool").selectOption(tool);
  await visitor.order("sudoku", "4", "", "Empty board");
  await verdictOf(visitor, "There are 288.");
  await visitor.cell([1, 1], "candidates 1 2 3 4").waitFor();

  await take("Thermometer");
  await visitor.drags([1, 1], [2, 2], [2, 3], [1, 4]);
  await visitor.cell([2, 3], "candidates 3, region 2, Thermometer").waitFor();

  await take("Killer cage");
  await visitor.cell([4, 1]).press("Shift+ArrowRight");
  for (const key of ["6", "Enter"]) await page.keyboard.press(key);
  await visitor.cell([4, 2], ".*Cage 6").waitFor();

  await take("Sandwich");
  await page.getByRole("gridcell", { name: "left clue 3:" }).click();
  await visitor.click("Add");
  await visitor.sees("#desk-note", "Type the sum first.");
  for (const label of ["9", "Add"]) await visitor.click(label);
  await page.getByRole("gridcell", { name: "left clue 3: Sandwich 9" }).waitFor();
  await verdictOf(visitor, "No solution");
  await visitor.click("Erase");
  await visitor.click("Remove Cage 6 r4c1 r4c2");
  await verdictOf(visitor, /There are 4\. Two of them differ/);
  await visitor.sees("#legend", "Differs between two solutions");

  await visitor.click("Repair");
  await verdictOf(visitor, /One solution\. \w+, rated/);
  await take("Givens");
  await visitor.enters([1, 1], 1);
  const givens = await page.locator("#picture .given").count();
  await visitor.click("Minimize");
  await page
    .locator("#picture .given")
    .nth(givens - 1)
    .waitFor({ state: "detached" });
  await verdictOf(visitor, "One solution");
});
