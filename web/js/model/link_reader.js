/** Reads the links that link.js writes. The library checks the settings and the moves. */

import { GAMES, isWall, KINDS, MAX_SIDE, MAX_VERTICES, neighboursFrom, onGraph } from "./board.js";
import { laidOut } from "./layout.js";
import { CELLS_PER_DIGIT, DIGITS, FIRST_SETTINGS, LAYOUT_PARTS } from "./link.js";
import { indexOf, readingOrder } from "./place.js";
import { MODES, startingState } from "./session.js";

/** @import { Board, Game, Kind } from "./board.js" */
/** @import { State } from "./session.js" */

/** @typedef {Record<string, string | undefined>} Fields */
/** @typedef {Pick<Board, "rows" | "cols" | "walls" | "graph">} Ground */

/** In version 2, every other field is a setting. */
const NOT_SETTINGS = [
  ...["v", "game", "size", "walls", "vertices", "edges", "layout", "name", ...KINDS],
  ...["mode", "searches", "moves", "hints", "plan", "plan-xy", "plan-one-based"],
];

/** @type {(name: string) => never} */
function refuse(name) {
  throw new Error(`This link is damaged: its “${name}” is missing or wrong.`);
}

/** @type {(name: string, text: string | undefined, most?: number) => number} */
const readCount = (name, text, most = 2 ** 31 - 1) =>
  text && /^[1-9]\d*$/.test(text) && Number(text) <= most ? Number(text) : refuse(name);

/** @type {<T extends string>(fields: Fields, name: string, choices: T[], usual?: T) => T} */
const readChoice = (fields, name, choices, usual) =>
  choices.find((choice) => choice === (fields[name] ?? usual)) ?? refuse(name);

/**
 * A list whose items each have a number below each bound.
 * @type {(fields: Fields, name: string, bounds: number[]) => number[][]}
 */
const readList = (fields, name, bounds) =>
  (fields[name] ? fields[name].split("_") : []).map((item) => {
    const numbers = /^\d+(\.\d+)?$/.test(item) ? item.split(".").map(Number) : [];
    const fits = numbers.length === bounds.length && numbers.every((n, at) => n < bounds[at]);
    return fits ? numbers : refuse(name);
  });

/** @type {(ground: Ground) => number[]} */
const boundsOf = ({ graph, rows, cols }) => (graph ? [graph.layout.length] : [rows, cols]);

/** @type {(fields: Fields) => Ground} */
function readGrid(fields) {
  const sides = fields.size?.match(/^(\d+)x(\d+)$/) ?? [];
  const [rows, cols] = [1, 2].map((side) => readCount("size", sides[side], MAX_SIDE));
  const digits = Array.from(fields.walls ?? "", (digit) => DIGITS.indexOf(digit));
  if (digits.includes(-1) || digits.length > Math.ceil((rows * cols) / CELLS_PER_DIGIT)) {
    refuse("walls");
  }
  const walls = new Uint8Array(rows * cols).map((_, index) => {
    const digit = digits[Math.floor(index / CELLS_PER_DIGIT)] ?? 0;
    return (digit >> (CELLS_PER_DIGIT - 1 - (index % CELLS_PER_DIGIT))) & 1;
  });
  return { rows, cols, walls, graph: null };
}

/** @type {(fields: Fields, names: string[]) => Ground} */
function readGraph(fields, names) {
  const count = readCount("vertices", fields.vertices, MAX_VERTICES);
  const edges = readList(fields, "edges", [count, count]);
  const neighbours = neighboursFrom(count, edges, fields.directed === "yes");
  const farthest = MAX_VERTICES * LAYOUT_PARTS;
  const layout = fields.layout
    ? readList(fields, "layout", [farthest, farthest]).map((at) => at.map((n) => n / LAYOUT_PARTS))
    : laidOut(neighbours);
  if (layout.length !== count) refuse("layout");
  if (names.length > 0 && names.length !== count) refuse("name");
  return onGraph({ neighbours, layout, names });
}

/** @type {(fields: Fields, game: Game) => Record<string, string>} */
function readFirstSettings(fields, game) {
  const stated = Object.entries(FIRST_SETTINGS[game] ?? refuse("game")).flatMap(([name, usual]) => {
    const text = fields[name] ?? (game === "duel" ? usual : "");
    if (name === "to-move") readChoice(fields, name, ["mouse", "cat"], "mouse");
    else if (name !== "turn-limit" || text !== "none") readCount(name, text);
    return text === usual ? [] : [[name, text]];
  });
  return Object.fromEntries(stated);
}

/** @type {(board: Board) => void} */
function requireOwnCells(board) {
  const taken = new Set();
  for (const kind of KINDS) {
    for (const cell of board.pieces[kind]) {
      if (isWall(board, cell) || taken.has(indexOf(board, cell))) refuse(kind);
      taken.add(indexOf(board, cell));
    }
  }
}

/** @type {(query: URLSearchParams, first: boolean) => Board} */
function readBoard(query, first) {
  const fields = Object.fromEntries(query);
  const game = readChoice(fields, "game", GAMES);
  const settings = first
    ? readFirstSettings(fields, game)
    : Object.fromEntries([...query].filter(([name]) => !NOT_SETTINGS.includes(name)));
  const drawn = game === "pursuit" && query.has("vertices");
  const ground = drawn ? readGraph(fields, query.getAll("name")) : readGrid(fields);
  /** @type {(kind: Kind) => number[][]} */
  const placed = (kind) => {
    const places = readList(fields, kind, boundsOf(ground));
    if (places.length === 0 && (game !== "pursuit" || kind !== "cheese")) refuse(kind);
    if (places.length > 1 && game === "pursuit" && kind === "mouse") refuse(kind);
    return drawn || (game === "hunt" && !first) ? places : places.sort(readingOrder);
  };
  const pieces = { mouse: placed("mouse"), cat: placed("cat"), cheese: placed("cheese") };
  const board = { game, ...ground, pieces, settings };
  if (!drawn) requireOwnCells(board);
  return board;
}

/**
 * Throws an Error, worded for the user, for a link that cannot be read.
 * @type {(fragment: string) => State}
 */
export function fromFragment(fragment) {
  const query = new URLSearchParams(fragment.replace(/^#/, ""));
  const fields = Object.fromEntries(query);
  const version = readCount("v", fields.v);
  if (version > 2) throw new Error("This link needs a newer version of catmouse.");
  const board = readBoard(query, version === 1);
  const usual = startingState(board);
  const searches = fields.searches?.split("_") ?? usual.searches;
  const later = version === 1 ? {} : fields;
  /** @type {(name: string) => boolean} */
  const isYes = (name) => readChoice(later, name, ["no", "yes"], "no") === "yes";
  return {
    board,
    moves: readList(fields, "moves", boundsOf(board)),
    mode: readChoice(fields, "mode", MODES[board.game], usual.mode),
    searches: searches.length === 2 ? searches : refuse("searches"),
    plan: { text: later.plan ?? "", xy: isYes("plan-xy"), oneBased: isYes("plan-one-based") },
    hints: readChoice(later, "hints", ["on", "off"], "on") === "on",
  };
}
