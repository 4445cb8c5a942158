/** Takes in whatever is pasted, dropped or opened. The library does the reading. */

import { ask, Latest } from "../api.js";
import { startsLegally } from "../hunt/answer.js";
import { completed, missingKinds } from "../model/edits.js";
import { settingsOf, withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { openLink, stateOf } from "../model/link.js";
import { NO_PLAN } from "../model/session.js";
import { find, onClick } from "./dom.js";
import { boardCard } from "./gallery.js";
import { OpenDialog } from "./open_dialog.js";
import { showWarnings } from "./panel.js";
import { capitalised, counted, describe, listed } from "./words.js";

/** @import { Board } from "../model/board.js" */
/** @import { BoardJson } from "../model/json.js" */
/** @import { Link } from "../model/link.js" */
/** @import { OwnPlan, Session } from "../model/session.js" */
/** @import { Doubt } from "./reading_form.js" */

/**
 * @typedef {object} Reading
 * @property {BoardJson[]} boards
 * @property {(string | null)[]} links For each board, any link in the text that leads to it.
 * @property {Doubt[]} errors
 * @property {string[]} warnings
 * @property {string | null} [plan] The text, if it may be a plan for the hunt on show.
 */

/**
 * Whether content is meant for the field that it lands in.
 * @type {(target: EventTarget | null, content: string | File) => boolean}
 */
const isTyping = (target, content) =>
  typeof content === "string" &&
  (target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && (target.type === "text" || +content > 0)));

/** @param {(content: string | File) => void} take */
function onContent(take) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    document.body.classList.remove("dropping");
    const content = data?.files[0] ?? data?.getData("text/plain");
    if (!content || isTyping(event.target, content)) return;
    event.preventDefault();
    take(content);
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  const file = find("open-file", HTMLInputElement);
  onClick("choose-file", () => file.click());
  file.addEventListener("change", () => {
    if (file.files?.[0]) take(file.files[0]);
    file.value = "";
  });
}

/**
 * Gives a board the pieces and settings that it lacks, and says so.
 * @type {(written: Board) => {board: Board, notes: string[]}}
 */
function madeWhole(written) {
  const unset = settingsOf(written.game).filter(
    (setting) => setting.default === null && !(setting.name in written.settings),
  );
  const board = completed(
    withSettings(written, Object.fromEntries(unset.map(({ name }) => [name, "1"]))),
  );
  if (typeof board === "string") throw new Error(board);
  const notes = missingKinds(written).length > 0 ? ["The missing pieces were placed for you."] : [];
  if (unset.length > 0) {
    const names = listed(unset.map(({ name }) => name.replace("-", " ")));
    notes.push(`The ${names} ${unset.length > 1 ? "were" : "was"} set to 1.`);
  }
  return { board, notes };
}

export class Importer {
  #session;
  #latest = new Latest();
  #dialog = new OpenDialog(() => this.#read());
  /** @type {WeakMap<Board, string[]>} What was skipped or assumed in reading each. */
  #warnings = new WeakMap();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.addEventListener("change", () => {
      // A board that is still being read must not land on top of later work.
      this.#latest.abort();
      showWarnings(this.#warnings.get(session.state.board) ?? []);
    });
    onContent((content) => {
      this.#dialog.content = content;
      this.#read();
    });
  }

  #read() {
    const { game } = this.#session.state.board;
    const options = new URLSearchParams([["game", game], ...this.#dialog.options]);
    const body = new Blob([`${options}\n`, this.#dialog.content]);
    this.#run(async (signal) => {
      /** @type {Reading | {link: Link}} */
      const reading = await ask("read", body, signal);
      if ("link" in reading) return this.#follow(reading.link);
      if (await this.#isPlan(reading, signal)) return this.#check(reading);
      const isPlain = reading.boards.length === 1 && reading.errors.length === 0;
      await (isPlain ? this.#load(reading, 0, signal) : this.#offer(reading));
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #run(work) {
    this.#latest.run(work, (error) =>
      this.#dialog.show({ doubts: [{ message: describe(error), remedies: [] }] }),
    );
  }

  /** @param {Link} link */
  #follow(link) {
    this.#session.change(stateOf(link));
    this.#dialog.finish();
  }

  /**
   * How to read a plan carries over only where its fields are in sight.
   * @type {(reading: Reading) => OwnPlan}
   */
  #planIn({ plan: text }) {
    const { mode, plan } = this.#session.state;
    return { ...(mode === "check" ? plan : NO_PLAN), text: text ?? "" };
  }

  /**
   * It is if it starts with a legal move, or if a plan is asked for and this is no board.
   * @type {(reading: Reading, signal: AbortSignal) => Promise<boolean>}
   */
  async #isPlan(reading, signal) {
    const { board, mode } = this.#session.state;
    if (!reading.plan) return false;
    if (mode === "check" && !this.#dialog.isOpen && reading.boards.length === 0) return true;
    return startsLegally(board, this.#planIn(reading), signal);
  }

  /** @param {Reading} reading */
  #check(reading) {
    this.#session.change({ mode: "check", plan: this.#planIn(reading) });
    this.#dialog.finish();
  }

  /**
   * A board that does not say which game it is for is taken for the game on show.
   * @param {BoardJson} json
   */
  #toBoard(json) {
    return fromJson({ ...json, game: json.game ?? this.#session.state.board.game });
  }

  /** @type {(reading: Reading, index: number, signal: AbortSignal) => Promise<void>} */
  async #load({ boards, links, warnings }, index, signal) {
    const link = links[index];
    if (link) return this.#follow(await openLink(link, signal));
    const { board, notes } = madeWhole(this.#toBoard(boards[index]));
    // Writing a board is the library's check that it makes a game.
    await ask("write", { ...toJson(board), want: "json" }, signal);
    this.#warnings.set(board, [...warnings.map(describe), ...notes]);
    this.#session.open(board);
    this.#dialog.finish();
  }

  /** @param {Reading} reading */
  #offer(reading) {
    const cards = reading.boards.map((json, index) => {
      const board = this.#toBoard(json);
      const size = board.graph
        ? counted(board.graph.layout.length, "vertex", "vertices")
        : `${board.rows}×${board.cols}`;
      const load = () => this.#run((signal) => this.#load(reading, index, signal));
      return boardCard(board, `Board ${index + 1}`, `${capitalised(board.game)}, ${size}`, load);
    });
    const asPlan = reading.plan ? () => this.#check(reading) : undefined;
    return this.#dialog.show({ doubts: reading.errors, warnings: reading.warnings, cards, asPlan });
  }
}
