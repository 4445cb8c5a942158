/** A plan as a replay on the board. */

import { captureMarks, pathsOf, piecesAfter, trails } from "./scene.js";

/** @import { Board } from "../model/board.js" */
/** @import { Workbench } from "../screen.js" */
/** @import { Frame } from "./answer.js" */
/** @import { PlanList } from "./plan_list.js" */

/**
 * The starting board, or while a replay hides it, why it cannot be edited.
 * @type {(bench: Workbench) => Board | string}
 */
export const editableStart = ({ session, transport }) =>
  transport.underWay ? "Go to the start of the replay to change the board." : session.state.board;

/**
 * @typedef {object} Ending
 * @property {Frame[]} [beyond] Where the mice would go after the last frame.
 * @property {SVGElement[]} [fouls] An illegal move, shown as one more step.
 * @property {boolean} [catsRest] Whether the frames move only the mice.
 */

/** @type {(bench: Workbench, frames: Frame[], list: PlanList, ending?: Ending) => void} */
export function loadReplay({ session, views, transport }, frames, list, ending = {}) {
  const { board } = session.state;
  const { beyond = [], fouls = [], catsRest } = ending;
  const length = frames.length + Number(fouls.length > 0);
  transport.load({
    length,
    pace: () => Math.max(1.4, length / 30),
    label: (step) => `Move ${step} of ${length}`,
    show: (step) => {
      const [past, coming] = [frames.slice(0, step), frames.slice(step)];
      const pieces = piecesAfter(board, past);
      const drawings = [
        trails(board, past),
        ...pathsOf("mouse", pieces, [...coming, ...beyond], past.length),
        ...pathsOf("cat", pieces, catsRest ? [] : coming, past.length),
        ...captureMarks(frames, step),
        ...(step === length ? fouls : []),
      ];
      views[0].show({ board, pieces, drawings });
      list.follow(step);
    },
  });
}
