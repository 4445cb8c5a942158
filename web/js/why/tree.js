/** The steps as a tree widget. It keeps the focus itself, and points to the step on show. */

import { sideName } from "../match/position.js";
import { configure, html, picture } from "../ui/dom.js";

/** @import { Step } from "./step.js" */

/**
 * Only a fork indents, so that a long forced line keeps its width.
 * @typedef {{step: Step, forks: number}} Row
 */

/** @type {(step: Step, forks?: number) => Row[]} */
function rowsFrom(step, forks = 0) {
  const below = step.expanded ? step.children : [];
  const indent = forks + (below.length > 1 ? 1 : 0);
  return [{ step, forks }, ...below.flatMap((child) => rowsFrom(child, indent))];
}

/** @type {(step: Step) => HTMLElement} */
function wordsOf({ board, branch, parent, position }) {
  if (!branch || !parent) {
    const turn = `Turn ${position.turns + 1}, with the ${sideName(board, position.toMove)} to move.`;
    return html("span", { class: "words" }, turn);
  }
  const [first, last] = [parent.position.turns + 1, position.turns];
  const turns = first === last ? `Turn ${first}` : `Turns ${first} and ${last}`;
  const news = branch.prospect === parent.branch?.prospect ? "" : ` · ${branch.prospect}`;
  return html("span", { class: "words" }, `${branch.says} `, html("small", {}, turns, news));
}

export class Tree {
  element = html("div", { class: "tree", role: "tree", tabindex: 0, "aria-label": "Strategy" });
  /** @type {Step[]} As listed. */ #steps = [];
  /** @type {Step | null} */ #selected = null;
  #select;
  #hover;

  /**
   * @param {(step: Step) => void} select Also called when a step has been opened or closed.
   * @param {(step: Step | null) => void} hover
   */
  constructor(select, hover) {
    this.#select = select;
    this.#hover = hover;
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#selected) return;
      const step = this.#press(event.key, this.#selected);
      if (!step) return;
      event.preventDefault();
      select(step);
    });
  }

  /**
   * @param {Step} root
   * @param {Step} selected
   */
  show(root, selected) {
    const rows = rowsFrom(root);
    this.#steps = rows.map(({ step }) => step);
    this.#selected = selected;
    this.element.replaceChildren(...rows.map((row, index) => this.#item(row, `step-${index}`)));
    configure(this.element, { "aria-activedescendant": `step-${this.#steps.indexOf(selected)}` });
  }

  /** Scrolls to the selected step, and to as many of its children as there is room for. */
  reveal() {
    const selected = this.#selected;
    for (const step of [selected?.expanded && selected.children.at(-1), selected]) {
      if (step)
        this.element.children[this.#steps.indexOf(step)].scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Step | undefined} step */
  highlight(step) {
    for (const [index, item] of [...this.element.children].entries()) {
      item.classList.toggle("current", this.#steps[index] === step);
    }
  }

  /**
   * @param {string} key
   * @param {Step} step
   * @returns {Step | undefined} The step to go to, if the key is the tree's.
   */
  #press(key, step) {
    const at = this.#steps.indexOf(step);
    switch (key) {
      case "ArrowDown":
        return this.#steps[at + 1] ?? step;
      case "ArrowUp":
        return this.#steps[at - 1] ?? step;
      case "Home":
        return this.#steps[0];
      case "End":
        return this.#steps.at(-1);
      case "ArrowRight":
        return step.expanded ? step.children[0] : Object.assign(step, { open: true });
      case "ArrowLeft":
        return step.expanded ? Object.assign(step, { open: false }) : (step.parent ?? step);
      case "Enter":
      case " ":
        return Object.assign(step, { open: !step.expanded });
    }
  }

  /**
   * A click opens a step. One on its arrow, or on the step that is on show, may also close it.
   * @param {Step} step
   * @param {Event} event
   */
  #click(step, { target }) {
    const onArrow = target instanceof Element && target.closest(".twisty");
    step.open = !(step.expanded && (onArrow || step === this.#selected));
    this.#select(step);
  }

  /**
   * @param {Row} row
   * @param {string} id
   */
  #item({ step, forks }, id) {
    const siblings = step.parent?.children ?? [step];
    const item = html(
      "div",
      {
        id,
        role: "treeitem",
        "aria-level": step.depth + 1,
        "aria-posinset": siblings.indexOf(step) + 1,
        "aria-setsize": siblings.length,
        "aria-selected": String(step === this.#selected),
        "aria-expanded": step.opens && String(step.expanded),
        click: (event) => this.#click(step, event),
        pointermove: () => this.#hover(step),
        pointerleave: () => this.#hover(null),
      },
      html("span", { class: "twisty" }, step.opens && picture("forward")),
      step.branch && html("b", { class: `step-name ${step.branch.tone}` }, `${step.name} `),
      wordsOf(step),
    );
    item.style.setProperty("--forks", String(forks));
    return item;
  }
}
