/** A board as the page holds it, and its JSON input form. Boards are never changed in place. */

import { cellAt, indexOf, sameCell } from "./cell.js";

/** @import { Cell } from "./cell.js" */
/** @typedef {"duel" | "hunt"} Game */
/** @typedef {"mouse" | "cat"} Side */
/** @typedef {Side | "cheese"} Kind */

/**
 * @typedef {object} Board
 * @property {Game} game
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} walls 1 for a wall, in reading order.
 * @property {Record<Kind, Cell[]>} pieces Each list is in reading order.
 * @property {number} catJump
 * @property {number} mouseJump
 * @property {number | null} turnLimit
 * @property {Side} toMove
 * @property {number} mouseSpeed
 */

/**
 * @typedef {object} BoardJson
 * @property {Game} game
 * @property {string[]} grid
 * @property {number} [catJump]
 * @property {number} [mouseJump]
 * @property {number | "none"} [turnLimit]
 * @property {Side} [toMove]
 * @property {number} [mouseSpeed]
 */

/** The most rows, and the most columns, that the page shows. */
export const MAX_SIDE = 512;

/** @type {Kind[]} */
export const KINDS = ["cheese", "mouse", "cat"];

const LETTERS = { mouse: "M", cat: "C", cheese: "F" };

/** @type {(board: Board, cell: Cell) => boolean} */
export const isWall = (board, cell) => board.walls[indexOf(board, cell)] === 1;

/** @type {(board: Board, cell: Cell) => Kind | undefined} */
export const pieceAt = (board, cell) =>
  KINDS.find((kind) => board.pieces[kind].some((piece) => sameCell(piece, cell)));

/** @type {(board: Board, cell: Cell) => boolean} */
export const isEmpty = (board, cell) => !isWall(board, cell) && !pieceAt(board, cell);

/** @type {(board: Board) => BoardJson} */
export function toJson(board) {
  const { game, rows, cols, catJump, mouseJump, turnLimit, toMove, mouseSpeed } = board;
  /** @type {string[]} */
  const letters = Array.from(board.walls, (wall) => (wall ? "#" : "."));
  for (const kind of KINDS) {
    for (const cell of board.pieces[kind]) letters[indexOf(board, cell)] = LETTERS[kind];
  }
  const grid = Array.from({ length: rows }, (_, row) =>
    letters.slice(row * cols, (row + 1) * cols).join(""),
  );
  if (game === "hunt") return { game, grid, mouseSpeed };
  return { game, grid, catJump, mouseJump, turnLimit: turnLimit ?? "none", toMove };
}

/**
 * Takes a board as the server writes it; what people write goes through the server's readers.
 * @type {(json: BoardJson) => Board}
 */
export function fromJson(json) {
  const size = { rows: json.grid.length, cols: json.grid[0].length };
  const letters = [...json.grid.join("")];
  /** @type {(kind: Kind) => Cell[]} */
  const find = (kind) =>
    letters.flatMap((letter, index) => (letter === LETTERS[kind] ? [cellAt(size, index)] : []));
  return {
    game: json.game,
    ...size,
    walls: Uint8Array.from(letters, (letter) => Number(letter === "#")),
    pieces: { mouse: find("mouse"), cat: find("cat"), cheese: find("cheese") },
    catJump: json.catJump ?? 1,
    mouseJump: json.mouseJump ?? 1,
    turnLimit: json.turnLimit === "none" ? null : (json.turnLimit ?? 1000),
    toMove: json.toMove ?? "mouse",
    mouseSpeed: json.mouseSpeed ?? 1,
  };
}
