/** The user plays the cats, against the optimum. */

import { ghost, route } from "../board/shapes.js";
import { sameCell } from "../model/cell.js";
import { html } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { action, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { capitalised } from "../ui/words.js";
import { costOf, plan, replay, sameCost } from "./answer.js";
import { pathsOf, piecesAfter, trails } from "./scene.js";
import { describeCost, theMice } from "./wording.js";

/** @import { Mark, Piece } from "../board/shapes.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Answer, Cost, Planned } from "./answer.js" */

/**
 * What a whole game costs if it goes on as planned; null if the cats cannot win it.
 * @type {(answer: Planned) => Cost | null}
 */
const finalCost = ({ result, played, planned }) =>
  result.winner === "cat" ? costOf([...played, ...planned]) : null;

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

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  editable() {
    return this.#bench.session.state.board;
  }

  /** The cells chosen so far for the coming move: the cats go one by one, and then the mice. */
  get #chosen() {
    const { board, moves } = this.#bench.session.state;
    return moves.slice(moves.length - (moves.length % board.pieces.cat.length));
  }

  get #legal() {
    return this.#answer?.ended === null ? this.#answer.legal[this.#chosen.length] : [];
  }

  /** Null until it is known for certain. */
  get #optimum() {
    const optimum = this.#optima.get(this.editable());
    return optimum && !optimum.result.gave_up ? optimum : null;
  }

  update() {
    const { board, moves } = this.#bench.session.state;
    const [view] = this.#bench.views;
    const pieces = view.scene?.board === board ? view.scene.pieces : piecesAfter(board, []);
    view.show({ board, pieces });
    this.#answer = this.#onward = null;
    this.#bench.activity.run(async (signal, answered) => {
      this.#answer = await replay(board, moves, signal);
      this.redraw();
      answered();
      const optimum = this.#optima.get(board) ?? (await plan(board, [], signal));
      this.#optima.set(board, optimum);
      const onward = this.#answer.played.length > 0 ? await plan(board, moves, signal) : optimum;
      this.#onward = onward.result.gave_up ? null : onward;
      this.redraw();
    });
  }

  redraw() {
    const answer = this.#answer;
    if (!answer) return;
    const { board, moves } = this.#bench.session.state;
    const chosen = this.#chosen;
    const pieces = piecesAfter(board, answer.played);
    for (const cat of pieces.filter(({ kind }) => kind === "cat")) {
      cat.cell = chosen[cat.number] ?? cat.cell;
      if (cat.number === chosen.length && !answer.ended) cat.status = "active";
    }
    const drawings = [
      trails(board, answer.played),
      ...pathsOf("mouse", pieces, answer.forecast, answer.played.length),
    ];
    this.#bench.views[0].show({ board, pieces, drawings, marks: this.#marks() });
    showVerdict(answer.ended ? this.#ending(answer) : this.#prospects(answer));
    const restart = action("Start again", () => this.#bench.session.change({ moves: [] }));
    showDetails(this.#score(answer, moves.length > 0 && restart), this.#legend());
  }

  /** @param {Piece} piece */
  plays(piece) {
    return piece.kind === "cat";
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (this.#legal.some((legal) => sameCell(legal, cell))) this.#bench.session.play([cell]);
    else if (this.#legal.length > 0)
      notify(`The cat cannot leap to ${cell}. Its moves are marked.`);
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    const [view] = this.#bench.views;
    const cat = view.scene?.pieces.find(({ status }) => status === "active");
    const to = this.#legal.find((legal) => sameCell(legal, cell));
    view.preview(cat && to ? [route([cat.cell, to], "cat"), ghost("cat", to)] : []);
  }

  /** The next leap of a best plan, as long as the cats that have already gone kept to it. */
  get #hint() {
    const next = this.#bench.hints() ? this.#onward?.planned[0]?.cats : undefined;
    const chosen = this.#chosen;
    return chosen.every((cell, cat) => sameCell(cell, next?.[cat])) ? next?.[chosen.length] : null;
  }

  /** @returns {Mark[]} */
  #marks() {
    const hint = this.#hint;
    return this.#legal.map((cell) =>
      sameCell(cell, hint)
        ? { cell, tone: "cat", label: "★", description: "best move", best: true }
        : { cell, tone: "plain", description: "legal move" },
    );
  }

  #legend() {
    const hint = this.#hint;
    const paths = "The numbers show where each mouse will be after each move, if none is caught.";
    return (
      this.#legal.length > 0 && remark(paths, hint && ` The star, on ${hint}, is a best leap.`)
    );
  }

  /**
   * @param {Answer} answer
   * @param {HTMLElement | false} restart
   */
  #score({ played, ended }, restart) {
    const [onward, optimum] = [this.#onward, this.#optimum];
    const open = this.#bench.hints() || ended !== null;
    const heads = ["Cheese eaten", "Moves"].map((name) => html("th", { scope: "col" }, name));
    const table = html(
      "table",
      {},
      html("tr", {}, html("td"), ...heads),
      scoreRow("You", costOf(played)),
      open && !ended && onward && scoreRow("Best from here", finalCost(onward)),
      open && optimum && scoreRow("Optimum", finalCost(optimum)),
    );
    return section("Score", restart, table);
  }

  /**
   * @param {Answer} answer
   * @returns {Verdict}
   */
  #prospects({ played }) {
    const cats = this.editable().pieces.cat.length;
    const who = cats > 1 ? `cat ${this.#chosen.length + 1} of ${cats}` : "your cat";
    const headline = `Move ${played.length + 1}: ${who} to leap`;
    if (!this.#onward || !this.#optimum || !this.#bench.hints()) {
      return { side: "cat", headline, explanation: "Choose one of the marked cells." };
    }
    const [cost, best] = [finalCost(this.#onward), finalCost(this.#optimum)];
    let explanation = "No plan wins on this board.";
    if (best) explanation = "The win has been thrown away: no plan works from here.";
    if (best && cost) {
      explanation = sameCost(cost, best)
        ? `The optimum is within reach: ${describeCost(cost)}.`
        : `The optimum has slipped away. You can still win in ${describeCost(cost)}.`;
    }
    return { side: "cat", headline, explanation };
  }

  /**
   * @param {Answer} answer
   * @returns {Verdict}
   */
  #ending({ ended: side, played }) {
    const [cost, optimum] = [costOf(played), this.#optimum];
    const best = optimum && finalCost(optimum);
    const mice = theMice(this.editable());
    let comparison = optimum ? "No plan wins on this board." : "";
    if (best) comparison = `The optimum is ${describeCost(best)}.`;
    if (side === "mouse") {
      return { side, headline: `${capitalised(mice)} ate it all`, explanation: comparison };
    }
    if (best && sameCost(cost, best)) comparison = "That is the optimum.";
    const explanation = `It took ${describeCost(cost)}. ${comparison}`;
    return { side, headline: `You caught ${mice}`, explanation };
  }
}
