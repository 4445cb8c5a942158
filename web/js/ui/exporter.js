/** Copies or downloads the board, as the library writes it. */

import { ask, Latest } from "../api.js";
import { toJson } from "../model/json.js";
import { byId, choose, chosen, configure, find, html, onChoice, onClick } from "./dom.js";
import { describe } from "./words.js";

/** @import { Board } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { json: "json", graph6: "g6" };

/**
 * False where there is no clipboard to write to, as on a plain HTTP address across a network.
 * @type {(text: string) => Promise<boolean>}
 */
export async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Session} session
 * @param {() => Board} present The position on show if a board can hold it, or else the start.
 */
export function setUpExport(session, present) {
  const text = find("export-text", HTMLTextAreaElement);
  const latest = new Latest();

  /** @type {(content: string, problem?: string) => void} */
  function show(content, problem = "") {
    text.value = content;
    byId("export-problem").textContent = problem;
    byId("copy-board").textContent = "Copy";
    for (const id of ["copy-board", "download"]) configure(byId(id), { disabled: !content });
  }

  function write() {
    const [board, { state }] = [present(), session];
    if (byId("export-form").querySelector("[hidden] :checked")) {
      choose("export-form", board.graph ? "json" : "text");
    }
    const what = board === state.board ? "the starting board" : "the position on show";
    byId("export-title").textContent = `Export ${state.moves.length > 0 ? what : "this board"}`;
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

  onChoice("export-form", write);
  onClick("show-export", () => {
    write();
    find("export-dialog", HTMLDialogElement).showModal();
  });
  onClick("copy-board", async () => {
    text.select();
    byId("copy-board").textContent = (await copied(text.value)) ? "Copied" : "Press Ctrl+C";
  });
  onClick("download", () => {
    const href = URL.createObjectURL(new Blob([text.value], { type: "text/plain" }));
    const extension = EXTENSIONS[chosen("export-form")] ?? "txt";
    html("a", { href, download: `${session.state.board.game}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
