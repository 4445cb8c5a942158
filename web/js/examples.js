/** Boards to start from. */

import { fromJson } from "./model/board.js";
import { completed } from "./model/edits.js";
import { startingState } from "./model/session.js";

/** @import { BoardJson, Game } from "./model/board.js" */
/** @import { State } from "./model/session.js" */

/** @typedef {{title: string, blurb: string, state: State}} Example */

/** @type {(title: string, blurb: string, json: BoardJson, view?: Partial<State>) => Example} */
function example(title, blurb, json, view = {}) {
  const board = fromJson(json);
  return { title, blurb, state: { ...startingState(completed(board) ?? board), ...view } };
}

/** @type {(rows: string, catJump: number, mouseJump: number) => BoardJson} */
const duel = (rows, catJump, mouseJump) => ({
  game: "duel",
  grid: rows.split(" "),
  catJump,
  mouseJump,
});

/** @type {(rows: string) => BoardJson} */
const hunt = (rows) => ({ game: "hunt", grid: rows.split(" ") });

/**
 * A square of rooms, each with two doors at uneven places.
 * @param {number} side
 */
function rooms(side) {
  /** @type {(along: number, across: number) => boolean} */
  const isWall = (along, across) =>
    across % 8 === 7 && along % 8 !== ((along >> 3) * 5 + (across >> 3) ** 2 * 3) % 7;
  const indices = [...Array(side).keys()];
  return indices
    .map((row) => indices.map((col) => (isWall(row, col) || isWall(col, row) ? "#" : ".")).join(""))
    .join(" ");
}

const FEINT = ".F#..... ....#..# ..#.#.#. #..#..#. ...#..#. .#.#M... .#...C.. ......#.";
const LONG_WAY = "..#..M#. ..#.##C# .#...#.. .......# .####..# .....##. .....#.F .###....";
const STANDOFF = "#....... .#...##F ...#.... #..#.#.# .MC#.#.. .#....#. ##.##... #...##..";
const STANDARD_HUNT =
  "............ .......M.F.. ............ ............ ............ ............ " +
  "..C......F.. ............ ............ ............ ......F..... ............";
const TWO_CATS =
  "C......... .......F.. .......... .........M .......... " +
  ".....F..F. ....F..... .......... F...C..M.. ..........";

/** @type {Example[]} */
export const EXAMPLES = [
  example("Slip past", "Some moves win, one stalls, two lose.", duel(FEINT, 1, 3)),
  example(
    "LeetCode, example 1",
    "The mouse has just enough jump.",
    duel("####F #C... M....", 1, 2),
  ),
  example("Standoff", "Neither side can force an ending.", duel(STANDOFF, 1, 3)),
  example("Against the clock", "A 23-turn win, and no turn to spare.", {
    ...duel(LONG_WAY, 1, 2),
    turnLimit: 23,
  }),
  example("Many rooms", "A 127×127 map to pan and zoom.", duel(rooms(127), 1, 2)),
  example("The standard hunt", "One knight cat, on 12×12.", hunt(STANDARD_HUNT)),
  example("BFS against A*", "Two searches race on that hunt.", hunt(STANDARD_HUNT), {
    mode: "race",
  }),
  example("Two cats, two mice", "Some cheese has to be given up.", hunt(TWO_CATS)),
];

/** @type {(game: Game) => State} */
export const firstExample = (game) =>
  (EXAMPLES.find(({ state }) => state.board.game === game) ?? EXAMPLES[0]).state;
