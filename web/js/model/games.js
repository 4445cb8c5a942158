/** What the library says of each game: its settings, and how many pieces it takes. */

/** @import { Board, Game, Kind } from "./board.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} help
 * @property {"choice" | "number" | "shape"} kind
 * @property {string[]} values The choices, or the words that a number may also be.
 * @property {string | null} default
 * @property {number} [least]
 * @property {number} [most]
 */

/** @typedef {Record<Game, {settings: Setting[], most: Record<Kind, number | null>}>} Tables */

/** @type {Tables} */
let tables;

/**
 * Must come before anything else here is called.
 * @param {Tables} answer
 */
export function learnGames(answer) {
  tables = answer;
}

/** @type {(game: Game) => Setting[]} */
export const settingsOf = (game) => tables[game].settings;

/** @type {(game: Game, kind: Kind) => number} */
export const mostPieces = (game, kind) => tables[game].most[kind] ?? Infinity;

/** @type {(game: Game, name: string) => string} */
const defaultOf = (game, name) => settingsOf(game).find((row) => row.name === name)?.default ?? "";

/** @type {(board: Board, name: string) => string} */
export const inForce = ({ game, settings }, name) => settings[name] ?? defaultOf(game, name);

/**
 * A default is left unstated, which keeps links short.
 * @type {(board: Board, changes: Record<string, string>) => Board}
 */
export function withSettings(board, changes) {
  const all = Object.entries({ ...board.settings, ...changes });
  const stated = all.filter(([name, value]) => value !== defaultOf(board.game, name));
  const kept = Object.entries(board.beforePlay ?? {}).filter(([name]) => !(name in changes));
  return { ...board, settings: Object.fromEntries(stated), beforePlay: Object.fromEntries(kept) };
}

/**
 * Changes the settings that tell how far a game has got, such as the turns left. Nobody chose them.
 * @type {(board: Board, changes: Record<string, string>) => Board}
 */
export function withProgress(board, changes) {
  const before = Object.keys(changes).map((name) => [name, inForce(board, name)]);
  const beforePlay = { ...Object.fromEntries(before), ...board.beforePlay };
  return { ...withSettings(board, changes), beforePlay };
}

/**
 * The settings as they were chosen.
 * @type {(board: Board) => Board}
 */
export const withoutProgress = (board) => withSettings(board, board.beforePlay ?? {});
