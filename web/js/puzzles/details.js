/** A ladder's rungs, each with how the user did. */

import { html, picture } from "../ui/dom.js";
import { section } from "../ui/panel.js";

/** @import { Ladders } from "./ladders.js" */

/** @typedef {(ladder: number, rung?: number) => void} Climb With no rung, to the first unsolved. */

const RESULTS = {
  solved: { icon: "tick", words: "solved" },
  perfect: { icon: "star", words: "solved with no hint or wrong move" },
};

/** @type {(icon: string, label: string, click: (() => void) | false) => HTMLElement} */
const arrow = (icon, label, click) =>
  html(
    "button",
    { type: "button", class: "square", click, disabled: !click },
    picture(icon),
    html("span", { class: "unseen" }, label),
  );

/** @type {(ladders: Ladders, ladder: number, present: number | undefined, climb: Climb) => HTMLElement | null} */
export function ladderSection(ladders, ladder, present, climb) {
  const results = ladders.boardsOf(ladder)?.map((_, at) => ladders.progress.resultAt(ladder, at));
  if (!results) return null;
  const rungs = results.map((result, rung) => {
    const title = `Puzzle ${rung + 1}${result ? `, ${RESULTS[result].words}` : ""}`;
    const current = rung === present && "step";
    const click = () => climb(ladder, rung);
    return html(
      "button",
      { type: "button", class: result, title, "aria-label": title, "aria-current": current, click },
      String(rung + 1),
      result && picture(RESULTS[result].icon),
    );
  });
  const aside = html(
    "div",
    { class: "ladders" },
    html(
      "span",
      { class: "quiet" },
      `${results.filter(Boolean).length} of ${results.length} solved`,
    ),
    arrow("back", "Previous ladder", ladder > 1 && (() => climb(ladder - 1))),
    arrow("forward", "Next ladder", () => climb(ladder + 1)),
  );
  return section(`Ladder ${ladder}`, aside, html("div", { class: "rungs" }, ...rungs));
}
