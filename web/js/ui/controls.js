/** The choices of game, mode and tool, undo and redo, and the keys that work anywhere. */

import { firstExample } from "../examples.js";
import { MODES } from "../model/session.js";
import { byId, choose, chosen, configure, find, onChoice, onClick } from "./dom.js";

/** @import { Game } from "../model/board.js" */
/** @import { Session, State } from "../model/session.js" */
/** @import { Workbench } from "../screen.js" */

/** @type {Record<string, string>} By tool, or for the Move tool by mode. */
const TIPS = {
  wall: "Click or drag to build and remove walls.",
  cheese: "Click to add or remove a cheese.",
  piece: "Click to add one, or to take one away.",
  analyse: "Drag pieces and walls. Click a marked cell to play it.",
  play: "Click a marked cell to move there.",
  other: "Drag a piece to change the board.",
};

/** @param {Session} session */
function showTip({ state: { mode } }) {
  const tool = chosen("tool");
  const playing = ["mouse", "cat"].includes(mode) ? "play" : mode;
  byId("tip").textContent =
    tool === "move" ? (TIPS[playing] ?? TIPS.other) : (TIPS[tool] ?? TIPS.piece);
}

/** @param {Session} session */
function reflect(session) {
  const { board, mode } = session.state;
  document.body.dataset.mode = mode;
  for (const part of document.querySelectorAll("[data-for]")) {
    const uses = part.getAttribute("data-for")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !uses.includes(board.game) && !uses.includes(mode));
  }
  choose("game", board.game);
  choose(`${board.game}-mode`, mode);
  if (byId("tool").querySelector("[hidden] :checked")) choose("tool", "move");
  configure(byId("undo"), { disabled: !session.canUndo });
  configure(byId("redo"), { disabled: !session.canRedo });
  showTip(session);
}

/** @param {Session} session */
function setUpGamesAndModes(session) {
  /** @type {Partial<Record<Game, State>>} Each game is as it was left. */
  const left = {};
  session.addEventListener("change", () => {
    left[session.state.board.game] = session.state;
  });
  left[session.state.board.game] = session.state;
  onChoice("game", (value) => {
    const game = value === "hunt" ? "hunt" : "duel";
    session.change(left[game] ?? firstExample(game));
  });
  for (const [game, modes] of Object.entries(MODES)) {
    onChoice(`${game}-mode`, (value) => {
      choose("tool", "move");
      session.change({ mode: modes.find((mode) => mode === value) });
    });
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Workbench} bench
 */
function onKey(event, { session, activity }) {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") return activity.cancel();
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) session.redo();
  else session.undo();
}

/** @param {Workbench} bench */
export function setUpControls(bench) {
  const { session } = bench;
  setUpGamesAndModes(session);
  onChoice("tool", () => showTip(session));
  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  onClick("show-help", () => find("help-dialog", HTMLDialogElement).showModal());
  document.addEventListener("keydown", (event) => onKey(event, bench));
  session.addEventListener("change", () => reflect(session));
  reflect(session);
}
