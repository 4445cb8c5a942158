/** The fewest cats that can catch the mouse on a board, wherever the pieces now stand. */

import { ask } from "../api.js";
import { placeCount, spotOf } from "../model/board.js";
import { mostPieces, withProgress } from "../model/games.js";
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
 * @property {Result} result
 */

/**
 * @typedef {object} Result
 * @property {number | null} number
 * @property {number} [more_than]
 * @property {number | null} [at_most]
 * @property {(Place | number | string)[] | null} start
 */

/**
 * @typedef {object} Enquiry
 * @property {string} key
 * @property {"unasked" | "asked" | null} wanted How the work is to begin, if it is to.
 * @property {Found} [found]
 * @property {string} [why] What stopped it.
 * @property {boolean} [final] Whether it would stop there again.
 */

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
  return mouse ? withProgress({ ...board, pieces }, { "to-move": "cat" }) : null;
}

/** @type {(enquiry: Enquiry, idle: boolean) => boolean} */
const isDue = ({ found, wanted }, idle) => !found && (idle ? wanted === "asked" : wanted !== null);

/** @type {(result: Result) => string | null} */
function figureOf({ number, more_than: tooFew = 0, at_most: enough }) {
  if (number) return counted(number, "cat");
  return enough ? `${tooFew + 1} to ${counted(enough, "cat")}` : null;
}

export class CatNumber {
  #session;
  /** @type {Enquiry} */ #latest = { key: "", wanted: null };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   * @param {boolean} idle Whether nothing is to be found unasked.
   */
  async find(board, signal, idle) {
    const enquiry = this.#about(board);
    if (isDue(enquiry, idle)) enquiry.found = await ask("number", toJson(board), signal);
  }

  /**
   * @param {string} why
   * @param {boolean} final
   */
  stop(why, final) {
    Object.assign(this.#latest, { wanted: null, why, final });
  }

  /**
   * @param {Board} board
   * @param {() => void} retry
   * @param {boolean} idle
   */
  section(board, retry, idle) {
    const enquiry = this.#about(board);
    const figure = enquiry.found && figureOf(enquiry.found.result);
    return section(
      "Fewest cats needed",
      figure && html("span", { class: "value cat" }, figure),
      this.#progress(board, retry, idle),
      board.pieces.cheese.length > 0 &&
        remark("This ignores the cheese: the mouse only has to keep away from the cats."),
    );
  }

  /** @type {(board: Board, retry: () => void, idle: boolean) => HTMLElement} */
  #progress(board, retry, idle) {
    const enquiry = this.#about(board);
    if (enquiry.found) return this.#account(board, enquiry.found);
    if (isDue(enquiry, idle)) return remark("Working it out…");
    const find = action("Find it", () => {
      enquiry.wanted = "asked";
      retry();
    });
    return remark(enquiry.why ?? "This can be slow on a board this large.", !enquiry.final && find);
  }

  /** @param {Board} board */
  #about(board) {
    const key = keyOf(board);
    const wanted = placeCount(board) <= UNASKED_PLACES ? "unasked" : null;
    if (key !== this.#latest.key) this.#latest = { key, wanted };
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
