// Saved games and links. The samples must open in every release: never change them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Grid, Puzzle } from "../lib/index.js";
import { type Visitor, site, visit } from "./browser.js";

const SAVED_1 = `{"version":1,"puzzle":{"id":"Kept","kind":"sudoku","size":4,"givens":[[0,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]]},"entries":[[2,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]],"marks":[[[],[],[],[3,4]],[[],[],[],[]],[[],[],[],[]],[[],[],[],[]]]}`;
const EXPORTED_2 = `{"pencilmark":"games","version":2,"games":[{"version":2,"id":"1-2","revision":3,"touched":1798700000000,"game":{"puzzle":{"id":"Exported","kind":"sudoku","size":4,"givens":[[0,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]]},"entries":[[2,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]],"notes":[[{},{},{"corner":[4]},{"centre":[3,4],"colour":[2]}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]},"past":[{"cells":[[1,1,0,{"centre":[2,4]}]]}],"future":[],"seconds":3725}]}`;
const LINK_1 =
  "#v=1&p=eJwty7kNgDAQRNFeJt6EI3JKGYiAw4DFYeRdAkAURB00xoII52n-AdfAICvb-wJhcPM7edi4DuViAyuy2y1MSqjH1TLMAfELTB5TTBElBaHyIn5SSuhDpdG28kGk8H6C63r5K9XiPB91BCTh";

const store = (text: string): string =>
  `localStorage.setItem("pencilmark.game", ${JSON.stringify(text)})`;

visit("a saved game of version 1 opens", async (visitor) => {
  await visitor.page.evaluate(store(SAVED_1));
  await visitor.page.reload();
  await visitor.sees("#title", "Kept");
  await visitor.cell([1, 1], "2,").waitFor();
  await visitor.cell([1, 4], "pencil marks 3 4").waitFor();
});

visit("a link of version 1 opens, and the game before it is kept", async (visitor) => {
  await visitor.page.evaluate(store(SAVED_1));
  await visitor.page.goto("about:blank");
  await visitor.page.goto(site.address + LINK_1);
  await visitor.sees("#title", "Café");
  await visitor.page.getByRole("gridcell", { name: "left clue 1: 3" }).waitFor();
  await visitor.resumes("Kept");
  await visitor.cell([1, 4], "pencil marks 3 4").waitFor();
});

visit("exported games of version 2 open", async (visitor) => {
  await visitor.choose("games.json", EXPORTED_2);
  await visitor.sees("#games-list", "1:02:05");
  await visitor.click("Close");
  await visitor.resumes("Exported");
  await visitor.cell([1, 3], "corner marks 4").waitFor();
  await visitor.cell([1, 4], "pencil marks 3 4, coloured green").waitFor();
  await visitor.click("Undo");
  await visitor.cell([1, 1], "pencil marks 2 4").waitFor();
});

interface Stored {
  link: string;
  game: { puzzle: Puzzle; entries: Grid; marks: Grid<number[]> };
}

/** What the released page made of each stored record, after two moves. */
const STORED = readFileSync("../promises/stored/games.jsonl", "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line) as Stored);

async function holds(visitor: Visitor, puzzle: Puzzle): Promise<void> {
  await visitor.sees("#title", String(puzzle.id));
  assert.deepEqual(JSON.parse(await visitor.shares("json")), puzzle);
}

visit("the release's saved games open whole", async (visitor) => {
  assert.equal(STORED.length, 8);
  for (const { game } of STORED) {
    await visitor.page.evaluate(store(JSON.stringify(game)));
    await visitor.page.reload();
    await holds(visitor, game.puzzle);
    for (const [column, entry] of (game.entries[0] ?? []).entries()) {
      const marks = game.marks[0]?.[column] ?? [];
      const open = marks.length > 0 ? `pencil marks ${marks.join(" ")}` : "empty";
      const digit = entry > 0 ? `(given )?${entry}\\b` : open;
      const shade = `\\d+, ${["white", "shaded"][entry] ?? "undecided"}`;
      await visitor.cell([1, column + 1], game.puzzle.kind === "hitori" ? shade : digit).waitFor();
    }
  }
});

visit("the release's links open whole", async (visitor) => {
  assert.equal(STORED.length, 8);
  for (const { link, game } of STORED) {
    await visitor.page.goto(site.address + link);
    await holds(visitor, game.puzzle);
  }
});

visit("a damaged saved game gives a message, and no move overwrites it", async (visitor) => {
  const damaged = [
    SAVED_1.slice(0, 90),
    "null",
    SAVED_1.replace("[3,4]", "[3,7]"),
    SAVED_1.replace("[[2,1,0,0],", "["),
    SAVED_1.replace("marks", "mark"),
    SAVED_1.replace("sudoku", "kakuro"),
  ];
  const newer = SAVED_1.replace('"version":1', '"version":2');
  for (const text of [...damaged, newer]) {
    await visitor.page.evaluate(store(text));
    await visitor.page.reload();
    await visitor.sees(
      "#notice",
      text === newer ? "made by a newer Pencilmark" : "The saved game is damaged",
    );
    await visitor.click("Pencil in every candidate");
    await visitor.page.getByRole("gridcell", { name: "pencil marks" }).first().waitFor();
    await visitor.click("Start again");
    assert.equal(await visitor.page.evaluate(`localStorage.getItem("pencilmark.game")`), text);
  }
});

visit("a damaged link gives a message and leaves the game alone", async (visitor) => {
  const flipped = `${LINK_1.slice(0, 60)}${LINK_1[60] === "A" ? "B" : "A"}${LINK_1.slice(61)}`;
  const newer = LINK_1.replace("v=1", "v=2");
  for (const link of [LINK_1.slice(0, -8), flipped, "#v=1", "#v=1&p=%", "#nonsense", newer]) {
    await visitor.page.goto(site.address + link);
    await visitor.sees(
      "#notice",
      link === newer ? "made by a newer Pencilmark" : "This link is damaged",
    );
    await visitor.sees("#kicker", "Sudoku · 9 × 9");
    await visitor.click("Dismiss");
  }
});
