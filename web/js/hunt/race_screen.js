/** Two searches side by side, replaying their expansions at the same rate. */

import { ask } from "../api.js";
import { byId, find, html } from "../ui/dom.js";
import { showDetails, showVerdict } from "../ui/panel.js";
import { grouped } from "../ui/words.js";
import { trace } from "./answer.js";
import { heatMap, mostVisits } from "./heat.js";
import { comparison, raceDetails } from "./race_details.js";
import { captureMarks, pathsOf, piecesAfter } from "./scene.js";
import { searchTitle } from "./search_title.js";

/** @import { Board } from "../model/board.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Traced } from "./answer.js" */
/** @import { Lane, Search } from "./race_details.js" */

/** @implements {Screen} */
export class RaceScreen {
  #bench;
  #selects = [0, 1].map((lane) => find(`search-${lane}`, HTMLSelectElement));
  /** @type {Search[]} */ #catalogue = [];
  /** @type {string[]} The searches last raced. */ #raced = [];

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    for (const select of this.#selects) {
      select.addEventListener("change", () => {
        bench.session.change({ searches: this.#selects.map(({ value }) => value) });
      });
    }
  }

  editable() {
    return this.#bench.session.state.board;
  }

  /** @param {boolean} [entering] */
  update(entering) {
    const { board, searches } = this.#bench.session.state;
    // An edit goes straight to the outcome, so that dragging a piece shows what it changes.
    const fresh = entering || searches !== this.#raced;
    this.#raced = searches;
    for (const [lane, view] of this.#bench.views.entries()) {
      view.show({ board, pieces: piecesAfter(board, []) });
      byId(`count-${lane}`).replaceChildren();
    }
    this.#bench.activity.run(async (signal) => {
      await this.#offerSearches(searches, signal);
      const runs = [];
      for (const search of searches) runs.push(await trace(board, search, signal));
      this.#present(board, runs);
      if (fresh) this.#bench.transport.run();
      else this.#bench.transport.seek(Infinity);
    });
  }

  /**
   * @param {string[]} chosen
   * @param {AbortSignal} signal
   */
  async #offerSearches(chosen, signal) {
    if (this.#catalogue.length === 0) this.#catalogue = await ask("searches", {}, signal);
    for (const [lane, select] of this.#selects.entries()) {
      // A link may use another name for a search, or one that there is not.
      const names = new Set([...this.#catalogue.map(({ name }) => name), chosen[lane]]);
      if (select.length !== names.size || select.value !== chosen[lane]) {
        select.replaceChildren(...[...names].map((name) => new Option(searchTitle(name), name)));
      }
      select.value = chosen[lane];
    }
  }

  /**
   * @param {Board} board
   * @param {Traced[]} runs
   */
  #present(board, runs) {
    const length = Math.max(...runs.map(({ expansions }) => expansions.length));
    const peak = Math.max(...runs.map(({ expansions }) => mostVisits(expansions)));
    showVerdict(comparison(runs));
    this.#bench.transport.load({
      length,
      // Slow enough at first to follow each node, and ever faster so that any race ends soon.
      pace: (step) => Math.max(3, step / 2.5),
      label: (step) => `Node ${grouped(step)} of ${grouped(length)}`,
      show: (step) => {
        const lanes = runs.map((run) => {
          // A search with more expansions than were recorded leaps to its total at the end.
          const total = Math.max(run.result.expanded, run.expansions.length);
          const done = step >= total || step === length;
          const expanded = done ? total : Math.min(step, run.expansions.length);
          return { run, done, expanded, seen: run.expansions.slice(0, step) };
        });
        for (const [index, lane] of lanes.entries()) this.#showLane(board, index, lane, peak);
        showDetails(...raceDetails(lanes, this.#catalogue));
      },
    });
  }

  /**
   * @param {Board} board
   * @param {number} index
   * @param {Lane} lane
   * @param {number} peak
   */
  #showLane(board, index, { run, done, expanded, seen }, peak) {
    const pieces = piecesAfter(board, []);
    const found = done && run.planned.length > 0;
    const drawings = [
      ...heatMap(board, seen, peak, !done),
      ...captureMarks(found ? run.planned : [], 0),
      ...pathsOf("mouse", pieces, found ? run.planned : run.forecast, 0),
      ...pathsOf("cat", pieces, found ? run.planned : [], 0),
    ];
    this.#bench.views[index].show({ board, pieces, drawings });
    byId(`count-${index}`).replaceChildren(
      done ? html("span", { class: "value" }, run.result.gave_up ? "Gave up" : "Done") : "",
      html("b", {}, grouped(expanded)),
      " expanded",
    );
  }
}
