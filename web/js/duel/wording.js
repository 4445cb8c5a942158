/** The duel in plain sentences. */

import { after } from "../match/position.js";
import { samePlace } from "../model/place.js";
import { capitalised, counted } from "../ui/words.js";

/** @import { ValuedMove } from "../match/adviser.js" */
/** @import { Position } from "../match/position.js" */
/** @import { Side } from "../model/board.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Answer, Forced, Move, Race, Result } from "./adviser.js" */

/** @type {(count: number) => string} */
const turns = (count) => counted(count, "turn");

/**
 * @param {Forced | null} forced
 * @param {boolean} spoiled Whether it is a win for the mouse that comes too late.
 * @param {number} turnsLeft
 * @param {Side} mover
 * @returns {Omit<ValuedMove, "to">}
 */
export function valued(forced, spoiled, turnsLeft, mover) {
  if (!forced) {
    const group = "Standoff, which goes to the cat";
    return { tone: "standoff", label: "=", description: "Standoff", group };
  }
  const { by, turns: count } = forced;
  if (spoiled) {
    const group = "Mouse wins spoiled by the turn limit";
    return { tone: "late", label: `${count}`, description: `Mouse needs ${turns(count)}`, group };
  }
  return {
    tone: by,
    label: String(Math.min(count, turnsLeft)),
    description: `${capitalised(by)} wins ${count > turnsLeft ? "on time" : `in ${count}`}`,
    group: by === mover ? "Winning" : "Losing",
  };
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
  if (reason === "no-win-in-limit") {
    return "The mouse has no win within the turn limit. Whether more turns would do is not known.";
  }
  const blocked = "The mouse is near enough to the cheese, but the cat blocks it";
  if (!line || line.length > (turnsLeft ?? Infinity)) return `${blocked}.`;
  const end = after(
    position,
    line.map(({ to }) => to),
  );
  return `${blocked} and ${samePlace(end.cat[0], end.mouse[0]) ? "hunts it down" : "gets there first"}.`;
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
