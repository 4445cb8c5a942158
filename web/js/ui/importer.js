/** Takes in whatever is pasted, dropped or opened. The server does the reading. */

import { ask, Latest } from "../api.js";
import { fromFragment } from "../model/address.js";
import { fromJson, KINDS, toJson } from "../model/board.js";
import { completed } from "../model/edits.js";
import { byId, find, onClick } from "./dom.js";
import { boardCard } from "./gallery.js";
import { notify } from "./notice.js";
import { capitalised, describe } from "./words.js";

/** @import { BoardJson } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */

/** @typedef {{boards: BoardJson[], errors: string[], warnings: string[]}} Reading */

/**
 * Whether content is meant for the field that it lands in.
 * @type {(target: EventTarget | null, content: string | File) => boolean}
 */
const isTyping = (target, content) =>
  typeof content === "string" &&
  (target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && +content > 0));

export class Importer {
  #session;
  #latest = new Latest();
  #dialog = find("open-dialog", HTMLDialogElement);
  #text = find("open-text", HTMLTextAreaElement);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const file = find("open-file", HTMLInputElement);
    onClick("show-open", () => this.#show([]));
    onClick("read-text", () => this.#take(this.#text.value));
    onClick("choose-file", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) this.#take(file.files[0]);
      file.value = "";
    });
    // A board that is still being read must not land on top of later work.
    session.addEventListener("change", () => this.#latest.abort());
    this.#listenToPage();
  }

  #listenToPage() {
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const receive = (event, data) => {
      document.body.classList.remove("dropping");
      const content = data?.files[0] ?? data?.getData("text/plain");
      if (!content || isTyping(event.target, content)) return;
      event.preventDefault();
      this.#take(content);
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  }

  /** @param {string | File} content */
  #take(content) {
    if (typeof content === "string") this.#text.value = content;
    const link = typeof content === "string" && content.trim().match(/^\S*(#v=\S*)$/);
    this.#run(async (signal) => {
      if (link) return this.#finish(() => this.#session.change(fromFragment(link[1])), []);
      /** @type {Reading} */
      const { boards, errors, warnings } = await ask("read", new Blob([content]), signal);
      if (boards.length === 1 && errors.length === 0)
        return this.#load(boards[0], warnings, signal);
      this.#show([...errors, ...warnings], boards);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #run(work) {
    this.#latest.run(work, (error) => this.#show([describe(error)]));
  }

  /**
   * A board that does not say which game it is for is taken for the game on show.
   * @param {BoardJson} json
   */
  #toBoard(json) {
    return fromJson({ ...json, game: json.game ?? this.#session.state.board.game });
  }

  /**
   * @param {BoardJson} json
   * @param {string[]} warnings
   * @param {AbortSignal} signal
   */
  async #load(json, warnings, signal) {
    const written = this.#toBoard(json);
    const board = completed(written);
    if (!board) throw new Error("This board has no room for a mouse, a cat and a cheese.");
    // Writing a board is the server's check that it makes a game.
    await ask("write", { ...json, ...toJson(board) }, signal);
    const notes = warnings.map(describe);
    if (KINDS.some((kind) => written.pieces[kind].length === 0)) {
      notes.push("The missing pieces were placed for you: drag them where you like.");
    }
    if (board.game === "duel" && !(json.catJump && json.mouseJump)) {
      notes.push("A jump that was not stated is set to 1.");
    }
    this.#finish(() => this.#session.open(board), notes);
  }

  /**
   * @param {() => void} open
   * @param {string[]} notes
   */
  #finish(open, notes) {
    open();
    this.#dialog.close();
    if (notes.length > 0) notify(notes.slice(0, 4).join(" "));
  }

  /**
   * @param {string[]} problems
   * @param {BoardJson[]} choices
   */
  #show(problems, choices = []) {
    byId("open-problem").textContent = problems.map(describe).join("\n");
    const cards = choices.map((json, index) => {
      const board = this.#toBoard(json);
      const blurb = `${capitalised(board.game)}, ${board.rows}×${board.cols}`;
      const load = () => this.#run((signal) => this.#load(json, [], signal));
      return boardCard(board, `Board ${index + 1}`, blurb, load);
    });
    byId("open-choices").replaceChildren(...cards);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#text.select();
  }
}
