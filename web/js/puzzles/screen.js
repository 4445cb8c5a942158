/** A duel as a puzzle: a right move is answered, and a wrong one is refuted and taken back. */

import { advise } from "../match/adviser.js";
import { plainMoves } from "../match/details.js";
import { after, startOf } from "../match/position.js";
import { playSoon, replyTo } from "../match/reply.js";
import { piecesAt, previewOf, routesAlong } from "../match/scene.js";
import { nameOf } from "../model/board.js";
import { startingState } from "../model/session.js";
import { byId, onClick } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { inWords, remark, showDetails, showVerdict } from "../ui/panel.js";
import { keepLegalMoves, LOCKED_BY_PLAY } from "../ui/playing.js";
import { levelAfter } from "../why/adviser.js";
import { Attempt } from "./attempt.js";
import { ladderSection } from "./details.js";
import { Ladders } from "./ladders.js";
import { refutationOf, scenesOf } from "./refutation.js";

/** @import { Piece } from "../board/pieces.js" */
/** @import { Scene } from "../board/view.js" */
/** @import { ValuedMove } from "../match/adviser.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Verdict } from "../ui/panel.js" */

/** @implements {Screen} */
export class PuzzleScreen {
  #bench;
  #ladders = new Ladders();
  /** @type {Attempt | null} At the present state, or null while that is being solved. */
  #attempt = null;
  /** @type {WeakSet<Board>} Those on which a hint was given or a wrong move made. */
  #aided = new WeakSet();
  /** Runs while a refutation is on the board. */
  #timer = 0;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    onClick("show-puzzles", () => this.#climbOn(this.#ladders.progress.ladder));
    bench.session.addEventListener("change", () => this.#stopRefuting());
  }

