/** A board in the JSON input form, in which the page and the library talk. */

import { KINDS, onGraph } from "./board.js";
import { laidOut } from "./layout.js";
import { cellAt, indexOf, inReadingOrder } from "./place.js";

/** @import { Board, Game, Kind } from "./board.js" */
/** @import { Cell, Place, Spot } from "./place.js" */
/** @import { OwnPlan } from "./session.js" */

/**
 * Every other key is a setting.
 * @typedef {{game: Game} & Record<string, any>} BoardJson
 */

const LETTERS = { mouse: "M", cat: "C", cheese: "F" };
const NOT_SETTINGS = "game id grid size mice cats cheeses graph names mouse food".split(" ");

/**
 * A setting's name in board text, from its key in JSON.
 * @type {(key: string) => string}
 */
const nameOfKey = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** @type {(json: Record<string, unknown>) => Record<string, string>} */
export function settingsIn(json) {
  /** @type {(value: unknown) => string} */
  const text = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));
  const stated = Object.entries(json).filter(([key]) => !NOT_SETTINGS.includes(key));
  return Object.fromEntries(
    stated.flatMap(([key, value]) => (value === null ? [] : [[nameOfKey(key), text(value)]])),
  );
}

/** @type {(board: Board) => object} */
const settingKeys = ({ settings }) =>
  Object.fromEntries(
    Object.entries(settings).map(([name, text]) => [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      ["yes", "no"].includes(text) ? text === "yes" : text,
    ]),
  );

/** @type {(board: Board) => string[]} */
function rowsOf(board) {
  /** @type {string[]} */
  const letters = Array.from(board.walls, (wall) => (wall ? "#" : "."));
  for (const kind of KINDS) {
    for (const cell of board.pieces[kind]) letters[indexOf(board, cell)] = LETTERS[kind];
  }
  return Array.from({ length: board.rows }, (_, row) =>
    letters.slice(row * board.cols, (row + 1) * board.cols).join(""),
  );
}

/**
 * With any moves that have been played on it. A graph's names go beside its numbered lists, because
 * JavaScript would reorder an object's keys that look like numbers.
 * @type {(board: Board, played?: Place[]) => BoardJson}
 */
export function toJson(board, played) {
  const { game, graph, rows, cols } = board;
  const { mouse, cat, cheese } = board.pieces;
  const head = { ...settingKeys(board), game, played: graph ? played?.flat() : played };
  if (graph) {
    const pieces = { mouse: mouse[0][0], cats: cat.flat(), food: cheese.flat() };
    return { ...head, graph: graph.neighbours, names: graph.names, ...pieces };
  }
  if (game !== "hunt" || [mouse, cat, cheese].every(inReadingOrder)) {
    return { ...head, grid: rowsOf(board) };
  }
  return { ...head, size: [rows, cols], cats: cat, mice: mouse, cheeses: cheese };
}

/** @type {(plan: OwnPlan) => object} */
export const planKeys = ({ text, label, xy, oneBased, reversed }) => ({
  plan: text,
  planLabel: label,
  planXy: xy,
  planOneBased: oneBased,
  planReversed: reversed,
});

/** @type {(json: BoardJson, layout?: Spot[]) => Omit<Board, "game" | "settings">} */
function fromGraph({ graph, names, mouse, cats, food }, layout = laidOut(graph)) {
  /** @type {(vertices: unknown) => number[][]} */
  const places = (vertices) => [vertices ?? []].flat().map((vertex) => [Number(vertex)]);
  return {
    ...onGraph({ neighbours: graph, layout, names: names ?? [] }),
    pieces: { mouse: places(mouse), cat: places(cats), cheese: places(food) },
  };
}

/** @type {(json: BoardJson) => Omit<Board, "game" | "settings">} */
function fromGrid({ grid, size, mice, cats, cheeses }) {
  const [rows, cols] = size ?? [grid.length, grid[0].length];
  const letters = [...(grid?.join("") ?? "")];
  /** @type {(kind: Kind) => Cell[]} */
  const find = (kind) =>
    letters.flatMap((letter, at) => (letter === LETTERS[kind] ? [cellAt({ rows, cols }, at)] : []));
  return {
    rows,
    cols,
    walls: new Uint8Array(rows * cols).map((_, index) => Number(letters[index] === "#")),
    graph: null,
    pieces: {
      mouse: mice ?? find("mouse"),
      cat: cats ?? find("cat"),
      cheese: cheeses ?? find("cheese"),
    },
  };
}

/**
 * Takes a board as the library writes it; what people write goes through the library's readers.
 * @type {(json: BoardJson, layout?: Spot[]) => Board}
 */
export const fromJson = (json, layout) => ({
  game: json.game,
  ...(json.graph ? fromGraph(json, layout) : fromGrid(json)),
  settings: settingsIn(json),
});
