// New games: a generated puzzle, a position for practice, or an empty board.

import type { Catalogue, GenerateOptions, Kind, Level, Puzzle } from "../../package/types.js";
import type { App } from "../app.js";
import { capitalised, element, find } from "../dom.js";
import { call } from "../engine.js";
import { type Game, newGame } from "../game/game.js";
import { begun } from "../game/history.js";
import { gameOf, games } from "../game/library.js";
import { practice } from "../game/practice.js";
import { Dilemma, Job, attempt } from "../status.js";

const choice = (id: string): HTMLSelectElement => find(`new-${id}`, HTMLSelectElement);

export function offerNew(app: App, kinds: Kind[], { techniques, tools }: Catalogue): void {
  const [job, size] = [new Job(), find("new-size", HTMLInputElement)];
  const [kind, level, rule, technique] = [
    choice("kind"),
    choice("level"),
    choice("rule"),
    choice("technique"),
  ];
  /** Of a genre such as Killer: the kind that it belongs to, and its usual size. */
  const genre = (): DOMStringMap => kind.selectedOptions[0]?.dataset ?? {};

  function listChoices(): void {
    rule.disabled = !tools.some((tool) => tool.kinds.includes(kind.value as Kind));
    if (rule.disabled) rule.value = "";
    // All variants share the techniques of the Latin square.
    const taught = genre().kind || rule.value ? "latin" : kind.value;
    const own = techniques.filter((it) => it.kind === taught);
    technique.replaceChildren(
      new Option("Nothing", ""),
      ...own.map(({ name, title }) => new Option(title, name)),
    );
    level.disabled = false;
  }

  function sides(): [number, number] {
    const [rows = 0, columns = rows] = size.value.split(/[x×]/).map(Number);
    return [rows, columns];
  }

  async function deal(signal: AbortSignal): Promise<Game> {
    const [wanted, chosen] = [technique.value, kind.value as Kind];
    const aim = wanted ? { technique: wanted } : { level: (level.value || undefined) as Level };
    const order: GenerateOptions = { size: sides(), constraint: rule.value || undefined, ...aim };
    const make = async (): Promise<Game> => {
      const [made] = await call("generate", [chosen, order], signal);
      // A generated puzzle's id is its number, which would make a poor title.
      return newGame({ ...(made as Puzzle), id: undefined });
    };
    return wanted ? practice(make, wanted, signal) : make();
  }

  async function generate(): Promise<void> {
    if (kind.value === "latin" && !rule.value)
      throw new Error("a Latin square needs constraints. Under New, choose some to add");
    const asked = app.store.state;
    const kept = begun(await job.run("Generating", deal));
    const { id, past } = app.store.state;
    if (id === asked.id && past.length === asked.past.length) return app.open(kept);
    // The player has gone on meanwhile, and must not lose the board in the middle of a move.
    await games.set(kept.id, { ...kept, touched: asked.touched });
    const play = (): void => attempt(app.open(kept));
    throw new Dilemma("your new puzzle is ready, under Games", [["Play it now", play]]);
  }

  async function empty(): Promise<void> {
    const board = await call("empty", [(genre().kind ?? kind.value) as Kind, sides()]);
    await app.open(await gameOf(board), "edit");
  }

  kind.prepend(...kinds.map((name) => new Option(capitalised(name), name)));
  kind.selectedIndex = 0;
  listChoices();
  kind.onchange = () => {
    size.value = genre().size ?? size.value;
    listChoices();
  };
  rule.onchange = listChoices;
  technique.onchange = () => (level.disabled = technique.value !== "");
  element("new").onclick = () => find("new-dialog", HTMLDialogElement).showModal();
  element("new-form").onsubmit = ({ submitter }) =>
    attempt(submitter?.getAttribute("value") === "empty" ? empty() : generate());
}
