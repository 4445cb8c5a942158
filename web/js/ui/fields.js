/** A labelled control for a row of a game's table of settings. */

import { html } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Setting } from "../model/games.js" */

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {(value: string) => void} show
 */

/** @type {(name: string) => string} */
export const titleOf = (name) => capitalised(name.replaceAll("-", " "));

/**
 * What an empty field means: a number's one word, such as "none", or the usual shape.
 * @type {(setting: Setting) => string}
 */
const blankOf = ({ kind, values, default: usual }) => (kind === "shape" ? usual : values[0]) ?? "";

/** @type {(setting: Setting) => HTMLElement} */
function controlFor(setting) {
  const { kind, values, least, most } = setting;
  if (kind === "choice") return html("select", {}, ...values.map((value) => new Option(value)));
  const placeholder = blankOf(setting);
  if (kind === "shape") {
    const plain = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
    return html("input", { type: "text", list: "shapes", placeholder, ...plain });
  }
  const required = placeholder === "";
  return html("input", { type: "number", min: least, max: most, placeholder, required });
}

/**
 * @param {Setting} setting
 * @param {boolean} explained Whether its help is printed, and not left to a tooltip.
 * @param {(value: string, problem: string) => void} onChange
 * @returns {Field}
 */
export function fieldFor(setting, explained, onChange) {
  const control = /** @type {HTMLInputElement | HTMLSelectElement} */ (controlFor(setting));
  const [id, title, help] = [
    `setting-${setting.name}`,
    titleOf(setting.name),
    capitalised(setting.help),
  ];
  const blank = setting.kind === "choice" ? null : blankOf(setting);
  control.id = id;
  if (explained) control.setAttribute("aria-describedby", `${id}-help`);
  else control.title = help;
  let typing = false;
  control.addEventListener("input", () => {
    typing = true;
  });
  control.addEventListener("blur", () => {
    typing = false;
  });
  control.addEventListener("change", () => {
    typing = false;
    const { validationMessage: problem, value } = control;
    const text = setting.kind === "number" && value ? String(Number(value)) : value.trim();
    onChange(text || (blank ?? ""), problem && `${title}: ${problem}`);
  });
  const element = html(
    "div",
    { class: "field" },
    html("label", { for: id }, title),
    control,
    explained && html("small", { id: `${id}-help` }, help),
  );
  return {
    element,
    show(value) {
      if (!typing) control.value = value === blank ? "" : value;
      element.classList.toggle("changed", explained && value !== setting.default);
    },
  };
}
