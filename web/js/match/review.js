/** Tells whether the user's last turn made things worse, from who wins before it and after. */

import { namesOf } from "./details.js";
import { startOf, turnsOf } from "./position.js";

/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */
/** @import { State } from "../model/session.js" */
/** @import { Winner } from "./adviser.js" */

/** @type {(state: State) => import("./position.js").Turn | undefined} */
const lastOwnTurn = ({ board, moves, mode }) =>
  turnsOf(startOf(board), moves).findLast(({ side }) => mode === "analyse" || side === mode);

export class Review {
  /** @type {WeakMap<Board, Map<string, Winner>>} By the moves played. */
  #winners = new WeakMap();

  /**
   * @param {Board} board
   * @param {Place[]} moves
   * @param {Winner | null | undefined} winner
   */
  note(board, moves, winner) {
    if (!winner) return;
    this.#winners.set(board, (this.#winners.get(board) ?? new Map()).set(moves.join(" "), winner));
  }

  /**
   * The moves to an earlier position whose winner is needed, and is not known.
   * @param {State} state
   */
  question(state) {
    const [turn, now] = [lastOwnTurn(state), this.#winner(state.board, state.moves)];
    if (!turn || !now || now === turn.side) return null;
    const earlier = state.moves.slice(0, turn.from);
    return this.#winner(state.board, earlier) ? null : earlier;
  }

  /**
   * Empty if nothing was lost. The solver's replies never change who wins.
   * @param {State} state
   */
  complaint(state) {
    const { board, moves } = state;
    const [turn, now] = [lastOwnTurn(state), this.#winner(board, moves)];
    const before = turn && this.#winner(board, moves.slice(0, turn.from));
    if (!turn || !now || now === before || now === turn.side) return "";
    const move = `The move to ${namesOf(board, turn.places)}`;
    if (before === turn.side) return `${move} threw the win away.`;
    return before === "standoff" ? `${move} gave up the standoff.` : "";
  }

  /**
   * @param {Board} board
   * @param {Place[]} moves
   */
  #winner(board, moves) {
    return this.#winners.get(board)?.get(moves.join(" "));
  }
}
