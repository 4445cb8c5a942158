/** The duel: analysed freely, or played against the solver. */

import { ask } from "../api.js";
import { region } from "../board/shapes.js";
import { toJson } from "../model/board.js";
import { sameCell } from "../model/cell.js";
import { byId, chosen, html } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { action, remark, showDetails, showVerdict } from "../ui/panel.js";
import { counted } from "../ui/words.js";
import { after, startOf, valuedMoves, winnerAfter } from "./answer.js";
import { bestLine, groupedMoves, plainMoves } from "./details.js";
import { marksFor, piecesAt, previewOf, routesAlong } from "./scene.js";
import { ending, forecast, turnToMove } from "./wording.js";

/** @import { Piece } from "../board/shapes.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Cell } from "../model/cell.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { Answer } from "./answer.js" */

/** Past this many cells, the quick verdict is shown while the analysis is still running. */
const INSTANT_CELLS = 32 * 32;
/** Past this many, the analysis is too slow to run unasked. */
const ANALYSED_CELLS = 64 * 64;
/** Long enough to see one's own move land. */
const REPLY_MILLISECONDS = 400;

/** @implements {Screen} */
export class DuelScreen {
  #bench;
  /** @type {Answer | null} About the present state, or null while there is none. */
  #answer = null;
  /** @type {Board | null} A large board that the user has asked to have analysed. */
  #analysed = null;
  /** @type {WeakSet<Cell>} The moves played that threw a win away. */
  #blunders = new WeakSet();

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  get #state() {
    return this.#bench.session.state;
  }

  get #position() {
    return after(startOf(this.#state.board), this.#state.moves);
  }

  get #solverToMove() {
    return this.#state.mode !== "analyse" && this.#state.mode !== this.#position.toMove;
  }

  update() {
    const { board, moves } = this.#state;
    const cells = board.rows * board.cols;
    this.#answer = null;
    this.#drawBoard();
    this.#bench.activity.run(async (signal, answered) => {
      /** @param {"solution" | "analysis"} want */
      const show = async (want) => {
        this.#answer = await ask("duel", { ...toJson(board), played: moves, want }, signal);
        this.redraw();
        answered();
      };
      if (cells > INSTANT_CELLS) await show("solution");
      const needsMove = this.#solverToMove && !this.#answer?.result?.line;
      if (cells <= ANALYSED_CELLS || board === this.#analysed || needsMove) await show("analysis");
      if (this.#solverToMove) this.#reply();
    });
  }

  redraw() {
    this.#drawBoard();
    if (!this.#answer) return;
    showVerdict(this.#verdict(this.#answer));
    showDetails(this.#history(), this.#overlayKey(this.#answer), ...this.#lists(this.#answer));
  }

  /** Edits go on from the position on show, unless two pieces share a cell there. */
  editable() {
    const { board } = this.#state;
    const { mouse, cat, toMove } = this.#position;
    const [cheese] = board.pieces.cheese;
    if (sameCell(mouse, cat) || sameCell(mouse, cheese) || sameCell(cat, cheese)) return board;
    return { ...board, toMove, pieces: { ...board.pieces, mouse: [mouse], cat: [cat] } };
  }

  /** @param {Piece} piece */
  plays(piece) {
    return piece.kind === this.#state.mode;
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (!this.#answer?.legal || this.#solverToMove) return;
    if (this.#isLegal(cell)) this.#play([cell]);
    else notify(`The ${this.#position.toMove} cannot go to ${cell}. Its moves are marked.`);
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    const moves = cell && this.#isLegal(cell) ? [cell] : [];
    this.#preview(moves);
    for (const row of byId("details").querySelectorAll(".move")) {
      row.classList.toggle("current", row.getAttribute("data-cell") === String(moves[0]));
    }
  }

  /** @param {Cell} cell */
  #isLegal(cell) {
    return this.#answer?.legal?.some((legal) => sameCell(legal, cell)) ?? false;
  }

  /** @param {Cell[]} moves */
  #preview(moves) {
    this.#bench.views[0].preview(this.#answer ? previewOf(this.#position, moves) : []);
  }

  /** @param {Cell[]} moves */
  #play(moves) {
    if (!this.#answer || this.#solverToMove) return;
    const { toMove } = this.#position;
    const played = valuedMoves(this.#answer).find(({ to }) => sameCell(to, moves[0]));
    if (played && this.#answer.result?.winner === toMove && winnerAfter(played) !== toMove) {
      this.#blunders.add(moves[0]);
    }
    this.#bench.session.play(moves);
  }

  #reply() {
    const state = this.#state;
    const best = this.#answer?.result?.legal_moves?.[0] ?? this.#answer?.result?.line?.[0];
    if (!best) return;
    setTimeout(() => {
      if (this.#state === state) this.#bench.session.amend({ moves: [...state.moves, best.to] });
    }, REPLY_MILLISECONDS);
  }

  #drawBoard() {
    const { board } = this.#state;
    const [answer, position, hints] = [this.#answer, this.#position, this.#bench.hints()];
    const result = hints ? answer?.result : undefined;
    const overlay = chosen("overlay");
    const starts = overlay === "cat" ? result?.winning_cat_starts : result?.winning_mouse_starts;
    this.#bench.views[0].show({
      board,
      pieces: piecesAt(board, position, Boolean(answer?.ended)),
      marks: answer && !this.#solverToMove ? marksFor(answer, hints) : [],
      drawings: [
        ...(overlay && starts ? [region(board, starts, `starts ${overlay}`)] : []),
        ...routesAlong(position, result?.line?.map(({ to }) => to) ?? []),
      ],
    });
  }

  /** @param {Answer} answer */
  #verdict(answer) {
    const { board, moves } = this.#state;
    if (answer.ended) return ending(answer.ended, board, this.#position, moves.length);
    if (answer.result && this.#bench.hints())
      return forecast(answer, answer.result, this.#position);
    return turnToMove(this.#position, moves.length);
  }

  /** @param {Answer} answer */
  #overlayKey({ result }) {
    const side = chosen("overlay");
    if (!side || !result?.legal_moves || !this.#bench.hints()) return null;
    const [cells, other] = side === "cat" ? ["striped", "mouse"] : ["shaded", "cat"];
    return remark(`The ${side} wins from the ${cells} cells, with the ${other} where it is.`);
  }

  #history() {
    const { moves, mode } = this.#state;
    const recent = moves.slice(mode === "analyse" ? -1 : -2);
    const blunder = this.#bench.hints() && recent.find((move) => this.#blunders.has(move));
    return (
      moves.length > 0 &&
      remark(
        blunder
          ? html("strong", {}, `The move to ${blunder} threw the win away.`)
          : `${counted(moves.length, "turn")} played.`,
        action("Start again", () => this.#bench.session.change({ moves: [] })),
      )
    );
  }

  /** @param {Answer} answer */
  #lists(answer) {
    const { legal, result } = answer;
    if (!legal || !result) return [];
    if (this.#solverToMove) return [remark("The solver is moving…")];
    const position = this.#position;
    const actions = { preview: this.#preview.bind(this), play: this.#play.bind(this) };
    if (!this.#bench.hints()) return [plainMoves(position, legal, actions)];
    const line = result.line && bestLine(result.line, this.#state.moves.length, actions);
    if (result.legal_moves) return [groupedMoves(position, valuedMoves(answer), actions), line];
    const offer = remark(
      "Move values and overlays are slow on a board this large.",
      action("Analyse anyway", () => {
        this.#analysed = this.#state.board;
        this.update();
      }),
    );
    return [offer, line, plainMoves(position, legal, actions)];
  }
}
