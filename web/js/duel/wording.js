/** The duel in plain sentences. */

import { sameCell } from "../model/cell.js";
import { counted } from "../ui/words.js";
import { after } from "./answer.js";

/** @import { Board, Side } from "../model/board.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Answer, Move, Position, Race, Result, ValuedMove } from "./answer.js" */

/** @type {(count: number) => string} */
const turns = (count) => counted(count, "turn");

/** @type {(move: ValuedMove) => string} */
export function describeMove({ outcome, turns: count = 0 }) {
  if (outcome === "standoff") return "Standoff";
  if (outcome === "late") return `Mouse needs ${turns(count)}`;
  return `${outcome === "cat" ? "Cat" : "Mouse"} wins in ${count}`;
}

/** @type {(race: Race) => string} */
function describeRace({ mouse, cat }) {
  const forCat = cat === null ? "walled off from the cat" : `${cat} for the cat`;
  return `The cheese is ${counted(mouse, "jump")} away for the mouse, and ${forCat}.`;
}

/** @type {(race: Race, line: Move[]) => string} */
function whyMouseWins(race, line) {
  const detour = line.filter(({ by }) => by === "mouse").length - race.mouse;
  const how =
    detour > 0 ? `Dodging the cat takes ${detour} more.` : "The cat cannot get in its way.";
  return `${describeRace(race)} ${how}`;
}

/** @type {(answer: Answer, result: Result, position: Position) => string} */
function whyCatWins({ race, turnsLeft }, { reason, forced, line }, position) {
  if (reason === "cut-off") return "Walls cut the mouse off from the cheese.";
  if (race) {
    const tie = race.cat === race.mouse ? " The cat moves first." : "";
    return `It outruns the mouse. ${describeRace(race)}${tie}`;
  }
  if (reason === "turn-limit") {
    const length = forced ? ` in ${turns(forced.turns)}` : "";
    return `The mouse could force a win${length}, but the limit leaves only ${turnsLeft}.`;
  }
  const blocked = "The mouse is near enough to the cheese, but the cat blocks it";
  if (!line) return `${blocked}.`;
  const end = after(
    position,
    line.map(({ to }) => to),
  );
  return `${blocked} and ${sameCell(end.cat, end.mouse) ? "hunts it down" : "gets there first"}.`;
}

/** @type {(answer: Answer, result: Result, position: Position) => Verdict} */
export function forecast(answer, result, position) {
  const { winner: side, forced, line } = result;
  if (side === "mouse" && line && answer.race) {
    const explanation = whyMouseWins(answer.race, line);
    return { side, headline: `The mouse wins in ${turns(line.length)}`, explanation };
  }
  const explanation = whyCatWins(answer, result, position);
  if (forced === undefined) return { side, headline: "The cat wins", explanation };
  if (forced === null) {
    const standoff = "Neither can force an ending, and an endless game goes to the cat.";
    return { side, headline: "The cat wins a standoff", explanation: `${explanation} ${standoff}` };
  }
  const onTime = forced.turns > (answer.turnsLeft ?? Infinity);
  const headline = onTime ? "The cat wins on time" : `The cat wins in ${turns(forced.turns)}`;
  return { side, headline, explanation };
}

/** @type {(side: Side, board: Board, position: Position, played: number) => Verdict} */
export function ending(side, board, position, played) {
  let how = "The turn limit ran out";
  if (sameCell(position[side], board.pieces.cheese[0])) how = "It reached the cheese";
  if (sameCell(position.cat, position.mouse)) how = "It caught the mouse";
  return { side, headline: `The ${side} has won`, explanation: `${how} on turn ${played}.` };
}

/**
 * What is said in place of the verdict while hints are hidden.
 * @type {(position: Position, played: number) => Verdict}
 */
export const turnToMove = ({ toMove }, played) => ({
  side: toMove,
  headline: `The ${toMove} to move`,
  explanation: `Turn ${played + 1}. Hints are off, so who wins is for you to find out.`,
});
