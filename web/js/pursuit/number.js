/** The fewest cats that can catch the mouse on a board, wherever the pieces now stand. */

import { ask } from "../api.js";
import { namesOf } from "../match/details.js";
import { placeCount, spotOf } from "../model/board.js";
import { mostPieces, withSettings } from "../model/games.js";
import { toJson } from "../model/json.js";
import { allDifferent, among, cellAt, gap, readingOrder } from "../model/place.js";
import { html } from "../ui/dom.js";
import { action, remark, section } from "../ui/panel.js";
import { counted } from "../ui/words.js";
import { toPlace } from "./places.js";

/** @import { Extra } from "../match/adviser.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { JsonPlace } from "./places.js" */

/** @typedef {{number: number, rounds: number, start: JsonPlace[]}} Found */
/** @typedef {{key: string, wanted: boolean, found?: Found, why?: string}} Enquiry */

/** On a board with more places than this, it waits to be asked for. */
const UNASKED_PLACES = 100;

/**
 * What the number depends on, so that moving pieces does not lose it.
 * @type {(board: Board) => string}
 */
const keyOf = ({ graph, cols, walls, settings }) =>
  JSON.stringify([graph?.neighbours ?? [cols, walls.join("")], { ...settings, "to-move": "" }]);

/**
 * The cats on their best start and to move, with no cheese, and the mouse well away from them.
 * @type {(board: Board, cats: Place[]) => Board | null}
 */
function startedFrom(board, cats) {
  if (cats.length > mostPieces("pursuit", "cat") || !(board.graph || allDifferent(cats)))
    return null;
  const places =
    board.graph?.layout.map((_, vertex) => [vertex]) ??
    [...board.walls].flatMap((wall, index) => (wall ? [] : [cellAt(board, index)]));
  /** @type {(place: Place) => number} */
  const room = (place) => {
    const beside = cats.some(([cat]) => board.graph?.neighbours[cat].includes(place[0]));
    const gaps = cats.map((cat) => gap(spotOf(board, cat), spotOf(board, place)));
    return beside ? 0 : Math.min(...gaps);
  };
  const [mouse] = places.filter((place) => !among(cats, place)).sort((a, b) => room(b) - room(a));
  const pieces = {
    mouse: [mouse],
    cat: board.graph ? cats : cats.toSorted(readingOrder),
    cheese: [],
  };
  return mouse ? withSettings({ ...board, pieces }, { "to-move": "cat" }) : null;
}

/** @implements {Extra} */
export class CatNumber {
  #session;
  /** @type {Enquiry} */ #latest = { key: "", wanted: false };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @type {Extra["find"]} */
  async find(board, signal) {
    const enquiry = this.#about(board);
    if (!enquiry.wanted || enquiry.found) return;
    enquiry.found = (await ask("pursuit", { ...toJson(board), want: "number" }, signal)).number;
  }

  /** @type {Extra["stop"]} */
  stop(why) {
    Object.assign(this.#latest, { wanted: false, why });
  }

  /** @type {Extra["section"]} */
  section(board, retry, idle) {
    const enquiry = this.#about(board);
    const { found, wanted, why } = enquiry;
    const title = "Fewest cats needed";
    if (found) {
      const figure = html("span", { class: "value cat" }, counted(found.number, "cat"));
      return section(title, figure, this.#account(board, found));
    }
    if (wanted && !idle) return section(title, null, remark("Working it out…"));
    const find = action("Find it", () => {
      enquiry.wanted = true;
      retry();
    });
    return section(title, null, remark(why ?? "This can be slow on a board this large.", find));
  }

  /** @param {Board} board */
  #about(board) {
    const key = keyOf(board);
    if (key !== this.#latest.key)
      this.#latest = { key, wanted: placeCount(board) <= UNASKED_PLACES };
    return this.#latest;
  }

  /**
   * @param {Board} board
   * @param {Found} found
   */
  #account(board, { number, rounds, start }) {
    const cats = start.map(toPlace);
    const next = startedFrom(board, cats);
    const who = number > 1 ? "they catch" : "it catches";
    const words =
      rounds === 0
        ? "They have to cover every place."
        : `From ${namesOf(board, cats)}, moving first, ${who} any mouse within ${counted(rounds, "round")}.`;
    return remark(words, next && action("Set it up", () => this.#session.open(next)));
  }
}
