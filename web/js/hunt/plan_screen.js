/** Replays the best plan. */

import { inWords, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { counted, describe } from "../ui/words.js";
import { plan } from "./answer.js";
import { PlanList } from "./plan_list.js";
import { editableStart, loadReplay } from "./replay.js";
import { piecesAfter } from "./scene.js";
import { searchTitle } from "./search_title.js";

/** @import { Screen, Workbench } from "../screen.js" */

/** @implements {Screen} */
export class PlanScreen {
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  editable() {
    return editableStart(this.#bench);
  }

  update() {
    const bench = this.#bench;
    const { board } = bench.session.state;
    bench.views[0].show({ board, pieces: piecesAfter(board, []) });
    bench.activity.run(async (signal) => {
      const { result, planned, forecast, verdict } = await plan(board, [], signal);
      const won = result.winner === "cat";
      const list = new PlanList(bench.transport, planned);
      showVerdict({ side: result.winner, ...inWords(verdict) });
      showDetails(
        won
          ? section("The plan", null, list.element)
          : remark("With no plan to show, the cats stay where they are in the replay."),
        remark(
          result.gave_up
            ? describe(result.message)
            : `${searchTitle(result.search)} search expanded ${counted(result.expanded, "node")}.`,
        ),
      );
      loadReplay(bench, won ? planned : forecast, list, { catsRest: !won });
    });
  }
}
