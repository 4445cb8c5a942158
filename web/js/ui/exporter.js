/** Copies or downloads the board, as the library writes it. */

import { ask, Latest } from "../api.js";
import { toJson } from "../model/json.js";
import { byId, choose, chosen, configure, find, onChoice, onClick } from "./dom.js";
import { whenEntered } from "./entries.js";
import { Proofs } from "./proofs.js";
import { copied, download } from "./saving.js";
import { describe } from "./words.js";

/** @import { Board } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { json: "json", edges: "edges", graph6: "g6" };

/** @type {(content: string, problem?: string) => void} */
function show(content, problem = "") {
  find("export-text", HTMLTextAreaElement).value = content;
  byId("export-problem").textContent = problem;
  byId("copy-board").textContent = "Copy";
  for (const id of ["copy-board", "download"]) configure(byId(id), { disabled: !content });
}

/**
 * @param {Session} session
 * @param {() => Board} present The position on show if a board can hold it, or else the start.
 */
export function setUpExport(session, present) {
  const dialog = find("export-dialog", HTMLDialogElement);
  const text = find("export-text", HTMLTextAreaElement);
  const [latest, proofs] = [new Latest(), new Proofs(present)];
  /** The game and kind of board that the form was chosen for. */
  let chosenFor = "";

  function write() {
    const [board, { state }] = [present(), session];
    // A form that holds all of one kind of board may lose the names or the rules of another.
    const kind = `${board.game} ${board.graph !== null}`;
    if (kind !== chosenFor) choose("export-form", board.graph ? "json" : "text");
    chosenFor = kind;
    const what = board === state.board ? "the starting board" : "the position on show";
    const mayDiffer = state.moves.length > 0 || board.game === "hunt";
    byId("export-title").textContent = `Export ${mayDiffer ? what : "this board"}`;
    show("");
    latest.run(
      async (signal) => {
        const request = { ...toJson(board), want: chosen("export-form") };
        const { text, warning } = await ask("write", request, signal);
        show(text, warning ? describe(warning) : "");
      },
      (error) => show("", describe(error)),
    );
  }

  function open() {
    write();
    dialog.showModal();
  }

  onClick("show-export", () => whenEntered(open));
  onChoice("export-form", write);
  dialog.addEventListener("close", () => proofs.stop());
  // The solver may move behind the dialog. The screen takes that in first.
  session.addEventListener("change", () => {
    proofs.stop();
    if (dialog.open) queueMicrotask(write);
  });
  onClick("copy-board", async () => {
    text.select();
    byId("copy-board").textContent = (await copied(text.value)) ? "Copied" : "Press Ctrl+C";
  });
  onClick("download", () => {
    const extension = EXTENSIONS[chosen("export-form")] ?? "txt";
    download(`${session.state.board.game}.${extension}`, text.value);
  });
}
