/** The winner's strategy as a tree of steps, which grows as the library is asked for each level. */

import { after, startOf } from "../match/position.js";

/** @import { ValuedMove } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Board, Side } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */

/**
 * One of the winner's moves, and the replies that it answers.
 * @typedef {object} Branch
 * @property {string} says
 * @property {string} clue What the move does, with no place named.
 * @property {string} prospect How the game goes on from there.
 * @property {ValuedMove["tone"]} tone
 * @property {boolean} opens Whether there is more to explain below it.
 * @property {boolean} main Whether its first line is the loser's best defence.
 * @property {Place[][]} lines Each reply followed by the answer, the most testing first.
 */

/**
 * What comes next in a position. It has a verdict if the game has ended, or is going round.
 * @typedef {{ended: Side | null, verdict?: string, branches: Branch[]}} Level
 */

/** @type {(index: number) => string} */
const letterAt = (index) =>
  (index < 26 ? "" : letterAt(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** A branch, with one of its lines played. */
export class Step {
  /** @type {Level | null} */ level = null;
  /** @type {Step[]} */ children = [];
  /** The index of the line that is played. */
  choice = 0;
  open = false;
  depth = 0;

  /**
   * @param {Board} board
   * @param {Place[]} before The moves up to its line.
   * @param {{parent: Step, branch: Branch, letter: string}} [origin] The root has none.
   */
  constructor(board, before, origin) {
    this.board = board;
    this.before = before;
    this.parent = origin?.parent;
    this.branch = origin?.branch;
    if (origin) this.depth = origin.parent.depth + 1;
    /** "3", or at a fork "3a" */
    this.name = `${this.depth}${origin?.letter ?? ""}`;
  }

  get line() {
    return this.branch?.lines[this.choice] ?? [];
  }

  get moves() {
    return [...this.before, ...this.line];
  }

  /** @returns {Position} */
  get position() {
    return after(startOf(this.board), this.moves);
  }

  get opens() {
    return this.branch?.opens ?? (!this.level || this.children.length > 0);
  }

  get expanded() {
    return this.open && this.children.length > 0;
  }

  /** The child with the loser's best defence. */
  get next() {
    return this.children.find(({ branch }) => branch?.main);
  }

  /** @param {Level} level */
  learn(level) {
    const { board, moves } = this;
    this.level = level;
    this.children = level.branches.map((branch, index, { length }) => {
      const letter = length > 1 ? letterAt(index) : "";
      return new Step(board, moves, { parent: this, branch, letter });
    });
  }

  /**
   * Plays another of its lines, below which all is new.
   * @param {number} choice
   */
  choose(choice) {
    if (choice !== this.choice) Object.assign(this, { choice, level: null, children: [] });
  }

  /**
   * The first turn of each of its lines: the reply, or the winner's move where it begins.
   * @returns {Place[][]}
   */
  firstTurns() {
    const position = after(startOf(this.board), this.before);
    return this.branch?.lines.map((line) => line.slice(0, position[position.toMove].length)) ?? [];
  }
}
