/** The call stack, and what minimax has met so far. */

import { html, picture } from "../ui/dom.js";
import { remark, section } from "../ui/panel.js";
import { counted, grouped } from "../ui/words.js";
import { moveTo, stackOf } from "./run.js";

/** @import { Call, Moment } from "./run.js" */

/** @typedef {(index: number) => void} Seek */

/** A stack may be a thousand calls deep. */
const DEEPEST_LISTED = 12;

const SOURCES = { ending: "ending", "turn-limit": "limit", memo: "memo", moves: "" };

/** @type {(moment: Moment) => HTMLElement} */
export function tally({ counts }) {
  const figures = {
    Calls: counts.begun,
    Endings: counts.ending,
    "Out of turns": counts["turn-limit"],
    "In the memo": counts.moves,
    "Memo hits": counts.memo,
  };
  const items = Object.entries(figures).map(([name, count]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, grouped(count))),
  );
  return html("dl", { class: "tally" }, ...items);
}

/**
 * A move that has been tried, or is being tried.
 * @type {(call: Call, now: number, seek: Seek) => HTMLElement}
 */
function tried(call, now, seek) {
  const done = call.last <= now;
  return html(
    "button",
    { type: "button", class: `chip ${done ? call.winner : "plain"}`, click: () => seek(call.last) },
    String(moveTo(call)),
    html("span", { class: "unseen" }, done ? ` ${call.winner} wins ` : " "),
    html("small", {}, done ? SOURCES[call.from] : "trying"),
  );
}

/** @type {(call: Call, now: number, seek: Seek) => HTMLElement} */
function frame(call, now, seek) {
  const begun = call.callees.filter(({ first }) => first <= now);
  return html(
    "li",
    {},
    html(
      "button",
      { type: "button", class: "row", click: () => seek(call.first) },
      picture(call.toMove, "figure"),
      html("b", {}, `Call ${grouped(call.number)} `),
      html("span", { class: "quiet" }, `mouse ${call.mouse} · cat ${call.cat} `),
      html("span", { class: "unseen" }, `${call.toMove} to move `),
      call.last === now && html("span", { class: `value ${call.winner}` }, `${call.winner} wins`),
    ),
    begun.length > 0 && html("div", { class: "chips" }, ...begun.map((c) => tried(c, now, seek))),
  );
}

/** @type {(call: Call, now: number, seek: Seek) => HTMLElement} */
export function callStack(call, now, seek) {
  const stack = stackOf(call);
  const unlisted = stack.length - DEEPEST_LISTED;
  const frames = stack.slice(0, DEEPEST_LISTED).map((waiting) => frame(waiting, now, seek));
  return section(
    "Call stack",
    html("span", { class: "quiet" }, `${grouped(stack.length)} deep`),
    html("ol", { class: "stack" }, ...frames),
    unlisted > 0 && remark(`And ${counted(unlisted, "call")} further out.`),
  );
}
