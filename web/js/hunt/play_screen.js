/** The user plays the cats, against the optimum. */

import { Refusal } from "../api.js";
import { ghost, route } from "../board/shapes.js";
import { activeIn } from "../board/view.js";
import { pieceName } from "../model/board.js";
import { among, samePlace } from "../model/place.js";
import { html } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { action, inWords, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { keepLegalMoves, LOCKED_BY_PLAY, waysOn } from "../ui/playing.js";
import { capitalised } from "../ui/words.js";
import { costOf, plan, replay, sameCost } from "./answer.js";
import { captureMarks, pathsOf, piecesAfter, trails } from "./scene.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Mark } from "../board/shapes.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Answer, Cost, Planned } from "./answer.js" */

/**
 * What a whole game costs if it goes on as planned; null if the cats cannot win it.
 * @type {(answer: Planned) => Cost | null}
 */
const finalCost = ({ result, played, planned }) =>
  result.winner === "cat" ? costOf([...played, ...planned]) : null;

/** @type {(answer: Planned) => Planned} */
function settled(answer) {
  const { gave_up, message } = answer.result;
  if (!gave_up) return answer;
  throw new Refusal({ error: { message: `The search gave up: ${message}` }, gave_up });
}

/** @type {(name: string, cost: Cost | null) => HTMLElement} */
const scoreRow = (name, cost) =>
  html(
    "tr",
    {},
    html("th", { scope: "row" }, name),
    ...(cost
      ? [cost.cheese, cost.moves].map((figure) => html("td", {}, String(figure)))
      : [html("td", { colspan: 2 }, "no win")]),
  );

