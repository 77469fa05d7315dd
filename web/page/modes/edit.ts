// The setter's desk: typing in clues, and drawing constraints.

import type { Constraint, Puzzle, Tool } from "../../package/types.js";
import { type Scene, cellsUnder, edgeAt, sizeOf } from "../board/scene.js";
import { button, capitalised, element, find, html, setText } from "../dom.js";
import { call } from "../engine.js";
import type { State } from "../game/store.js";
import { isAt, named, oneTo, same } from "../grid.js";
import { isCancel, sentence } from "../status.js";
import { Drafts } from "./drafts.js";
import { type Mode, type Parts, Typist, isOtherPuzzle, numberOf, showKeys } from "./mode.js";
import { GESTURES, askedBy, constraintOf } from "./tools.js";

export class Edit implements Mode {
  #typist = new Typist();
  #title = find("edit-title", HTMLInputElement);
  #menu = find("tool", HTMLSelectElement);
  #number = find("tool-number", HTMLInputElement);
  #drafts: Drafts;
  /** What came of the latest action, in place of the advice. */
  #outcome = "";

  constructor(
    private parts: Parts,
    private tools: Tool[],
  ) {
    this.#drafts = new Drafts(parts, (outcome) => this.#say(outcome));
    this.#listTools();
    this.#title.onchange = () => {
      const id = this.#title.value.trim() || undefined;
      parts.store.change(({ game }) => ({ ...game, puzzle: { ...game.puzzle, id } }));
    };
    this.#menu.onchange = () => {
      this.#number.value = "";
      this.#say("");
    };
    element("tool-form").onsubmit = (event) => {
      event.preventDefault();
      this.#add();
    };
  }

  render(): Scene {
    const [{ game, layout }, tool] = [this.parts.store.state, this.#tool];
    const asked = tool && askedBy(tool);
    const keys = tool ? [...oneTo(9), 0] : oneTo(this.#highest);
    showKeys("edit-keys", keys, (index) => this.#type(keys[index] ?? 0, false));
    if (document.activeElement !== this.#title) this.#title.value = String(game.puzzle.id ?? "");
    element("tool-form").hidden = !this.tools.some(({ kinds }) => kinds.includes(game.puzzle.kind));
    element("tool-add").hidden = !tool;
    const name = capitalised(asked?.name ?? "number");
    Object.assign(this.#number, { hidden: !asked, placeholder: name, ariaLabel: name });
    setText("desk-note", this.#outcome || this.#advice);
    this.#listConstraints();
    const needsRim = tool?.gesture === "ray" || tool?.gesture === "slant";
    return {
      layout,
      needsRim,
      ...this.parts.verdict.evidence,
      candidates: this.#drafts.candidates,
    };
  }

  opened(): void {
    this.#menu.value = this.#number.value = "";
    this.#drafts.refresh();
  }

  changed(state: State, before: State): void {
    if (!isOtherPuzzle(state, before)) return;
    this.#outcome = "";
    this.#drafts.forget();
  }

  stroke(): void {
    const tool = this.#tool;
    if (tool?.gesture === "line" || tool?.gesture === "pair") this.#add();
  }

  /** A digit of the tool's number, or else the latest constraint or the clue in the picked places. */
  erase(): void {
    const [{ spots }, { markings = [] }] = [
      this.parts.board.selection,
      this.parts.store.state.layout,
    ];
    if (!this.#tool) this.#set(0);
    else if (this.#number.value) this.#number.value = this.#number.value.slice(0, -1);
    else {
      const isPicked = markings.map((marking) => {
        const badges = marking.symbols.flatMap((it) => ("at" in it ? [it.at] : []));
        return [...cellsUnder(marking), ...badges].some((it) =>
          spots.some((spot) => isAt(spot, it)),
        );
      });
      this.#remove(isPicked.lastIndexOf(true));
    }
  }

  press(event: KeyboardEvent): boolean {
    const number = event.ctrlKey || event.metaKey ? undefined : numberOf(event, this.#highest);
    if (number !== undefined) this.#type(number, true);
    else if (event.key === "Enter" && this.#tool) this.#add();
    else return false;
    return true;
  }

  get #tool(): Tool | undefined {
    const { kind } = this.parts.store.state.game.puzzle;
    return this.tools.find(({ name, kinds }) => name === this.#menu.value && kinds.includes(kind));
  }

  get #advice(): string {
    const tool = this.#tool;
    if (!tool) return "Pick a place and type its clue.";
    const [asked, start] = [askedBy(tool), GESTURES[tool.gesture][1]];
    if (tool.gesture === "line" || tool.gesture === "pair")
      return `${start}.${asked ? ` For another ${asked.name} than usual, type that first.` : ""}`;
    return `${start}.${asked ? ` Type the ${asked.name}.` : ""} Then press Add, or Enter.`;
  }

  /** Where the numbers are only labels, any single digit may be one, however small the board. */
  get #highest(): number {
    const { layout } = this.parts.store.state;
    return layout.entry === "digits" ? layout.highest : Math.max(9, ...sizeOf(layout));
  }

  #listTools(): void {
    const headingOf = ({ gesture }: Tool): string => GESTURES[gesture][0];
    for (const label of new Set(this.tools.map(headingOf))) {
      const alike = this.tools.filter((tool) => headingOf(tool) === label);
      this.#menu.append(
        html(
          "optgroup",
          { label },
          alike.map(({ name }) => new Option(name)),
        ),
      );
    }
  }

  #listConstraints(): void {
    const items = (this.parts.store.state.layout.markings ?? []).map(({ name, cells }, index) => {
      const words = `${name} ${named(cells)}`;
      const remover = button(["Remove"], () => this.#remove(index));
      remover.ariaLabel = `Remove ${words}`;
      return html("li", {}, [html("span", {}, [words]), remover]);
    });
    element("constraints").replaceChildren(...items);
  }

  #type(digit: number, mayJoin: boolean): void {
    if (!mayJoin) this.#typist.reset();
    const { number, amends } = this.#typist.type(
      digit,
      this.parts.board.selection.spots,
      this.#highest,
    );
    if (this.#tool) this.#number.value += this.#number.hidden ? "" : String(digit);
    else if (number <= this.#highest) this.#set(number, amends);
  }

  #set(number: number, amends = false): void {
    const { spots } = this.parts.board.selection;
    this.#edit(async ({ game: { puzzle }, layout }) => {
      for (const spot of spots) {
        const edge = edgeAt(layout, spot);
        if (!edge || layout.clues) puzzle = await call("withClue", [puzzle, edge ?? spot, number]);
      }
      return puzzle;
    }, amends);
  }

  #add(): void {
    const [tool, typed, { spots }] = [this.#tool, this.#number.value, this.parts.board.selection];
    if (!tool) return;
    this.#number.value = "";
    this.#edit(({ game: { puzzle }, layout }) => {
      const added = constraintOf(tool, spots, typed, sizeOf(layout)[0]);
      return withConstraints(puzzle, (all) => [...all.filter((it) => !same(it, added)), added]);
    });
  }

  #remove(index: number): void {
    this.#edit(({ game }) =>
      withConstraints(game.puzzle, (all) => all.filter((_, at) => at !== index)),
    );
  }

  #edit(change: (state: State) => Puzzle | Promise<Puzzle>, amends = false): void {
    this.parts.store.edit(change, amends).catch((error: unknown) => {
      if (!isCancel(error)) this.#say(sentence(error));
    });
  }

  #say(outcome: string): void {
    this.#outcome = outcome;
    this.parts.redraw();
  }
}

function withConstraints(puzzle: Puzzle, change: (all: Constraint[]) => Constraint[]): Puzzle {
  const all = ("constraints" in puzzle && puzzle.constraints) || [];
  return { ...puzzle, constraints: change(all) } as Puzzle;
}
