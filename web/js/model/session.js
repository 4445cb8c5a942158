/** What the user is looking at, with undo and redo. */

/** @import { Board, Game } from "./board.js" */
/** @import { Place } from "./place.js" */

/** @typedef {"analyse" | "why" | "minimax" | "mouse" | "cat" | "puzzle"} MatchMode */
/** @typedef {MatchMode | "plan" | "race" | "play" | "check"} Mode */

/**
 * A hunt's plan as it was pasted, and how to read it.
 * @typedef {{text: string, label: string, xy: boolean, oneBased: boolean, reversed: boolean}} OwnPlan
 */

/**
 * Everything that a link holds.
 * @typedef {object} State
 * @property {Board} board
 * @property {Place[]} moves Played from the board, one piece at a time: each cat's in turn.
 * @property {Mode} mode
 * @property {string[]} searches The two that a hunt compares.
 * @property {OwnPlan} plan
 * @property {boolean} hints Whether to show what the solver knows.
 */

/**
 * Each game's modes, the usual one first.
 * @type {Record<Game, Mode[]>}
 */
export const MODES = {
  duel: ["analyse", "why", "minimax", "mouse", "cat", "puzzle"],
  hunt: ["plan", "race", "play", "check"],
  pursuit: ["analyse", "why", "mouse", "cat"],
};

const MAX_UNDO = 500;

/** @type {OwnPlan} */
export const NO_PLAN = { text: "", label: "", xy: false, oneBased: false, reversed: false };

/** @type {(board: Board) => State} */
export const startingState = (board) => ({
  board,
  moves: [],
  mode: MODES[board.game][0],
  searches: ["bfs", "astar:intercept"],
  plan: NO_PLAN,
  hints: true,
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

  /** Takes the last change back for good, as when a drag is called off. */
  retract() {
    this.#travel(this.#past, []);
  }

  /**
   * Goes to another state. Hints stay as they are, so that nothing gives a puzzle away.
   * @param {State} state
   */
  visit(state) {
    this.change({ ...state, hints: this.state.hints });
  }

  /**
   * Starts on another board, in the same mode if the game is the same. Not any board is a puzzle.
   * @param {Board} board
   */
  open(board) {
    const { mode, board: before } = this.state;
    if (board.game === before.game && mode !== "puzzle") this.change({ board, moves: [] });
    else this.visit(startingState(board));
  }

  /** @param {Place[]} places */
  play(places) {
    this.change({ moves: [...this.state.moves, ...places] });
  }

  restart() {
    this.change({ moves: [] });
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
    this.amend({ ...state, hints: this.state.hints });
  }
}
