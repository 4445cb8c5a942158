/** A graph that is drawn from nothing. It is no game until it has room for a mouse and a cat. */

import { NEW_GRAPH } from "../examples.js";
import { missingKinds } from "../model/edits.js";
import { byId, onClick } from "../ui/dom.js";
import { showDetails, showVerdict } from "../ui/panel.js";
import { startOf } from "./position.js";
import { piecesAt } from "./scene.js";

/** @import { Screen, Workbench } from "../screen.js" */

/** The controls that need a game. */
const IDLE = ["match-mode", "settings", "deal", "show-export", "copy-link"];

const STEPS = [
  {
    headline: "Draw a graph",
    explanation: "Click or tap to add a vertex, or use the arrow keys and Enter.",
  },
  {
    headline: "Add a vertex for the cat",
    explanation: "Drag from the mouse’s vertex to join the two, or press Space at each end.",
  },
];

/** @implements {Screen} */
export class NewGraphScreen {
  #bench;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    onClick("new-graph", () => {
      bench.session.visit(NEW_GRAPH);
      bench.views[0].surface.focus({ preventScroll: true });
    });
    bench.session.addEventListener("change", () => {
      for (const id of IDLE) byId(id).inert = this.isNeeded;
    });
  }

  get isNeeded() {
    return missingKinds(this.editable()).length > 0;
  }

  editable() {
    return this.#bench.session.state.board;
  }

  update() {
    const board = this.editable();
    byId("tool").querySelector("input[value=edge]")?.dispatchEvent(new MouseEvent("click"));
    this.#bench.views[0].show({ board, pieces: piecesAt(board, startOf(board), true) });
    if (board.pieces.mouse.length === 0) scrollTo({ top: 0 });
    this.#bench.activity.run(async () => {
      showVerdict(STEPS[board.pieces.mouse.length]);
      showDetails();
    });
  }
}
