/** A duel or a pursuit: analysed freely, or played against the solver. */

import { region } from "../board/shapes.js";
import { nameOf, pieceName } from "../model/board.js";
import { among } from "../model/place.js";
import { byId, chosen } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { action, inWords, remark, showDetails, showVerdict } from "../ui/panel.js";
import { keepLegalMoves, LOCKED_BY_PLAY, waysOn } from "../ui/playing.js";
import { capitalised } from "../ui/words.js";
import { advise, depthsFor, verdictDepth } from "./adviser.js";
import { bestLine, groupedMoves, plainMoves } from "./details.js";
import { CatNumber } from "./number.js";
import { after, boardAfter, startOf } from "./position.js";
import { playSoon, replyTo } from "./reply.js";
import { Review } from "./review.js";
import { marksFor, piecesAt, previewOf, routesAlong } from "./scene.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Depth, Outlook } from "./adviser.js" */

/** @typedef {{depth: Depth, why: string, final: boolean}} Stop It is final if a retry must fail. */

/** @implements {Screen} */
export class MatchScreen {
  #bench;
  #number;
  #review = new Review();
  /** @type {Outlook | null} About the present state, or null while there is none. */
  #outlook = null;
  /** @type {Depth | null} The question in hand about the present position. */
  #asking = null;
  /** @type {WeakSet<Board>} Large boards that the user has asked to have analysed. */
  #requested = new WeakSet();
  /** @type {WeakMap<Board, Stop>} Work not to be begun again unasked. */
  #stopped = new WeakMap();

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#number = new CatNumber(bench.session);
  }

  get #state() {
    return this.#bench.session.state;
  }

  get #position() {
    return after(startOf(this.#state.board), this.#state.moves);
  }

  get #solversTurn() {
    return this.#state.mode !== "analyse" && this.#state.mode !== this.#position.toMove;
  }

  /** The solver's turn, if it knows one. */
  get #reply() {
    return this.#outlook && replyTo(this.#state.board, this.#position, this.#outlook);
  }

  /** A solver that was stopped leaves its move to the user. */
  get #solverMoves() {
    return this.#solversTurn && (this.#reply !== null || this.#asking !== null);
  }

  update() {
    this.#outlook = null;
    this.#drawBoard();
    this.#bench.activity.run(async (signal, answered) => {
      const { board, moves } = this.#state;
      for (let depth = this.#nextDepth(null); depth; depth = this.#nextDepth(depth)) {
        this.#asking = depth;
        const outlook = await advise(board, moves, depth, signal);
        if (keepLegalMoves(this.#bench.session, outlook.refused)) return;
        this.#outlook = outlook;
        this.#review.note(board, moves, outlook);
        this.#asking = this.#nextDepth(depth);
        this.redraw();
        answered((why, final) => this.#stop(why, final));
      }
      if (!this.#moveUnbidden()) await this.#finish(signal);
    });
  }

  redraw() {
    this.#drawBoard();
    const outlook = this.#outlook;
    if (!outlook) return;
    const { board, mode, hints } = this.#state;
    const alert = hints && this.#review.complaint(this.#state);
    showVerdict({ ...this.#verdict(outlook), alert });
    const idle = this.#stopped.has(board);
    const extra =
      hints && board.game === "pursuit" && this.#number.section(board, () => this.update(), idle);
    showDetails(this.#overlayKey(outlook), ...this.#lists(outlook), extra);
    if (mode !== "analyse") this.#bench.views[0].followPlay();
  }

  editable() {
    return this.#state.mode === "analyse" ? this.#onShow() : LOCKED_BY_PLAY;
  }

  reached() {
    const board = this.#onShow();
    return typeof board === "string" ? null : board;
  }

  /** @param {Piece} piece */
  plays(piece) {
    return piece.kind === this.#state.mode;
  }

  /** @param {Place} place */
  choose(place) {
    if (!this.#outlook || this.#outlook.ended || this.#solverMoves) return;
    if (among(this.#outlook.legal, place)) return this.#play([place]);
    const [{ board }, { toMove, next }] = [this.#state, this.#position];
    const mover = capitalised(pieceName(board, toMove, next));
    notify(`${mover} cannot go to ${nameOf(board, place)}. Its moves are marked.`);
  }

  /** @param {Place | null} place */
  hover(place) {
    const open = place && !this.#solverMoves && among(this.#outlook?.legal ?? [], place);
    this.#preview(open ? [place] : []);
    for (const row of byId("details").querySelectorAll(".move")) {
      row.classList.toggle("current", !!open && row.getAttribute("data-place") === String(place));
    }
  }

  #onShow() {
    const { board, moves } = this.#state;
    return boardAfter(board, moves, Boolean(this.#outlook?.ended));
  }

  /**
   * The next question to ask, each deeper than the last.
   * @param {Depth | null} done
   * @returns {Depth | null}
   */
  #nextDepth(done) {
    const { board } = this.#state;
    if (this.#outlook?.ended || done === "analyse") return null;
    const depths = depthsFor(board);
    const needed = this.#requested.has(board) || (this.#solversTurn && !this.#reply);
    const next = depths[done ? depths.indexOf(done) + 1 : 0] ?? (needed ? "analyse" : null);
    return done && next === this.#stopped.get(board)?.depth ? null : next;
  }

  /**
   * Plays the solver's turn, or a cat's only move in a turn that the user has begun.
   * @returns {boolean} Whether there is such a move.
   */
  #moveUnbidden() {
    const [legal, { next }] = [this.#outlook?.legal ?? [], this.#position];
    const places = this.#solversTurn ? this.#reply : next > 0 && legal.length === 1 && legal;
    if (places) playSoon(this.#bench.session, places, next > 0 ? 0 : undefined);
    return Boolean(places);
  }

  /**
   * The work that no move waits for.
   * @param {AbortSignal} signal
   */
  async #finish(signal) {
    const { board } = this.#state;
    const earlier = !this.#stopped.has(board) && this.#review.question(this.#state);
    if (earlier) {
      const outlook = await advise(board, earlier, verdictDepth(board), signal);
      this.#review.note(board, earlier, outlook);
      this.redraw();
    }
    if (board.game !== "pursuit") return;
    await this.#number.find(board, signal, this.#stopped.has(board));
    this.redraw();
  }

  /** @type {(why: string, final: boolean) => void} */
  #stop(why, final) {
    const { board } = this.#state;
    if (this.#asking) this.#stopped.set(board, { depth: this.#asking, why, final });
    else this.#number.stop(why, final);
    this.#asking = null;
    this.redraw();
  }

  #analyse() {
    this.#stopped.delete(this.#state.board);
    if (this.#outlook?.winner && !this.#solversTurn) this.#requested.add(this.#state.board);
    this.update();
  }

  /** @param {Place[]} moves */
  #preview(moves) {
    const { board } = this.#state;
    this.#bench.views[0].preview(this.#outlook ? previewOf(board, this.#position, moves) : []);
  }

  /** @param {Place[]} moves */
  #play(moves) {
    if (this.#outlook && !this.#solverMoves) this.#bench.session.play(moves);
  }

  #drawBoard() {
    const { board, hints } = this.#state;
    const [outlook, position] = [this.#outlook, this.#position];
    const known = hints ? outlook : null;
    const overlay = chosen("overlay");
    const starts = overlay && known?.starts?.[overlay === "cat" ? "cat" : "mouse"];
    this.#bench.views[0].show({
      board,
      pieces: piecesAt(board, position, Boolean(outlook?.ended)),
      marks: outlook && !this.#solverMoves ? marksFor(outlook, hints) : [],
      drawings: [
        ...(starts ? [region(board, starts, `starts ${overlay}`)] : []),
        ...routesAlong(board, position, known?.line ?? []),
      ],
    });
  }

  /**
   * @param {Outlook} outlook
   * @returns {Verdict}
   */
  #verdict({ ended, winner, verdict = "" }) {
    const [{ board, hints }, position] = [this.#state, this.#position];
    if (ended) return { side: ended, ...inWords(verdict), actions: waysOn(this.#bench) };
    if (winner && hints)
      return { side: winner === "standoff" ? null : winner, ...inWords(verdict) };
    const unsolved = this.#stopped.get(board)?.final
      ? "This board is too large to say who wins"
      : "Who wins is not known yet";
    const unknown = hints ? unsolved : "Hints are off, so who wins is for you to find out";
    return {
      side: position.toMove,
      headline: `${capitalised(pieceName(board, position.toMove, position.next))} to move`,
      explanation: `Turn ${position.turns + 1}. ${unknown}.`,
    };
  }

  /** @param {Outlook} outlook */
  #overlayKey({ starts }) {
    const side = chosen("overlay");
    if (!side || !starts || !this.#state.hints) return null;
    const [cells, other] = side === "cat" ? ["striped", "mouse"] : ["shaded", "cat"];
    return remark(`The ${side} wins from the ${cells} cells, with the ${other} where it is.`);
  }

  /** Why there are no move values, and the way to get them. */
  #shortfall() {
    if (this.#asking) return null;
    const { why, final } = this.#stopped.get(this.#state.board) ?? {};
    const analyse = !final && action(why ? "Try again" : "Analyse anyway", () => this.#analyse());
    if (this.#solversTurn) {
      const words = `${why} The solver has no move, but you can choose one for it.`;
      return remark(words, analyse);
    }
    if (!this.#state.hints) return null;
    const words = why ?? "Move values and overlays are slow on a board this large.";
    return remark(words, analyse);
  }

  /** @param {Outlook} outlook */
  #lists({ ended, legal, line, values }) {
    if (ended) return [];
    if (this.#solverMoves) return [remark("The solver is moving…")];
    const { board, hints } = this.#state;
    const [preview, play] = [this.#preview.bind(this), this.#play.bind(this)];
    const context = { board, position: this.#position, preview, play };
    const best = hints && line && line.length > 0 && bestLine(context, line);
    if (hints && values) return [groupedMoves(context, values), best];
    return [!values && this.#shortfall(), best, plainMoves(context, legal)];
  }
}
