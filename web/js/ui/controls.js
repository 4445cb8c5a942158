/** The choices of game, mode and tool, undo and redo, and the keys that work anywhere. */

import { firstExample } from "../examples.js";
import { GAMES } from "../model/board.js";
import { MODES } from "../model/session.js";
import { byId, choose, chosen, configure, find, onChoice, onClick, onTab } from "./dom.js";

/** @import { Session, State } from "../model/session.js" */
/** @import { Workbench } from "../screen.js" */

/** @type {Record<string, string>} By tool, or for the Move tool by mode. */
const TIPS = {
  wall: "Click or drag to build and remove walls.",
  edge: "Drag between vertices to join or part them. Click to add or remove a vertex.",
  cheese: "Click to add or remove a cheese.",
  piece: "Click to add one, or to take one away.",
  analyse: "Drag a piece to change the board. Click a mark to play that move.",
  play: "Click a mark, or drag your piece to it.",
  why: "Click a mark to see that reply answered.",
  minimax: "Each step is a call, or its return.",
  other: "Drag a piece to change the board.",
};

/** @type {(state: State) => boolean} */
const isPlaying = ({ mode }) => ["mouse", "cat", "play", "puzzle"].includes(mode);

/**
 * The words that an element's `data-for` may use to say when it shows: any one of its terms must
 * hold, and a term may join several words with `+`.
 * @type {(state: State) => string[]}
 */
const circumstances = (state) => [
  state.board.game,
  state.mode,
  state.board.graph ? "graph" : "grid",
  isPlaying(state) ? "playing" : "editing",
];

/** @param {Session} session */
function showTip({ state }) {
  const tool = chosen("tool");
  const forMode = TIPS[isPlaying(state) ? "play" : state.mode] ?? TIPS.other;
  byId("tip").textContent = tool === "move" ? forMode : (TIPS[tool] ?? TIPS.piece);
}

/** @param {Session} session */
function reflect(session) {
  const { board, mode, moves, hints } = session.state;
  const now = circumstances(session.state);
  document.body.dataset.mode = mode;
  for (const part of document.querySelectorAll("[data-for]")) {
    const terms = part.getAttribute("data-for")?.split(" ") ?? [];
    const wanted = terms.some((term) => term.split("+").every((word) => now.includes(word)));
    part.toggleAttribute("hidden", !wanted);
  }
  choose("game", board.game);
  choose("ground", board.graph ? "graph" : "grid");
  choose(board.game === "hunt" ? "hunt-mode" : "match-mode", mode);
  byId("cat-side").textContent = board.pieces.cat.length > 1 ? "Play cats" : "Play cat";
  if (document.querySelector("[hidden] [name=tool]:checked")) choose("tool", "move");
  find("hints", HTMLInputElement).checked = hints;
  configure(byId("restart"), { disabled: moves.length === 0 });
  configure(byId("undo"), { disabled: !session.canUndo });
  configure(byId("redo"), { disabled: !session.canRedo });
  showTip(session);
}

/** @param {Session} session */
function setUpGamesAndModes(session) {
  /** @type {Map<string, State>} Each game, and each kind of board for it, is as it was left. */
  const left = new Map();
  const remember = () => {
    const { game, graph } = session.state.board;
    left.set(game, session.state).set(`${game} ${graph ? "graph" : "grid"}`, session.state);
  };
  session.addEventListener("change", remember);
  remember();
  onTab("game", (value) => {
    const game = GAMES.find((game) => game === value) ?? "duel";
    session.visit(left.get(game) ?? firstExample(game));
  });
  onTab("ground", (value) => {
    session.visit(left.get(`pursuit ${value}`) ?? firstExample("pursuit", value === "graph"));
  });
  for (const id of ["match-mode", "hunt-mode"]) {
    onTab(id, (value) => {
      choose("tool", "move");
      session.change({ mode: MODES[session.state.board.game].find((mode) => mode === value) });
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
  // A field has an undo of its own.
  if (document.activeElement?.matches(":read-write")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) session.redo();
  else session.undo();
}

/** @param {Workbench} bench */
export function setUpControls(bench) {
  const { session, transport } = bench;
  setUpGamesAndModes(session);
  onChoice("tool", () => {
    showTip(session);
    // Tools work on the starting board, so it is put on show. A race shows it all along.
    if (session.state.mode !== "race") transport.seek(0);
  });
  onChoice("hints", () => session.amend({ hints: find("hints", HTMLInputElement).checked }));
  onClick("restart", () => session.restart());
  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  onClick("show-help", () => find("help-dialog", HTMLDialogElement).showModal());
  document.addEventListener("keydown", (event) => onKey(event, bench));
  session.addEventListener("change", () => reflect(session));
  reflect(session);
}
