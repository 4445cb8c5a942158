/** Takes in whatever is pasted, dropped or opened. The library does the reading. */

import { ask, Latest } from "../api.js";
import { completed, missingKinds } from "../model/edits.js";
import { settingsOf, withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { fromFragment } from "../model/link_reader.js";
import { byId, find, onClick } from "./dom.js";
import { boardCard } from "./gallery.js";
import { notify } from "./notice.js";
import { capitalised, counted, describe, listed } from "./words.js";

/** @import { BoardJson } from "../model/json.js" */
/** @import { Session } from "../model/session.js" */

/** @typedef {{boards: BoardJson[], errors: string[], warnings: string[]}} Reading */

/**
 * Whether content is meant for the field that it lands in.
 * @type {(target: EventTarget | null, content: string | File) => boolean}
 */
const isTyping = (target, content) =>
  typeof content === "string" &&
  (target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && (target.type === "text" || +content > 0)));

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
      const { boards, errors, warnings } = await ask(
        this.#route(content),
        new Blob([content]),
        signal,
      );
      if (boards.length === 1 && errors.length === 0)
        return this.#load(boards[0], warnings, signal);
      this.#show([...errors, ...warnings], boards);
    });
  }

  /**
   * Some text is a graph only to a pursuit, and an edge list cannot be told by its content.
   * @param {string | File} content
   */
  #route(content) {
    const named = content instanceof File && /\.edge(s|list)$/i.test(content.name);
    const ticked = this.#dialog.open && find("edge-list", HTMLInputElement).checked;
    if (named || ticked) return "read-edges";
    return this.#session.state.board.game === "pursuit" ? "read-pursuit" : "read";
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
    const unset = settingsOf(written.game).filter(
      (setting) => setting.default === null && !(setting.name in written.settings),
    );
    const board = completed(
      withSettings(written, Object.fromEntries(unset.map(({ name }) => [name, "1"]))),
    );
    if (typeof board === "string") throw new Error(board);
    // Writing a board is the library's check that it makes a game.
    await ask("write", { ...toJson(board), want: "json" }, signal);
    const notes = warnings.map(describe);
    if (missingKinds(written).length > 0) notes.push("The missing pieces were placed for you.");
    if (unset.length > 0) {
      const names = listed(unset.map(({ name }) => name.replace("-", " ")));
      notes.push(`The ${names} ${unset.length > 1 ? "were" : "was"} set to 1.`);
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
      const size = board.graph
        ? counted(board.graph.layout.length, "vertex", "vertices")
        : `${board.rows}×${board.cols}`;
      const blurb = `${capitalised(board.game)}, ${size}`;
      const load = () => this.#run((signal) => this.#load(json, [], signal));
      return boardCard(board, `Board ${index + 1}`, blurb, load);
    });
    byId("open-choices").replaceChildren(...cards);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#text.select();
  }
}
