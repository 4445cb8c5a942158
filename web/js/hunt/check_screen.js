/** Grades the user's own plan, and replays it up to where it fails. */

import { Refusal } from "../api.js";
import { foul } from "../board/shapes.js";
import { withSettings } from "../model/games.js";
import { settingsIn } from "../model/json.js";
import { among, nearestInside } from "../model/place.js";
import { find, html, onClick } from "../ui/dom.js";
import { action, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { capitalised, describe } from "../ui/words.js";
import { check, replay } from "./answer.js";
import { PlanList } from "./plan_list.js";
import { editableStart, loadReplay } from "./replay.js";
import { piecesAfter } from "./scene.js";

/** @import { Board } from "../model/board.js" */
/** @import { OwnPlan, State } from "../model/session.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Checked } from "./answer.js" */

/** @type {Verdict} */
const INVITATION = {
  side: "cat",
  headline: "Check a plan of your own",
  explanation: "List the cats’ cells in order, or paste what your program prints.",
};

/** @type {Verdict} */
const UNCHECKED = {
  side: "cat",
  headline: "Not checked yet",
  explanation: "Press Check when the plan is ready.",
};

/** @param {Verdict} verdict */
function showUngraded(verdict) {
  showVerdict(verdict);
  showDetails();
}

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
  /** @type {State | null} What the last keystroke left. A run of them is undone as one. */
  #typed = null;
  /** Whether the change in hand is a keystroke. */
  #typing = false;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    onClick("check-plan", () => this.#submit());
    for (const field of [this.#xy, this.#oneBased, this.#reversed, this.#label]) {
      field.addEventListener("change", () => this.#submit());
    }
    this.#label.addEventListener("input", () => this.#type());
    this.#text.addEventListener("input", (event) => {
      const isWhole = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
      if (isWhole) bench.session.change({ plan: this.#written });
      else this.#type();
    });
  }

  editable() {
    return editableStart(this.#bench);
  }

  /** @param {boolean} [entering] */
  update(entering) {
    const { session, views, activity } = this.#bench;
    const { board, plan } = session.state;
    const [typing, fresh] = [this.#typing, entering || plan !== this.#checked];
    if (!typing) this.#fill(plan);
    views[0].show({ board, pieces: piecesAfter(board, []) });
    activity.run(async (signal) => {
      if (plan.text.trim() === "") return showUngraded(INVITATION);
      if (typing) return showUngraded(UNCHECKED);
      try {
        await this.#present(board, await check(board, plan, signal), signal);
      } catch (error) {
        if (!(error instanceof Refusal) || error.gaveUp) throw error;
        return showUngraded({ headline: "No answer", explanation: describe(error) });
      }
      // After an edit the start stays on show, so that editing can go on.
      if (fresh) this.#bench.transport.run();
    });
  }

  /** @returns {OwnPlan} */
  get #written() {
    return {
      text: this.#text.value,
      label: this.#label.value.trim(),
      xy: this.#xy.checked,
      oneBased: this.#oneBased.checked,
      reversed: this.#reversed.checked,
    };
  }

  #submit() {
    const { session } = this.#bench;
    if (session.state === this.#typed) session.amend({ plan: this.#written });
    else session.change({ plan: this.#written });
  }

  /** The session has each keystroke, so that a link holds it and no older grade stays on show. */
  #type() {
    this.#typing = true;
    this.#submit();
    this.#typing = false;
    this.#typed = this.#bench.session.state;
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

  /** @type {(board: Board, checked: Checked, signal: AbortSignal) => Promise<void>} */
  async #present(board, checked, signal) {
    const { played, forecast, bad, warnings } = checked;
    const fouls = await foulsIn(board, checked, signal);
    const list = new PlanList(this.#bench.transport, played, bad);
    const notes = warnings.map((warning) => remark(describe(warning)));
    showVerdict(verdictOn(checked));
    showDetails(
      html("div", { class: "pinned" }, ...notes, this.#otherReading(checked)),
      (played.length > 0 || bad) && section("Your plan", null, list.element),
    );
    loadReplay(this.#bench, played, list, { beyond: forecast, fouls });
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
