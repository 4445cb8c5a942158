/** Copies or downloads the board, as the server writes it. */

import { ask, Latest } from "../api.js";
import { toJson } from "../model/board.js";
import { byId, choose, chosen, configure, find, html, onChoice, onClick } from "./dom.js";
import { describe } from "./words.js";

/** @import { Board } from "../model/board.js" */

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

/** @param {() => Board} currentBoard */
export function setUpExport(currentBoard) {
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
    const board = currentBoard();
    if (board.game === "hunt" && chosen("export-form") === "leetcode")
      choose("export-form", "text");
    const want = chosen("export-form");
    const lossy = want === "leetcode" && (board.turnLimit !== 1000 || board.toMove !== "mouse");
    const warning = lossy ? "This form leaves out the turn limit and who moves first." : "";
    show("");
    latest.run(
      async (signal) =>
        show((await ask("write", { ...toJson(board), want }, signal)).text, warning),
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
    const extension = chosen("export-form") === "json" ? "json" : "txt";
    html("a", { href, download: `${currentBoard().game}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
