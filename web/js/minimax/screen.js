/** Steps through the textbook's memoised minimax on a small duel. */

import { ask } from "../api.js";
import { advise } from "../match/adviser.js";
import { after, boardAfter, startOf } from "../match/position.js";
import { piecesAt, routesAlong } from "../match/scene.js";
import { withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { byId, configure, onClick } from "../ui/dom.js";
import { inWords, remark, showDetails, showVerdict } from "../ui/panel.js";
import { keepLegalMoves } from "../ui/playing.js";
import { grouped } from "../ui/words.js";
import { callStack, tally } from "./details.js";
import { momentsOf, moveTo, stackOf } from "./run.js";

/** @import { BoardJson } from "../model/json.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Call, Moment, Reported } from "./run.js" */

/**
 * @typedef {{verdict: string, calls: Reported[], sentences: string[]}} Run
 * @typedef {{verdict: string, fittingLimit: number}} Overlong
 */

/** @type {BoardJson} The board of docs/lesson.md, with just the turns that the mouse needs. */
const SMALL_DUEL = {
  game: "duel",
  grid: ["...F", ".#.#", ".M.C"],
  catJump: 1,
  mouseJump: 2,
  turnLimit: 7,
};

const ABOUT =
  "Minimax tries each move in turn, and asks itself who wins after it. A memo keeps its results, " +
  "by position and turn.";

/**
 * The moment that each button goes on to, from the present one.
 * @type {Record<string, (moment: Moment, present: Moment) => boolean>}
 */
const STOPS = {
  "to-return": ({ call, returning }, present) =>
    returning && call === (present.returning ? present.call.caller : present.call),
  "to-ending": ({ call }) => call.from === "ending",
  "to-hit": ({ call }) => call.from === "memo",
};

/** @implements {Screen} */
export class MinimaxScreen {
  #bench;
  #ended = false;
  /** @type {Moment[]} */ #moments = [];
  #now = 0;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    for (const id of Object.keys(STOPS)) {
      onClick(id, () => bench.transport.seek(this.#nextStop(id) ?? this.#now));
    }
  }

  get #start() {
    const { board, moves } = this.#bench.session.state;
    return after(startOf(board), moves);
  }

  update() {
    const { session, activity, views } = this.#bench;
    const { board, moves } = session.state;
    [this.#moments, this.#now, this.#ended] = [[], 0, false];
    views[0].show({ board, pieces: piecesAt(board, this.#start, false) });
    this.#offerStops();
    activity.run(async (signal) => {
      const { refused, ended, verdict = "" } = await advise(board, moves, "moves", signal);
      if (keepLegalMoves(session, refused)) return;
      this.#ended = Boolean(ended);
      if (ended) {
        showVerdict({ side: ended, ...inWords(verdict) });
        return showDetails(remark("The game is over, so minimax has nothing to try."));
      }
      /** @type {Run | Overlong} */
      const answer = await ask("minimax", toJson(board, moves), signal);
      if ("calls" in answer) this.#load(answer);
      else this.#decline(answer);
    });
  }

  editable() {
    return this.#bench.transport.underWay
      ? "Go back to the first call to change the board."
      : this.#atStart();
  }

  reached() {
    const board = this.#atStart();
    return typeof board === "string" ? null : board;
  }

  #atStart() {
    const { board, moves } = this.#bench.session.state;
    return boardAfter(board, moves, this.#ended);
  }

  /** @param {Overlong} overlong */
  #decline({ verdict, fittingLimit }) {
    const { session } = this.#bench;
    const shorter = withSettings(session.state.board, { "turn-limit": String(fittingLimit) });
    const actions = {
      "Open a small duel": () => session.open(fromJson(SMALL_DUEL)),
      [`Set the turn limit to ${fittingLimit}`]: () => session.change({ board: shorter }),
    };
    showVerdict({ ...inWords(verdict), actions });
    showDetails(remark(ABOUT));
  }

  /** @param {Run} run */
  #load(run) {
    const moments = momentsOf(run.calls, this.#start.toMove);
    this.#moments = moments;
    this.#bench.transport.load({
      length: moments.length - 1,
      // Slow enough to read at first, and then fast enough to finish.
      pace: (step) => 1.2 + step / 20,
      label: (step) => `Step ${grouped(step + 1)} of ${grouped(moments.length)}`,
      show: (step) => this.#show(run, step),
    });
  }

  /**
   * @param {Run} run
   * @param {number} now
   */
  #show({ sentences, verdict }, now) {
    this.#now = now;
    const moment = this.#moments[now];
    const { call, returning } = moment;
    const { storedBy } = call;
    /** @param {number} index */
    const seek = (index) => this.#bench.transport.seek(index);
    const sentence = sentences[(returning ? call.returns : call.begins) ?? 0];
    showVerdict({
      side: returning ? call.winner : null,
      headline: `Call ${grouped(call.number)} ${returning ? "returns" : "begins"}`,
      explanation: returning && !call.caller ? `${sentence} ${verdict}` : sentence,
      actions: storedBy && { [`See call ${grouped(storedBy.number)}`]: () => seek(storedBy.last) },
    });
    showDetails(tally(moment), callStack(call, now, seek), now === 0 && remark(ABOUT));
    this.#draw(call);
    this.#offerStops();
  }

  /**
   * The moves down the stack, and those that the call has tried.
   * @param {Call} call
   */
  #draw(call) {
    const { board } = this.#bench.session.state;
    const moves = stackOf(call).slice(0, -1).reverse().map(moveTo);
    const returned = call.callees.filter(({ last }) => last <= this.#now);
    this.#bench.views[0].show({
      board,
      pieces: piecesAt(board, after(this.#start, moves), call.from !== "moves"),
      marks: returned.map((callee) => ({
        place: moveTo(callee),
        tone: callee.winner,
        label: callee.winner === call.toMove ? "✓" : "×",
        description: `${callee.winner} wins`,
      })),
      drawings: routesAlong(board, this.#start, moves),
    });
  }

  /** @param {string} id */
  #nextStop(id) {
    const present = this.#moments[this.#now];
    const index = this.#moments.findIndex((one, at) => at > this.#now && STOPS[id](one, present));
    return index < 0 ? null : index;
  }

  #offerStops() {
    for (const id of Object.keys(STOPS)) {
      configure(byId(id), { "aria-disabled": this.#nextStop(id) === null });
    }
  }
}
