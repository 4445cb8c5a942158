/** Replays the best plan. */

import { remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { counted } from "../ui/words.js";
import { plan } from "./answer.js";
import { editableStart, loadReplay, planRows } from "./replay.js";
import { piecesAfter } from "./scene.js";
import { planVerdict, searchTitle, theMice } from "./wording.js";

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
      const answer = await plan(board, [], signal);
      const { result, planned, forecast } = answer;
      const won = result.winner === "cat";
      showVerdict(planVerdict(board, answer));
      showDetails(
        won
          ? section("The plan", null, ...planRows(bench, planned))
          : remark(`With no plan to show, the replay follows ${theMice(board)} alone.`),
        !result.gave_up &&
          remark(
            `${searchTitle(result.search)} search expanded ${counted(result.expanded, "node")}.`,
          ),
      );
      loadReplay(bench, won ? planned : forecast, { catsRest: !won });
    });
  }
}
