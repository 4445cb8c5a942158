/** The fewest cats that can catch the mouse on a board, wherever the pieces now stand. */

import { ask } from "../api.js";
import { placeCount, spotOf } from "../model/board.js";
import { mostPieces, withSettings } from "../model/games.js";
import { toJson } from "../model/json.js";
import { allDifferent, among, cellAt, gap, readingOrder } from "../model/place.js";
import { html } from "../ui/dom.js";
import { action, remark, section } from "../ui/panel.js";
import { counted } from "../ui/words.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */

/**
 * What `pursuit number` prints, and with `--json`.
 * A limit leaves no start, and perhaps no number.
 * @typedef {object} Found
 * @property {string} text
 * @property {{number: number | null, start: (Place | number | string)[] | null}} result
 */
/** @typedef {{key: string, wanted: boolean, found?: Found, why?: string}} Enquiry */

/** On a board with more places than this, it waits to be asked for. */
const UNASKED_PLACES = 100;

/**
 * What the number depends on, so that moving pieces does not lose it.
 * @type {(board: Board) => string}
 */
const keyOf = ({ graph, cols, walls, settings }) =>
  JSON.stringify([
    graph ? [graph.neighbours, graph.names] : [cols, walls.join("")],
    { ...settings, "to-move": "" },
  ]);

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

export class CatNumber {
  #session;
  /** @type {Enquiry} */ #latest = { key: "", wanted: false };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @type {(board: Board, signal: AbortSignal) => Promise<void>} */
  async find(board, signal) {
    const enquiry = this.#about(board);
    if (!enquiry.wanted || enquiry.found) return;
    enquiry.found = await ask("number", toJson(board), signal);
  }

  /** @param {string} why */
  stop(why) {
    Object.assign(this.#latest, { wanted: false, why });
  }

  /**
   * @param {Board} board
   * @param {() => void} retry
   * @param {boolean} idle Whether nothing will be found unasked.
   */
  section(board, retry, idle) {
    const enquiry = this.#about(board);
    const { found, wanted, why } = enquiry;
    const title = "Fewest cats needed";
    if (found) {
      const { number } = found.result;
      const figure = number ? html("span", { class: "value cat" }, counted(number, "cat")) : null;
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
  #account(board, { text, result }) {
    if (!result.start) return remark(text);
    const names = board.graph?.names ?? [];
    const cats = result.start.map((at) =>
      typeof at === "string" ? [names.indexOf(at)] : [at].flat(),
    );
    const next = startedFrom(board, cats);
    return remark(text, next && action("Set it up", () => this.#session.open(next)));
  }
}
