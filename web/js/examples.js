/** Boards to start from. */

import { neighboursFrom, onGraph } from "./model/board.js";
import { completed } from "./model/edits.js";
import { fromJson } from "./model/json.js";
import { fitted, ring } from "./model/layout.js";
import { NO_PLAN, startingState } from "./model/session.js";

/** @import { Board, Game } from "./model/board.js" */
/** @import { Spot } from "./model/place.js" */
/** @import { State } from "./model/session.js" */

/** @typedef {{title: string, blurb: string, state: State}} Example */

/** @type {(title: string, blurb: string, board: Board, view?: Partial<State>) => Example} */
function example(title, blurb, board, view = {}) {
  const whole = completed(board);
  if (typeof whole === "string") throw new Error(whole);
  return { title, blurb, state: { ...startingState(whole), ...view } };
}

/** @type {(game: Game, rows: string, settings?: object) => Board} */
const grid = (game, rows, settings) => fromJson({ game, grid: rows.split(" "), ...settings });

/** @type {(rows: string, catJump: number, mouseJump: number, turnLimit?: number) => Board} */
const duel = (rows, catJump, mouseJump, turnLimit) =>
  grid("duel", rows, { catJump, mouseJump, turnLimit: turnLimit ?? null });

/** @type {(edges: number[][], spots: Spot[], mouse: number, cats: number[]) => Board} */
const graph = (edges, spots, mouse, cats) => ({
  game: "pursuit",
  ...onGraph({
    neighbours: neighboursFrom(spots.length, edges, false),
    layout: fitted(spots),
    names: [],
  }),
  pieces: { mouse: [[mouse]], cat: cats.map((vertex) => [vertex]), cheese: [] },
  settings: {},
});

/**
 * A generalised Petersen graph: a ring, with spokes to a star that joins every `skip`th vertex.
 * @type {(count: number, skip: number, mouse: number, cats: number[]) => Board}
 */
function petersen(count, skip, mouse, cats) {
  const edges = [...Array(count).keys()].flatMap((vertex) => [
    [vertex, (vertex + 1) % count],
    [vertex, count + vertex],
    [count + vertex, count + ((vertex + skip) % count)],
  ]);
  return graph(edges, [...ring(count, 1), ...ring(count, count > 5 ? 0.62 : 0.5)], mouse, cats);
}

/** @type {(text: string) => number[][]} */
const pairs = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

/** @returns {Board} */
function leetcode913() {
  const edges = pairs("0,2 0,5 1,3 2,4 2,5 3,4 3,5");
  const board = graph(edges, pairs("0,2 3,0 0,4 3,2 3,4 1.5,2"), 1, [2]);
  const settings = { "cat-pass": "no", "mouse-pass": "no", "cat-on-food": "barred" };
  return { ...board, pieces: { ...board.pieces, cheese: [[0]] }, settings };
}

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
const OPEN_FIELD = "C...... ....... ....... ....M.. ....... ....... C......";
const PANTRY = "F..#..F ...#C.. ....... ##...## ....M.. ....... C......";

/** A pursuit on a graph that has no vertices yet. */
export const NEW_GRAPH = startingState({
  game: "pursuit",
  ...onGraph({ neighbours: [], layout: [], names: [] }),
  pieces: { mouse: [], cat: [], cheese: [] },
  settings: {},
});

/** @type {Example[]} */
export const EXAMPLES = [
  example("Slip past", "Some moves win, one stalls, two lose.", duel(FEINT, 1, 3)),
  example(
    "LeetCode, example 1",
    "The mouse has just enough jump.",
    duel("####F #C... M....", 1, 2),
  ),
  example("Standoff", "Neither side can force an ending.", duel(STANDOFF, 1, 3)),
  example("Against the clock", "A 23-turn win, and no turn to spare.", duel(LONG_WAY, 1, 2, 23)),
  example("Many rooms", "A 127×127 map to pan and zoom.", duel(rooms(127), 1, 2)),
  example("The standard hunt", "One knight cat, on 12×12.", grid("hunt", STANDARD_HUNT)),
  example("BFS against A*", "Two searches race on that hunt.", grid("hunt", STANDARD_HUNT), {
    mode: "race",
  }),
  example("Two cats, two mice", "Some cheese has to be given up.", grid("hunt", TWO_CATS)),
  example("Spot the slip", "A pasted plan, and where it fails.", grid("hunt", STANDARD_HUNT), {
    mode: "check",
    plan: { ...NO_PLAN, text: "5,4\n4,6\n3,7\n3,9" },
  }),
  example("The Petersen graph", "The smallest that needs three cats.", petersen(5, 2, 0, [2, 8])),
  example("The dodecahedron", "Three cats close in on 20 vertices.", petersen(10, 2, 0, [4, 5, 6])),
  example("LeetCode 913, example 1", "Neither side can force an ending.", leetcode913()),
  example("Cornered", "Two cats are enough on an open grid.", grid("pursuit", OPEN_FIELD)),
  example(
    "Knights at the pantry",
    "A king of a mouse, and two ways in.",
    grid("pursuit", PANTRY, { catMoves: "knight", mouseMoves: "king", catOnFood: "barred" }),
  ),
  { title: "Your own graph", blurb: "An empty sheet to draw on.", state: NEW_GRAPH },
];

/** @type {(game: Game, drawn?: boolean) => State} */
export function firstExample(game, drawn = game === "pursuit") {
  const found = EXAMPLES.find(
    ({ state: { board } }) => board.game === game && !!board.graph === drawn,
  );
  return (found ?? EXAMPLES[0]).state;
}
