/** Grades the user's own plan, and replays it up to where it fails. */

import { foul } from "../board/shapes.js";
import { withSettings } from "../model/games.js";
import { settingsIn } from "../model/json.js";
import { among, nearestInside } from "../model/place.js";
import { byId, find, html } from "../ui/dom.js";
import { action, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { capitalised, describe } from "../ui/words.js";
import { check, replay } from "./answer.js";
import { editableStart, loadReplay, planRow, planRows } from "./replay.js";
import { piecesAfter } from "./scene.js";

/** @import { Board } from "../model/board.js" */
/** @import { OwnPlan } from "../model/session.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Checked } from "./answer.js" */

/** @type {(checked: Checked) => Verdict} */
const verdictOn = ({ grade, verdict, detail, best }) => ({
  side: grade.wins ? "cat" : "mouse",
  headline: capitalised(verdict),
  explanation: `${detail} ${best}`,
});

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
  #reversed = find("plan-reversed", HTMLInputElement);
  #label = find("plan-label", HTMLInputElement);
  /** @type {OwnPlan | null} The plan last checked. */ #checked = null;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    const submit = () => {
      const plan = {
        text: this.#text.value,
        label: this.#label.value.trim(),
        xy: this.#xy.checked,
        oneBased: this.#oneBased.checked,
        reversed: this.#reversed.checked,
      };
      bench.session.change({ plan });
    };
    byId("check-plan").addEventListener("click", submit);
    for (const field of [this.#xy, this.#oneBased, this.#reversed, this.#label]) {
      field.addEventListener("change", submit);
    }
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
      const { played, forecast, bad, warnings } = checked;
      const fouls = await foulsIn(board, checked, signal);
      const rows = planRows(bench, played);
      const illegal = html("span", { class: "value illegal" }, "Illegal");
      if (bad) rows.push(planRow(bench, played.length + 1, bad, [illegal]));
      showVerdict(verdictOn(checked));
      showDetails(
        ...warnings.map((warning) => remark(describe(warning))),
        this.#otherReading(checked),
        rows.some(Boolean) && section("Your plan", null, ...rows),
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
    this.#reversed.checked = plan.reversed;
    this.#label.value = plan.label;
  }

  #invite() {
    const explanation = "List the cats’ cells in order, or paste what your program prints.";
    showVerdict({ side: "cat", headline: "Check a plan of your own", explanation });
    showDetails();
  }

  /**
   * Offers the fewest changes under which a wrong plan is right.
   * @param {Checked} checked
   */
  #otherReading({ grade: { reading }, changes }) {
    if (!reading) return null;
    const { session } = this.#bench;
    const { planXy, planOneBased, planReversed, ...rules } = reading;
    const adopt = () => {
      const { board, plan } = session.state;
      session.change({
        board: withSettings(board, settingsIn(rules)),
        moves: [],
        plan: {
          ...plan,
          xy: Boolean(planXy ?? plan.xy),
          oneBased: Boolean(planOneBased ?? plan.oneBased),
          reversed: Boolean(planReversed ?? plan.reversed),
        },
      });
    };
    return remark(`It is correct if ${changes}.`, action("Read it that way", adopt));
  }
}
