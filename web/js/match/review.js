/** Tells whether the user's last turn made things worse, from who wins before it and after. */

import { startOf, turnsOf } from "./position.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { State } from "../model/session.js" */
/** @import { Outlook, Winner } from "./adviser.js" */

/** @type {(state: State) => import("./position.js").Turn | undefined} */
const lastOwnTurn = ({ board, moves, mode }) =>
  turnsOf(startOf(board), moves).findLast(({ side }) => mode === "analyse" || side === mode);

export class Review {
  /** @type {WeakMap<Board, Map<string, {winner: Winner, regret?: string}>>} By the moves played. */
  #known = new WeakMap();

  /**
   * @param {Board} board
   * @param {Place[]} moves
   * @param {Outlook} outlook
   */
  note(board, moves, { ended, winner = ended ?? undefined, regret }) {
    if (!winner) return;
    const known = this.#known.get(board) ?? new Map();
    this.#known.set(board, known.set(moves.join(" "), { winner, regret }));
  }

  /**
   * The moves to an earlier position whose winner is needed, and is not known.
   * @param {State} state
   */
  question(state) {
    const [turn, now] = [lastOwnTurn(state), this.#after(state.board, state.moves)];
    if (!turn || !now || now.winner === turn.side) return null;
    const earlier = state.moves.slice(0, turn.from);
    return this.#after(state.board, earlier) ? null : earlier;
  }

  /**
   * Empty if nothing was lost. The solver's replies never change who wins.
   * @param {State} state
   */
  complaint(state) {
    const { board, moves } = state;
    const [turn, now] = [lastOwnTurn(state), this.#after(board, moves)];
    const before = turn && this.#after(board, moves.slice(0, turn.from));
    if (!turn || !now || now.winner === before?.winner || now.winner === turn.side) return "";
    return before?.regret ?? "";
  }

  /**
   * @param {Board} board
   * @param {Place[]} moves
   */
  #after(board, moves) {
    return this.#known.get(board)?.get(moves.join(" "));
  }
}
