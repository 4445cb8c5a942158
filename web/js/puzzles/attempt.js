/** What has been tried and told at one of the mouse's turns in a puzzle. */

import { turnsLeft } from "../match/position.js";
import { nameOf } from "../model/board.js";
import { inForce } from "../model/games.js";
import { samePlace } from "../model/place.js";
import { counted } from "../ui/words.js";
import { crossOn } from "./refutation.js";

/** @import { Mark } from "../board/shapes.js" */
/** @import { Outlook } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Place } from "../model/place.js" */

/** @typedef {{line: Place[], verdict: string}} Slip A wrong move, first in its refutation. */

export class Attempt {
  /** @type {Map<string, Slip>} By the move's place. */ slips = new Map();
  /** @type {Slip | null} The latest, until a hint takes its place in the verdict. */ slip = null;
  /** The first hint, which names no place. */
  clue = "";
  /** Whether the second has been given, which is the move. */
  revealed = false;

  /**
   * @param {Board} board
   * @param {Position} position
   * @param {Outlook} outlook
   */
  constructor(board, position, outlook) {
    this.board = board;
    this.position = position;
    this.outlook = outlook;
  }

  /** Whether it is for the user to find a move. */
  get open() {
    return this.outlook.winner === "mouse" && this.position.toMove === "mouse";
  }

  /** @param {Place} place */
  moveTo(place) {
    return this.open ? this.outlook.values?.find(({ to }) => samePlace(to, place)) : undefined;
  }

  /** @returns {Mark[]} */
  marks() {
    const values = this.open ? (this.outlook.values ?? []) : [];
    return values.map(({ to: place }, rank) => {
      if (this.revealed && rank === 0) {
        return { place, tone: "mouse", label: "✓", description: "the right move", best: true };
      }
      return this.slips.has(String(place))
        ? crossOn(place)
        : { place, tone: "plain", description: "legal move" };
    });
  }

  goal() {
    const own = turnsLeft(this.board, this.position) + Number(this.position.toMove === "mouse");
    if (Number.isNaN(own)) return "Reach the cheese";
    const moves = counted(Math.floor(own / 2), "move");
    const isFresh = this.position.turns > 0 && this.slips.size === 0;
    return isFresh ? `Right! ${moves} to go` : `Reach the cheese in ${moves}`;
  }

  advice() {
    const { board, slip, outlook } = this;
    if (slip) {
      const verdict = slip.verdict.replace(/^./, (letter) => letter.toLowerCase());
      return `After ${nameOf(board, slip.line[0])}, ${verdict}`;
    }
    if (this.revealed) return `Go to ${nameOf(board, outlook.values?.[0].to ?? [])}. ${this.clue}`;
    if (this.clue) return `Picture the mouse after the right move. ${this.clue}`;
    return this.rules();
  }

  rules() {
    const [mouse, cat] = ["mouse-jump", "cat-jump"].map((name) =>
      Number(inForce(this.board, name)),
    );
    return (
      `You are the mouse, and may jump up to ${counted(mouse, "cell")} in a straight line. ` +
      `The cat jumps up to ${cat}, and must get neither you nor the cheese.`
    );
  }
}
