/** The state to and from a link, which the library reads and writes. */

import { ask } from "../api.js";
import { withSettings } from "./games.js";
import { fromJson, planKeys, toJson } from "./json.js";
import { LAYOUT_PARTS } from "./layout.js";
import { MODES, startingState } from "./session.js";

/** @import { BoardJson } from "./json.js" */
/** @import { Mode, State } from "./session.js" */

/**
 * What a link holds. Its layout, mode and searches are empty where the usual ones stand.
 * @typedef {Omit<State, "board" | "mode"> & {board: BoardJson, layout: number[][], mode: Mode | ""}} Link
 */

/** @type {(link: Link) => State} */
export function stateOf({ board: json, layout: parts, moves, mode, searches, plan, hints }) {
  const layout = parts.map((spot) => spot.map((at) => at / LAYOUT_PARTS));
  const board = withSettings(fromJson(json, layout.length > 0 ? layout : undefined), {});
  const usual = startingState(board);
  return {
    board,
    moves,
    mode: mode || usual.mode,
    searches: searches.length > 0 ? searches : usual.searches,
    plan,
    hints,
  };
}

/** @type {(fragment: string, signal?: AbortSignal) => Promise<Link>} */
export const openLink = async (fragment, signal) =>
  (await ask("open-link", new Blob([fragment]), signal)).link;

/**
 * A puzzle's link leaves out the moves, and so opens unsolved.
 * @type {(state: State) => Promise<string>}
 */
export async function toFragment({ board, moves, mode, searches, plan, hints }) {
  const { fragment } = await ask("write-link", {
    ...toJson(board, mode === "puzzle" ? [] : moves),
    layout: board.graph?.layout.map((spot) => spot.map((at) => Math.round(at * LAYOUT_PARTS))),
    mode: mode === MODES[board.game][0] ? undefined : mode,
    searches: mode === "race" ? searches : undefined,
    noHints: !hints,
    ...(mode === "check" && planKeys(plan)),
  });
  return fragment;
}
