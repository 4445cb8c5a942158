/** The options that settle doubts about how to read boards, made from the library's table. */

import { ask } from "../api.js";
import { byId, find, html } from "./dom.js";
import { titleOf } from "./fields.js";
import { describe, listed } from "./words.js";

/** @typedef {{name: string, placeholder: string, help: string}} ReadingOption */
/** @typedef {{message: string, remedies: string[]}} Doubt */

/** @type {(option: ReadingOption) => HTMLElement} */
function fieldOf({ name, placeholder, help }) {
  const words = placeholder.split("|");
  const shared = { name, id: `reading-${name}`, "aria-describedby": `reading-${name}-help` };
  return html(
    "div",
    { class: "field" },
    html("label", { for: shared.id }, titleOf(name)),
    words.length > 1
      ? html("select", shared, ...["", ...words].map((word) => new Option(word)))
      : html("input", {
          ...shared,
          type: "text",
          placeholder,
          spellcheck: "false",
          autocapitalize: "off",
        }),
    html("small", { id: shared["aria-describedby"] }, help),
  );
}

export class ReadingForm {
  #form = find("reading-options", HTMLFormElement);

  /** @param {() => void} submit */
  constructor(submit) {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) submit();
    });
  }

  /** Makes the fields, the first time. */
  async prepare() {
    if (this.#form.length > 0) return;
    /** @type {ReadingOption[]} */
    const options = await ask("reading-options", {});
    if (this.#form.length === 0) this.#form.append(...options.map(fieldOf));
  }

  /** Those that are filled in. A space is a value too. */
  get given() {
    return [...new FormData(this.#form)].flatMap(([name, value]) =>
      value === "" ? [] : [[name, String(value)]],
    );
  }

  /** They are for one input, and must not bend the reading of the next. */
  clear() {
    this.#form.reset();
    byId("reading").removeAttribute("open");
  }

  /**
   * Words a doubt, and shows the fields that would settle it.
   * @param {Doubt} doubt
   */
  offer({ message, remedies }) {
    const names = remedies.filter((name) => this.#form.elements.namedItem(name));
    if (names.length === 0) return describe(message);
    byId("reading").setAttribute("open", "");
    return `${describe(message)} Set ${listed(names.map(titleOf), "disjunction")} below.`;
  }
}
