// Finding and making elements. Text only ever enters the page as text.

/** The element of index.html with this id. */
export function find<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export const element = (id: string): HTMLElement => find(id, HTMLElement);

type Attributes = Record<string, string | number>;

function fill<T extends Element>(made: T, attributes: Attributes, children: (Node | string)[]): T {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

export function html(
  tag: string,
  attributes: Attributes,
  children: (Node | string)[] = [],
): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(
  tag: string,
  attributes: Attributes,
  children: (Node | string)[] = [],
): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(children: (Node | string)[], onclick: () => void): HTMLElement {
  return Object.assign(html("button", { type: "button" }, children), { onclick });
}

/** Leaves text that is already there alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(button: Element, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function buttons(does: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-does=${does}]`)];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
