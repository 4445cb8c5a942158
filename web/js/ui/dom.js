/** Small helpers for building the page. Text always goes in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * Sets attributes, and listens with any function: `{ click: handler }`.
 * @type {<T extends Element>(element: T, attributes: Attributes, children?: Child[]) => T}
 */
export function configure(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  configure(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  configure(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(name: string) => string} */
export const sprite = (name) => `#sprite-${name}`;

/** @type {(name: string, style?: "icon" | "figure") => SVGElement} */
export const picture = (name, style = "icon") =>
  svg("svg", { class: style, "aria-hidden": true }, svg("use", { href: sprite(name) }));

/** @type {<T extends Element>(id: string, type: new () => T) => T} */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(id, HTMLElement);

/** @type {(id: string, action: () => void) => void} */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/**
 * The chosen value in a group of radio buttons.
 * @type {(id: string) => string}
 */
export const chosen = (id) => byId(id).querySelector(":checked")?.getAttribute("value") ?? "";

/** @type {(id: string, value: string) => void} */
export function choose(id, value) {
  for (const input of byId(id).querySelectorAll("input")) input.checked = input.value === value;
}

/** @type {(id: string, action: (value: string) => void) => void} */
export const onChoice = (id, action) =>
  byId(id).addEventListener("change", () => action(chosen(id)));

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * For choices that set work going. The arrows pass over them, and Enter or Space takes one.
 * @type {typeof onChoice}
 */
export function onTab(id, action) {
  onChoice(id, action);
  byId(id).addEventListener("keydown", (event) => {
    const tabs = [...byId(id).querySelectorAll("input")].filter((tab) => !tab.closest("[hidden]"));
    const at = tabs.findIndex((tab) => tab.matches(":focus"));
    const step = ARROWS[event.key];
    if (event.key === "Enter") tabs[at]?.click();
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    tabs.at((at + step) % tabs.length)?.focus();
  });
}