/** @implements {Screen} */
export class PlayScreen {
  #bench;
  /** @type {Answer | null} */ #answer = null;
  /** @type {Planned | null} The best that can still be done. */ #onward = null;
  /** @type {WeakMap<Board, Planned>} The best from the start. */ #optima = new WeakMap();
  /** @type {WeakMap<Board, {why: string, final: boolean}>} Searches not to be begun unasked. */
  #stopped = new WeakMap();
  /** Whether too few of the cats have moved for the rest of the move to be planned. */
  #tooEarly = false;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  get #state() {
    return this.#bench.session.state;
  }

  /** The cells chosen so far for the coming move: the cats go one by one, and then the mice. */
  get #chosen() {
    const { board, moves } = this.#state;
    return moves.slice(moves.length - (moves.length % board.pieces.cat.length));
  }

  get #legal() {
    return this.#answer?.ended === null ? this.#answer.legal[this.#chosen.length] : [];
  }

  get #optimum() {
    return this.#optima.get(this.#state.board);
  }

  editable() {
    return LOCKED_BY_PLAY;
  }

  update() {
    const { board, moves } = this.#state;
    const [view] = this.#bench.views;
    const pieces = view.scene?.board === board ? view.scene.pieces : piecesAfter(board, []);
    view.show({ board, pieces });
    this.#answer = this.#onward = null;
    this.#tooEarly = false;
    this.#bench.activity.run(async (signal, answered) => {
      const answer = await replay(board, moves, signal);
      if (keepLegalMoves(this.#bench.session, answer.refused)) return;
      this.#answer = answer;
      this.redraw();
      answered((why, final) => {
        this.#stopped.set(board, { why, final });
        this.redraw();
      });
      if (!this.#stopped.has(board)) await this.#advise(answer, signal);
    });
  }

  redraw() {
    const answer = this.#answer;
    if (!answer) return;
    const [{ board }, { played, ended, forecast }, chosen] = [this.#state, answer, this.#chosen];
    const pieces = piecesAfter(board, played);
    for (const cat of pieces.filter(({ kind }) => kind === "cat")) {
      cat.place = chosen[cat.index] ?? cat.place;
      if (cat.index === chosen.length && !ended) cat.status = "active";
    }
    const drawings = [
      trails(board, played),
      ...captureMarks(played, played.length),
      ...pathsOf("mouse", pieces, forecast, played.length, this.#legal),
    ];
    this.#bench.views[0].show({ board, pieces, drawings, marks: this.#marks() });
    this.#bench.views[0].followPlay();
    showVerdict(ended ? this.#ending(answer) : this.#prospects(answer));
    showDetails(this.#score(answer), this.#shortfall(), this.#legend(), this.#captures(answer));
  }

  /** @param {Piece} piece */
  plays(piece) {
    return piece.kind === "cat";
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (among(this.#legal, cell)) return this.#bench.session.play([cell]);
    if (this.#legal.length === 0) return;
    const cat = capitalised(pieceName(this.#state.board, "cat", this.#chosen.length));
    notify(`${cat} cannot go to ${cell}. Its moves are marked.`);
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    const [view] = this.#bench.views;
    const cat = activeIn(view.scene);
    const open = cat && cell && among(this.#legal, cell);
    view.preview(open ? [route([cat.place, cell], "cat"), ghost("cat", cell)] : []);
  }

  /**
   * Finds the optimum, and the best that can still be done.
   * @param {Answer} answer
   * @param {AbortSignal} signal
   */
  async #advise({ ended }, signal) {
    const { board, moves } = this.#state;
    const optimum = this.#optimum ?? settled(await plan(board, [], signal));
    this.#optima.set(board, optimum);
    if (!ended) {
      const onward = moves.length > 0 ? await plan(board, moves, signal) : optimum;
      // With many cats still to go there are too many ways to finish the move, but not for long.
      this.#tooEarly = onward.result.gave_up === "nodes" && this.#chosen.length > 0;
      this.#onward = this.#tooEarly ? null : settled(onward);
    }
    this.redraw();
  }

  get #hint() {
    return this.#state.hints ? this.#onward?.planned[0]?.cats[this.#chosen.length] : undefined;
  }

  /** @returns {Mark[]} */
  #marks() {
    return this.#legal.map((place) =>
      samePlace(place, this.#hint)
        ? { place, tone: "cat", label: "★", description: "best move", best: true }
        : { place, tone: "plain", description: "legal move" },
    );
  }

  #legend() {
    const hint = this.#hint;
    const paths =
      "The numbered path shows where a mouse will be after each move, if none is caught.";
    return (
      this.#legal.length > 0 && remark(paths, hint && ` The star, on ${hint}, is a best move.`)
    );
  }

  #shortfall() {
    const { board, hints } = this.#state;
    if (this.#tooEarly) return hints && remark("Hints come back when more of the cats have moved.");
    const retry = () => {
      this.#stopped.delete(board);
      this.update();
    };
    const { why, final } = this.#stopped.get(board) ?? {};
    return why && remark(`There are no hints. ${why}`, !final && action("Try again", retry));
  }

  /** @param {Answer} answer */
  #captures({ played }) {
    const lines = played.flatMap(({ captures = [] }, move) =>
      captures.map((told) => html("p", {}, `Move ${move + 1}: ${told}.`)),
    );
    return lines.length > 0 && section("Captures", null, ...lines);
  }

  /** @param {Answer} answer */
  #score({ played, ended }) {
    const [onward, optimum] = [this.#onward, this.#optimum];
    const open = this.#state.hints || ended !== null;
    const heads = ["Cheese eaten", "Moves"].map((name) => html("th", { scope: "col" }, name));
    const table = html(
      "table",
      {},
      html("tr", {}, html("td"), ...heads),
      scoreRow("You", costOf(played)),
      open && onward && scoreRow("Best from here", finalCost(onward)),
      open && optimum && scoreRow("Optimum", finalCost(optimum)),
    );
    return section("Score", null, table);
  }

  /**
   * @param {Answer} answer
   * @returns {Verdict}
   */
  #prospects({ played }) {
    const cats = this.#state.board.pieces.cat.length;
    const who = cats > 1 ? `cat ${this.#chosen.length + 1} of ${cats}` : "your cat";
    /** @type {Verdict} */
    const verdict = {
      side: "cat",
      headline: `Move ${played.length + 1}: ${who} to go`,
      explanation: "Choose one of the marked cells.",
    };
    if (!this.#onward || !this.#optimum || !this.#state.hints) return verdict;
    const [cost, best] = [finalCost(this.#onward), finalCost(this.#optimum)];
    if (!best) return { ...verdict, explanation: this.#optimum.best };
    if (!cost) {
      const alert = "The win has been thrown away.";
      return { ...verdict, alert, explanation: this.#onward.verdict };
    }
    if (sameCost(cost, best)) {
      return { ...verdict, explanation: `The optimum is within reach: ${this.#onward.cost}.` };
    }
    const explanation = `You can still win in ${this.#onward.cost}.`;
    return { ...verdict, alert: "The optimum has slipped away.", explanation };
  }

  /**
   * @param {Answer} answer
   * @returns {Verdict}
   */
  #ending({ ended: side, ending = "" }) {
    const words = inWords(`${ending} ${this.#optimum?.best ?? ""}`);
    return { side, ...words, actions: waysOn(this.#bench) };
  }
}
