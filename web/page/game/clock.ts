// The time spent on the game. It runs while the game is in view and not yet solved.

import { element, setText } from "../dom.js";
import { attempt } from "../status.js";
import { secondsOf, settings, times } from "./library.js";
import type { Store } from "./store.js";

/** Such as 4:07 or 1:04:07. */
export function spelledTime(seconds: number): string {
  const [minutes, two] = [
    Math.floor(seconds / 60),
    (it: number) => String(it % 60).padStart(2, "0"),
  ];
  const start = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(Math.floor(seconds))}`;
}

export function keepTime(store: Store): void {
  async function show(): Promise<void> {
    const isHidden = (await settings.get("hideClock")) === true;
    const time = spelledTime(await secondsOf(store.state.id));
    setText("clock", isHidden ? "Clock" : time);
    setText("finish-time", isHidden ? "" : ` in ${time}`);
    element("clock").title = isHidden ? "Show the clock" : "Hide the clock";
  }

  async function tick(): Promise<void> {
    const { id, position } = store.state;
    if (document.hidden || element("play").hidden || position.solved) return;
    if (document.querySelector("dialog[open]")) return;
    await times.set(id, (await secondsOf(id)) + 1);
    await show();
  }

  async function toggle(): Promise<void> {
    await settings.set("hideClock", !(await settings.get("hideClock")));
    await show();
  }

  setInterval(() => attempt(tick()), 1000);
  store.listen(() => attempt(show()));
  element("clock").onclick = () => attempt(toggle());
}
