/** Grades the user's own plan, and replays it up to where it fails. */

import { foul } from "../board/shapes.js";
import { withSettings } from "../model/games.js";
import { settingsIn } from "../model/json.js";
import { among, nearestInside } from "../model/place.js";
import { byId, find, html } from "../ui/dom.js";
import { titleOf } from "../ui/fields.js";
import { action, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { describe, listed } from "../ui/words.js";
import { check, costOf, replay } from "./answer.js";
import { editableStart, loadReplay, planRow, planRows } from "./replay.js";
import { piecesAfter } from "./scene.js";
import { describeCost, theMice } from "./wording.js";

/** @import { Board } from "../model/board.js" */
/** @import { OwnPlan } from "../model/session.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Checked, Grade } from "./answer.js" */

/** @type {(grade: Grade) => string} */
function describeBest({ best }) {
  if (best === undefined) return "The optimum was not found within the limits.";
  if (best === null) return "No plan wins on this board.";
  return `The optimum is ${describeCost({ moves: best.moves, cheese: best.cheese_eaten })}.`;
}

/** @type {(board: Board, checked: Checked) => Verdict} */
function verdictOn(board, { grade, played }) {
  if (grade.wins) {
    const cost = `It catches ${theMice(board)} in ${describeCost(costOf(played))}.`;
    if (grade.optimal) return { side: "cat", headline: "Your plan is optimal", explanation: cost };
    return {
      side: "cat",
      headline: "Your plan wins",
      explanation: `${cost} ${describeBest(grade)}`,
    };
  }
  if (grade.correct) {
    return { side: "mouse", headline: "You are right", explanation: describeBest(grade) };
  }
  if (grade.legal && grade.moves === null) {
    return { side: "cat", headline: "A plan does win", explanation: describeBest(grade) };
  }
  return {
    side: "mouse",
    headline: grade.legal ? "Your plan does not win" : "Your plan breaks a rule",
    explanation: describe(grade.problem ?? describeBest(grade)),
  };
}

/**
 * Crosses the cells that the cats tried and could not reach.
 * @type {(board: Board, checked: Checked, signal: AbortSignal) => Promise<SVGElement[]>}
 */
async function foulsIn(board, { played, bad }, signal) {
  if (!bad) return [];
  const { legal, ended } = await replay(
    board,
    played.flatMap(({ cats }) => cats),
    signal,
  );
  const cats = played.at(-1)?.cats ?? board.pieces.cat;
  return bad.flatMap((to, cat) =>
    !ended && among(legal[cat], to) ? [] : [foul(cats[cat], nearestInside(board, to))],
  );
}

/** @implements {Screen} */
export class CheckScreen {
  #bench;
  #text = find("plan-text", HTMLTextAreaElement);
  #xy = find("plan-xy", HTMLInputElement);
  #oneBased = find("plan-one-based", HTMLInputElement);
  /** @type {OwnPlan | null} The plan last checked. */ #checked = null;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    const submit = () => {
      const plan = {
        text: this.#text.value,
        xy: this.#xy.checked,
        oneBased: this.#oneBased.checked,
      };
      bench.session.change({ plan });
    };
    byId("check-plan").addEventListener("click", submit);
    for (const box of [this.#xy, this.#oneBased]) box.addEventListener("change", submit);
    this.#text.addEventListener("input", (event) => {
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") submit();
    });
  }

  editable() {
    return editableStart(this.#bench);
  }

  /** @param {boolean} [entering] */
  update(entering) {
    const bench = this.#bench;
    const { board, plan } = bench.session.state;
    const fresh = entering || plan !== this.#checked;
    if (plan !== this.#checked) this.#fill(plan);
    bench.views[0].show({ board, pieces: piecesAfter(board, []) });
    bench.activity.run(async (signal) => {
      if (plan.text.trim() === "") return this.#invite();
      const checked = await check(board, plan, signal);
      const { grade, played, forecast, bad } = checked;
      const fouls = await foulsIn(board, checked, signal);
      const rows = planRows(bench, played);
      const illegal = html("span", { class: "value illegal" }, "Illegal");
      if (bad) rows.push(planRow(bench, played.length + 1, bad, [illegal]));
      showVerdict(verdictOn(board, checked));
      showDetails(
        this.#otherReading(grade),
        rows.some(Boolean) && section("Your plan", null, ...rows),
        !grade.correct && played.length > 0 && remark(describeBest(grade)),
      );
      loadReplay(bench, played, { beyond: forecast, fouls });
      // After an edit the start stays on show, so that editing can go on.
      if (fresh) bench.transport.run();
    });
  }

  /** @param {OwnPlan} plan */
  #fill(plan) {
    this.#checked = plan;
    this.#text.value = plan.text;
    this.#xy.checked = plan.xy;
    this.#oneBased.checked = plan.oneBased;
  }

  #invite() {
    const explanation = "List the cats’ cells in order, or paste what your program prints.";
    showVerdict({ side: "cat", headline: "Check a plan of your own", explanation });
    showDetails();
  }

  /**
   * Offers the fewest changes under which a wrong plan is right.
   * @param {Grade} grade
   */
  #otherReading({ reading }) {
    if (!reading) return null;
    const { session } = this.#bench;
    const { planXy, planOneBased, ...rules } = reading;
    const changes = settingsIn(rules);
    const words = [
      ...Object.entries(changes).map(([name, value]) => `“${titleOf(name)}: ${value}”`),
      ...(planXy === undefined ? [] : [`the ${planXy ? "column" : "row"} first`]),
      ...(planOneBased === undefined ? [] : [`cells counted from ${planOneBased ? 1 : 0}`]),
    ];
    const adopt = () => {
      const { board, plan } = session.state;
      const [xy, oneBased] = [planXy ?? plan.xy, planOneBased ?? plan.oneBased].map(Boolean);
      session.change({
        board: withSettings(board, changes),
        moves: [],
        plan: { ...plan, xy, oneBased },
      });
    };
    return remark(`It is correct with ${listed(words)}.`, action("Read it that way", adopt));
  }
}
