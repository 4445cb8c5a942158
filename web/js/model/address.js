/**
 * The state as the fragment of an address. People keep links, so version 1, as docs/workbench.md
 * defines it, must be read the same way for good. A change in meaning needs a new version.
 */

import { isWall, KINDS, MAX_SIDE } from "./board.js";
import { contains, indexOf, readingOrder } from "./cell.js";
import { MODES, startingState } from "./session.js";

/** @import { Board } from "./board.js" */
/** @import { Cell, Size } from "./cell.js" */
/** @import { State } from "./session.js" */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CELLS_PER_DIGIT = 6;

/** @type {(cells: Cell[]) => string} */
const writeCells = (cells) => cells.map((cell) => cell.join(".")).join("_");

/** @type {(walls: Uint8Array) => string} */
function writeWalls(walls) {
  let text = "";
  for (let start = 0; start <= walls.lastIndexOf(1); start += CELLS_PER_DIGIT) {
    let digit = 0;
    for (let bit = 0; bit < CELLS_PER_DIGIT; bit++) digit = digit * 2 + (walls[start + bit] ?? 0);
    text += DIGITS[digit];
  }
  return text;
}

/** @type {(state: State) => string} */
export function toFragment({ board, moves, mode, searches }) {
  const duel = board.game === "duel";
  const fields = {
    v: 1,
    game: board.game,
    size: `${board.rows}x${board.cols}`,
    walls: writeWalls(board.walls),
    mouse: writeCells(board.pieces.mouse),
    cat: writeCells(board.pieces.cat),
    cheese: writeCells(board.pieces.cheese),
    "cat-jump": duel && board.catJump,
    "mouse-jump": duel && board.mouseJump,
    "turn-limit": duel && board.turnLimit !== 1000 && (board.turnLimit ?? "none"),
    "to-move": duel && board.toMove !== "mouse" && board.toMove,
    "mouse-speed": !duel && board.mouseSpeed,
    mode: mode !== MODES[board.game][0] && mode,
    searches: mode === "race" && searches.join("_"),
    moves: writeCells(moves),
  };
  const stated = Object.entries(fields).filter(([, value]) => value);
  return `#${stated.map((field) => field.join("=")).join("&")}`;
}

/** @type {(name: string) => never} */
function refuse(name) {
  throw new Error(`This link is damaged: its “${name}” is missing or wrong.`);
}

/** @type {(name: string, text: string | undefined, most?: number) => number} */
const readCount = (name, text, most = 2 ** 31 - 1) =>
  text && /^[1-9]\d*$/.test(text) && Number(text) <= most ? Number(text) : refuse(name);

/** @type {<T extends string>(name: string, text: string | undefined, choices: T[]) => T} */
const readChoice = (name, text, choices) =>
  choices.find((choice) => choice === text) ?? refuse(name);

/** @type {(name: string, text: string | undefined, size: Size) => Cell[]} */
const readCells = (name, text, size) =>
  (text ?? "").split("_").map((part) => {
    const [, row, col] = part.match(/^(\d+)\.(\d+)$/) ?? refuse(name);
    /** @type {Cell} */
    const cell = [Number(row), Number(col)];
    return contains(size, cell) ? cell : refuse(name);
  });

/** @type {(text: string, size: Size) => Uint8Array} */
function readWalls(text, { rows, cols }) {
  const digits = Array.from(text, (digit) => DIGITS.indexOf(digit));
  if (digits.includes(-1) || digits.length > Math.ceil((rows * cols) / CELLS_PER_DIGIT)) {
    refuse("walls");
  }
  return new Uint8Array(rows * cols).map((_, index) => {
    const digit = digits[Math.floor(index / CELLS_PER_DIGIT)] ?? 0;
    return (digit >> (CELLS_PER_DIGIT - 1 - (index % CELLS_PER_DIGIT))) & 1;
  });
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

/** @type {(fields: Record<string, string | undefined>) => Board} */
function readBoard(fields) {
  const game = readChoice("game", fields.game, ["duel", "hunt"]);
  const [, rows, cols] = fields.size?.match(/^(\d+)x(\d+)$/) ?? [];
  const size = { rows: readCount("size", rows, MAX_SIDE), cols: readCount("size", cols, MAX_SIDE) };
  /** @type {(name: string) => Cell[]} */
  const pieces = (name) => readCells(name, fields[name], size).sort(readingOrder);
  /** @type {(name: string, owner: string) => number} */
  const setting = (name, owner) => (game === owner ? readCount(name, fields[name]) : 1);
  const limit = fields["turn-limit"] ?? "1000";
  return {
    game,
    ...size,
    walls: readWalls(fields.walls ?? "", size),
    pieces: { mouse: pieces("mouse"), cat: pieces("cat"), cheese: pieces("cheese") },
    catJump: setting("cat-jump", "duel"),
    mouseJump: setting("mouse-jump", "duel"),
    turnLimit: limit === "none" ? null : readCount("turn-limit", limit),
    toMove: readChoice("to-move", fields["to-move"] ?? "mouse", ["mouse", "cat"]),
    mouseSpeed: setting("mouse-speed", "hunt"),
  };
}

/**
 * Throws an Error, worded for the user, for a link that cannot be read.
 * @type {(fragment: string) => State}
 */
export function fromFragment(fragment) {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (readCount("v", fields.v) > 1) throw new Error("This link needs a newer version of catmouse.");
  const board = readBoard(fields);
  requireOwnCells(board);
  const usual = startingState(board);
  const searches = fields.searches?.split("_") ?? usual.searches;
  return {
    board,
    moves: fields.moves ? readCells("moves", fields.moves, board) : [],
    mode: readChoice("mode", fields.mode ?? usual.mode, MODES[board.game]),
    searches: searches.length === 2 ? searches : refuse("searches"),
  };
}
