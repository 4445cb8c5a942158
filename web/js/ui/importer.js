/** Takes in whatever is pasted, dropped or opened. The library does the reading. */

import { ask, Latest } from "../api.js";
import { completed, missingKinds } from "../model/edits.js";
import { settingsOf, withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { stateOf } from "../model/link.js";
import { byId, find, onClick } from "./dom.js";
import { boardCard } from "./gallery.js";
import { showWarnings } from "./panel.js";
import { ReadingForm } from "./reading_form.js";
import { capitalised, counted, describe, listed } from "./words.js";

/** @import { Board } from "../model/board.js" */
/** @import { BoardJson } from "../model/json.js" */
/** @import { Link } from "../model/link.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Doubt } from "./reading_form.js" */

/** @typedef {{boards: BoardJson[], errors: Doubt[], warnings: string[]} | {link: Link}} Reading */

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
  #options = new ReadingForm(() => this.#readAgain());
  /** @type {File | null} One that was not loaded, until other content takes its place. */
  #file = null;
  /** @type {WeakMap<Board, string[]>} What was skipped or assumed in reading each. */
  #warnings = new WeakMap();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const file = find("open-file", HTMLInputElement);
    onClick("show-open", () => this.#show([]));
    onClick("read-text", () => this.#readAgain());
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.#file = null;
      this.#options.clear();
    });
    onClick("choose-file", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) this.#take(file.files[0]);
      file.value = "";
    });
    session.addEventListener("change", () => {
      // A board that is still being read must not land on top of later work.
      this.#latest.abort();
      showWarnings(this.#warnings.get(session.state.board) ?? []);
    });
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

  #readAgain() {
    this.#take(this.#text.value || (this.#file ?? ""));
  }

  /** @param {string | File} content */
  #take(content) {
    this.#file = content instanceof File ? content : null;
    this.#text.value = content instanceof File ? "" : content;
    const options = new URLSearchParams([
      ["game", this.#session.state.board.game],
      ["file", this.#file?.name ?? ""],
      ...this.#options.given,
    ]);
    this.#run(async (signal) => {
      /** @type {Reading} */
      const reading = await ask("read", new Blob([`${options}\n`, content]), signal);
      if ("link" in reading) {
        this.#session.change(stateOf(reading.link));
        return this.#dialog.close();
      }
      const { boards, errors, warnings } = reading;
      if (boards.length === 1 && errors.length === 0)
        return this.#load(boards[0], warnings, signal);
      await this.#show(errors, boards, warnings);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #run(work) {
    this.#latest.run(work, (error) => this.#show([{ message: describe(error), remedies: [] }]));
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
    this.#warnings.set(board, notes);
    this.#session.open(board);
    this.#dialog.close();
  }

  /**
   * @param {Doubt[]} doubts
   * @param {BoardJson[]} choices
   * @param {string[]} warnings
   */
  async #show(doubts, choices = [], warnings = []) {
    // If the library cannot be reached, the doubt says so, and no option would help.
    await this.#options.prepare().catch(() => {});
    const problems = [
      ...doubts.map((doubt) => this.#options.offer(doubt)),
      ...warnings.map(describe),
    ];
    byId("open-problem").textContent = problems.join("\n");
    byId("read-text").textContent = this.#file ? "Read it again" : "Load board";
    const cards = choices.map((json, index) => {
      const board = this.#toBoard(json);
      const size = board.graph
        ? counted(board.graph.layout.length, "vertex", "vertices")
        : `${board.rows}×${board.cols}`;
      const blurb = `${capitalised(board.game)}, ${size}`;
      const load = () => this.#run((signal) => this.#load(json, warnings, signal));
      return boardCard(board, `Board ${index + 1}`, blurb, load);
    });
    byId("open-choices").replaceChildren(...cards);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#text.select();
  }
}
