/** What the user is looking at, with undo and redo. */

/** @import { Board, Game } from "./board.js" */
/** @import { Cell } from "./cell.js" */

/** @typedef {"analyse" | "mouse" | "cat" | "plan" | "race" | "play"} Mode */

/**
 * Everything that a link holds.
 * @typedef {object} State
 * @property {Board} board
 * @property {Cell[]} moves Played from the board. In a hunt, each cat's cell in turn.
 * @property {Mode} mode
 * @property {string[]} searches The two that a hunt compares.
 */

/**
 * Each game's modes, the usual one first.
 * @type {Record<Game, Mode[]>}
 */
export const MODES = { duel: ["analyse", "mouse", "cat"], hunt: ["plan", "race", "play"] };

const MAX_UNDO = 500;

/** @type {(board: Board) => State} */
export const startingState = (board) => ({
  board,
  moves: [],
  mode: MODES[board.game][0],
  searches: ["bfs", "astar:intercept"],
});

/** Fires "change" whenever its state does. */
export class Session extends EventTarget {
  /** @type {State[]} */ #past = [];
  /** @type {State[]} */ #future = [];

  /** @param {State} state */
  constructor(state) {
    super();
    this.state = state;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Makes a change that can be undone.
   * @param {Partial<State>} changes
   */
  change(changes) {
    this.#past = [...this.#past.slice(1 - MAX_UNDO), this.state];
    this.#future = [];
    this.amend(changes);
  }

  /**
   * Adds to the last change, so that a whole drag, or a move and its reply, is undone at once.
   * @param {Partial<State>} changes
   */
  amend(changes) {
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Starts on another board, in the same mode if the game is the same.
   * @param {Board} board
   */
  open(board) {
    this.change(board.game === this.state.board.game ? { board, moves: [] } : startingState(board));
  }

  /** @param {Cell[]} cells */
  play(cells) {
    this.change({ moves: [...this.state.moves, ...cells] });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.amend(state);
  }
}
