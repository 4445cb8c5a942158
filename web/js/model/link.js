/**
 * The state as the fragment of an address, as docs/workbench.md defines it. People keep links, so
 * each version must be read the same way for good, and a change in meaning needs a new one.
 */

import { edgesOf, isDirected } from "./board.js";
import { inReadingOrder } from "./place.js";
import { MODES } from "./session.js";

/** @import { Board } from "./board.js" */
/** @import { State } from "./session.js" */

export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
export const CELLS_PER_DIGIT = 6;
/** A layout is written in whole numbers of these parts of a unit. */
export const LAYOUT_PARTS = 20;

/**
 * The only settings of version 1, with what they are when a board does not state them.
 * @type {Record<string, Record<string, string> | undefined>}
 */
export const FIRST_SETTINGS = {
  duel: { "cat-jump": "", "mouse-jump": "", "turn-limit": "1000", "to-move": "mouse" },
  hunt: { "mouse-speed": "1" },
};

/** @type {(lists: number[][]) => string} */
const writeList = (lists) => lists.map((numbers) => numbers.join(".")).join("_");

/** @type {(walls: Uint8Array) => string} */
function writeWalls(walls) {
  const last = walls.lastIndexOf(1);
  let text = "";
  for (let start = 0; start <= last; start += CELLS_PER_DIGIT) {
    let digit = 0;
    for (let bit = 0; bit < CELLS_PER_DIGIT; bit++) digit = digit * 2 + (walls[start + bit] ?? 0);
    text += DIGITS[digit];
  }
  return text;
}

/**
 * Whether a page that knows only version 1 would show just this state.
 * @type {(state: State) => boolean}
 */
function fitsFirstVersion({ board, mode, hints }) {
  const known = FIRST_SETTINGS[board.game];
  if (!known || !hints || mode === "check") return false;
  const sorted = Object.values(board.pieces).every(inReadingOrder);
  return sorted && Object.keys(board.settings).every((name) => name in known);
}

/** @type {(board: Board) => Record<string, string | false>} */
function firstSettings({ game, settings }) {
  if (game === "hunt") return { ...FIRST_SETTINGS.hunt, ...settings };
  const usual = Object.entries(FIRST_SETTINGS.duel ?? {});
  return Object.fromEntries(
    usual.map(([name, value]) => [name, settings[name] !== value && settings[name]]),
  );
}

/** @type {(board: Board) => Record<string, string | number>} */
function groundFields(board) {
  if (!board.graph) return { size: `${board.rows}x${board.cols}`, walls: writeWalls(board.walls) };
  const { neighbours } = board.graph;
  return { vertices: neighbours.length, edges: writeList(edgesOf(neighbours, isDirected(board))) };
}

/**
 * Also escapes what a chat program would take for the end of a link.
 * @type {(value: unknown) => string}
 */
const escaped = (value) =>
  String(new URLSearchParams({ "": String(value) }))
    .slice(1)
    .replace(/%3A|%2C|%2F/g, decodeURIComponent);

/** @type {(state: State) => string} */
export function toFragment(state) {
  const { board, moves, mode, searches, plan, hints } = state;
  const first = fitsFirstVersion(state);
  const layout = board.graph?.layout.map((spot) => spot.map((at) => Math.round(at * LAYOUT_PARTS)));
  const fields = {
    v: first ? 1 : 2,
    game: board.game,
    ...groundFields(board),
    mouse: writeList(board.pieces.mouse),
    cat: writeList(board.pieces.cat),
    cheese: writeList(board.pieces.cheese),
    ...(first ? firstSettings(board) : board.settings),
    mode: mode !== MODES[board.game][0] && mode,
    searches: mode === "race" && searches.join("_"),
    moves: writeList(moves),
    hints: !hints && "off",
    ...(mode === "check" && {
      plan: plan.text,
      "plan-xy": plan.xy && "yes",
      "plan-one-based": plan.oneBased && "yes",
    }),
    layout: writeList(layout ?? []),
  };
  const names = board.graph?.names.map((name) => ["name", name]) ?? [];
  const stated = [...Object.entries(fields).filter(([, value]) => value), ...names];
  return `#${stated.map((field) => field.map(escaped).join("=")).join("&")}`;
}
