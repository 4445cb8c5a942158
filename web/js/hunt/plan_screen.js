/** Replays the best plan. */

import { byId, html } from "../ui/dom.js";
import { remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { counted } from "../ui/words.js";
import { eatenIn, plan } from "./answer.js";
import { pathsOf, piecesAfter, trails } from "./scene.js";
import { planVerdict, searchTitle, theMice } from "./wording.js";

/** @import { Board } from "../model/board.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Frame, Planned } from "./answer.js" */

const LONGEST_LISTED = 200;

/** @implements {Screen} */
export class PlanScreen {
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  editable() {
    return this.#bench.session.state.board;
  }

  update() {
    const board = this.editable();
    this.#bench.views[0].show({ board, pieces: piecesAfter(board, []) });
    this.#bench.activity.run(async (signal) => this.#present(board, await plan(board, [], signal)));
  }

  /**
   * @param {Board} board
   * @param {Planned} answer
   */
  #present(board, answer) {
    const { result, planned, forecast } = answer;
    const won = result.winner === "cat";
    const frames = won ? planned : forecast;
    showVerdict(planVerdict(board, answer));
    showDetails(
      won
        ? section("The plan", null, ...planned.slice(0, LONGEST_LISTED).map(this.#row, this))
        : remark(`With no plan to show, the replay follows ${theMice(board)} alone.`),
      remark(`${searchTitle(result.search)} search expanded ${counted(result.expanded, "node")}.`),
    );
    this.#bench.transport.load({
      length: frames.length,
      pace: () => Math.max(1.4, frames.length / 30),
      label: (step) => `Move ${step} of ${frames.length}`,
      show: (step) => {
        const pieces = piecesAfter(board, frames.slice(0, step));
        const drawings = [
          trails(board, frames.slice(0, step)),
          ...pathsOf("mouse", pieces, frames.slice(step), step),
          ...pathsOf("cat", pieces, planned.slice(step), step),
        ];
        this.#bench.views[0].show({ board, pieces, drawings });
        for (const [index, row] of byId("details").querySelectorAll(".row").entries()) {
          row.classList.toggle("current", index === step - 1);
        }
      },
    });
  }

  /**
   * @param {Frame} frame
   * @param {number} index
   */
  #row(frame, index) {
    const caught = frame.mice.filter((mouse) => mouse.caught).length;
    const eaten = eatenIn([frame]).length;
    /** @type {(style: string, count: number, event: string) => HTMLElement | false} */
    const value = (style, count, event) =>
      count > 0 && html("span", { class: `value ${style}` }, count > 1 && `${count} × `, event);
    return html(
      "button",
      { type: "button", class: "row", click: () => this.#bench.transport.seek(index + 1) },
      html("span", { class: "quiet ordinal" }, String(index + 1)),
      html("span", { class: "quiet" }, frame.cats.length > 1 ? "Cats to" : "Cat to"),
      html("b", {}, frame.cats.join(" · ")),
      value("cheese", eaten, "Cheese eaten"),
      value("cat", caught, "Caught"),
    );
  }
}