  get #state() {
    return this.#bench.session.state;
  }

  update() {
    const { session, activity, views } = this.#bench;
    const { board, moves } = this.#state;
    const position = after(startOf(board), moves);
    this.#attempt = null;
    views[0].show({ board, pieces: piecesAt(board, position, false) });
    activity.run(async (signal, answered) => {
      const outlook = await advise(board, moves, "analyse", signal);
      if (keepLegalMoves(session, outlook.refused)) return;
      this.#attempt = new Attempt(board, position, outlook);
      const catsTurn = outlook.winner === "mouse" && position.toMove === "cat";
      if (catsTurn) playSoon(session, replyTo(board, position, outlook) ?? []);
      this.#show();
      answered(notify);
      // A puzzle that came by a link, or a reload, can be played before its ladder is known.
      if (this.#ladders.boardsOf(this.#ladders.progress.ladder)) return;
      await this.#ladders.make(this.#ladders.progress.ladder, signal);
      if (!this.#timer) this.#show();
    });
  }

  editable() {
    return LOCKED_BY_PLAY;
  }

  /** @param {Piece} piece */
  plays(piece) {
    return piece.kind === "mouse";
  }

  /** @param {Place} place */
  choose(place) {
    const attempt = this.#attempt;
    if (this.#timer) return this.#show();
    if (!attempt?.open) return;
    const move = attempt.moveTo(place);
    // On a phone, the list of moves has the verdict scrolled under the board.
    if (move) scrollTo({ top: 0 });
    if (move?.tone === "mouse") this.#bench.session.play([place]);
    else if (move) this.#refute(attempt, move);
    else notify(`The mouse cannot go to ${nameOf(attempt.board, place)}. Its moves are marked.`);
  }

  /** @param {Place | null} place */
  hover(place) {
    const attempt = this.#attempt;
    if (!attempt || this.#timer) return;
    const line = place && attempt.moveTo(place) ? [place] : [];
    const moves = attempt.slips.get(String(place))?.line ?? line;
    this.#bench.views[0].preview(previewOf(attempt.board, attempt.position, moves));
  }

  /**
   * Work that leaves the verdict standing if it is stopped.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  #run(work) {
    this.#bench.activity.run((signal, answered) => {
      answered(notify);
      return work(signal);
    });
  }

  /**
   * @param {number} ladder
   * @param {number} [rung] By default the first that is unsolved.
   */
  #climb(ladder, rung) {
    this.#run(async (signal) => {
      const boards = await this.#ladders.make(ladder, signal);
      this.#open(ladder, boards[rung ?? this.#ladders.unsolvedAfter(ladder) ?? 0]);
    });
  }

  /**
   * Goes to the next puzzle that is unsolved, on this ladder or a later one.
   * @param {number} ladder
   * @param {number} [past] The rung to go on from.
   */
  #climbOn(ladder, past) {
    this.#run(async (signal) => {
      for (let [number, from] = [ladder, past]; ; [number, from] = [number + 1, undefined]) {
        const boards = await this.#ladders.make(number, signal);
        const rung = this.#ladders.unsolvedAfter(number, from);
        if (rung !== undefined) return this.#open(number, boards[rung]);
      }
    });
  }

  /**
   * @param {number} ladder
   * @param {Board} board
   */
  #open(ladder, board) {
    this.#ladders.progress.ladder = ladder;
    // A copy, since earlier hints do not count against a new try.
    this.#bench.session.visit({ ...startingState({ ...board }), mode: "puzzle" });
    scrollTo({ top: 0 });
  }

  /**
   * @param {Attempt} attempt
   * @param {ValuedMove} move
   */
  #refute(attempt, move) {
    const { board, position } = attempt;
    this.#aided.add(board);
    this.#run(async (signal) => {
      const outlook = await advise(board, [...this.#state.moves, move.to], "analyse", signal);
      const [line, verdict] = [refutationOf(board, position, move, outlook), outlook.verdict ?? ""];
      attempt.slip = { line, verdict };
      attempt.slips.set(String(move.to), attempt.slip);
      const alert = `${nameOf(board, move.to)} ${move.tone === "late" ? "is too slow" : "does not work"}.`;
      const actions = { "Take it back": () => this.#show() };
      showVerdict({ side: "cat", alert, ...inWords(verdict), actions });
      this.#playOut(scenesOf(board, position, line));
    });
  }

  /** @param {[Scene, number][]} scenes */
  #playOut([first, ...rest]) {
    if (!first) return this.#show();
    this.#bench.views[0].show(first[0]);
    this.#timer = setTimeout(() => this.#playOut(rest), first[1]);
  }

  #stopRefuting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {Attempt} attempt */
  #hint(attempt) {
    if (attempt !== this.#attempt || !attempt.open) return;
    this.#aided.add(attempt.board);
    this.#run(async (signal) => {
      attempt.revealed = attempt.clue !== "";
      attempt.clue ||= (
        await levelAfter(attempt.board, this.#state.moves, signal)
      ).branches[0].clue;
      attempt.slip = null;
      this.#show();
    });
  }

  #show() {
    this.#stopRefuting();
    const attempt = this.#attempt;
    if (!attempt) return;
    const { board, position, outlook } = attempt;
    const [ladders, solved] = [this.#ladders, outlook.ended === "mouse"];
    const { ladder = ladders.progress.ladder, rung } = ladders.find(board) ?? {};
    if (solved && rung !== undefined) {
      ladders.progress.record(ladder, rung, this.#aided.has(board) ? "solved" : "perfect");
    }
    this.#bench.views[0].show({
      board,
      pieces: piecesAt(board, position, Boolean(outlook.ended)),
      marks: attempt.marks(),
      drawings: solved ? routesAlong(board, startOf(board), this.#state.moves) : [],
    });
    this.#bench.views[0].followPlay();
    showVerdict(this.#verdict(attempt, () => this.#climbOn(ladder, rung)));
    /** @type {import("../match/details.js").Context} */
    const context = {
      board,
      position,
      preview: ([place]) => this.hover(place ?? null),
      play: ([place]) => this.choose(place),
    };
    showDetails(
      // The jumps are shown nowhere else, and a hint or a slip takes their place in the verdict.
      attempt.open && attempt.advice() !== attempt.rules() && remark(attempt.rules()),
      ladderSection(ladders, ladder, rung, this.#climb.bind(this)),
      attempt.open && plainMoves(context, outlook.legal),
    );
  }

  /**
   * @param {Attempt} attempt
   * @param {() => void} next
   * @returns {Verdict}
   */
  #verdict(attempt, next) {
    const { session } = this.#bench;
    const { ended, winner, verdict = "" } = attempt.outlook;
    const share = () => byId("copy-link").click();
    const why = () => session.change({ mode: "why", moves: [] });
    if (ended === "mouse") {
      return {
        side: "mouse",
        headline: this.#aided.has(attempt.board) ? "Solved!" : "Solved, with no slip!",
        explanation: verdict,
        actions: { "Next puzzle": next, "Why?": why, Share: share },
      };
    }
    if (winner !== "mouse") {
      const actions = { "Next puzzle": next, "Why?": why };
      return { side: "cat", alert: "This has no solution.", ...inWords(verdict), actions };
    }
    const hint = () => this.#hint(attempt);
    return {
      alert: !!attempt.slip && "Taken back. Try another move.",
      headline: attempt.goal(),
      explanation: attempt.advice(),
      actions: { [attempt.clue ? "Show the move" : "Hint"]: hint, Skip: next, Share: share },
    };
  }
}
