/** Why a duel or a pursuit is won: the winner's answer to every defence, opened on demand. */

import { advise, verdictDepth } from "../match/adviser.js";
import { boardAfter, wholeTurns } from "../match/position.js";
import { previewOf } from "../match/scene.js";
import { byId } from "../ui/dom.js";
import { action, inWords, remark, section, showDetails, showVerdict } from "../ui/panel.js";
import { keepLegalMoves } from "../ui/playing.js";
import { levelAfter } from "./adviser.js";
import { sceneOf, waysFrom } from "./scene.js";
import { Step } from "./step.js";
import { Stepper } from "./stepper.js";
import { Tree } from "./tree.js";

/** @import { Outlook } from "../match/adviser.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Screen, Workbench } from "../screen.js" */
/** @import { OnStop } from "../ui/activity.js" */
/** @import { Verdict } from "../ui/panel.js" */

/** @implements {Screen} */
export class WhyScreen {
  #bench;
  #tree = new Tree(
    (step) => this.#select(step),
    (step) => this.#preview(step, step?.line),
  );
  #stepper = new Stepper((step, choice) => this.#follow(step, choice));
  #trouble = remark();
  #section = section("The answer to every defence", null, this.#trouble, this.#tree.element);
  #root;
  #selected;
  /** @type {Outlook | null} About the root. */ #outlook = null;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#selected = this.#root = new Step(bench.session.state.board, []);
  }

  update() {
    const { session, activity, views } = this.#bench;
    const { board, moves } = session.state;
    const root = new Step(board, wholeTurns(board, moves));
    [this.#root, this.#selected, this.#outlook, root.open] = [root, root, null, true];
    views[0].show(sceneOf(root));
    this.#stepper.show(root);
    activity.run(async (signal, answered) => {
      const outlook = await advise(board, root.moves, verdictDepth(board), signal);
      if (keepLegalMoves(session, outlook.refused)) return;
      this.#outlook = outlook;
      if (outlook.ended) root.learn({ ...outlook, branches: [] });
      this.#show();
      await this.#learn(root, signal, answered);
      // The winner's first move is no choice, so the replies to it are listed at once.
      const first = root.children.length === 1 ? root.children[0] : null;
      if (first?.opens) await this.#learn(Object.assign(first, { open: true }), signal, answered);
    });
  }

  editable() {
    if (this.#selected !== this.#root) return "Go back to the top of the tree to change the board.";
    return this.#atRoot();
  }

  reached() {
    const board = this.#atRoot();
    return typeof board === "string" ? null : board;
  }

  /** @param {Place} place */
  choose(place) {
    const way = waysFrom(this.#selected).get(String(place));
    this.#follow(way?.child, way?.choice);
  }

  /** @param {Place | null} place */
  hover(place) {
    const way = waysFrom(this.#selected).get(String(place));
    this.#preview(way?.child, way?.child.branch?.lines[way.choice]);
    this.#tree.highlight(way?.child);
  }

  #atRoot() {
    return boardAfter(this.#root.board, this.#root.moves, Boolean(this.#outlook?.ended));
  }

  /**
   * @param {Step | null | undefined} step
   * @param {Place[]} line
   */
  #preview(step, line = []) {
    const { board, position } = this.#selected;
    const follows = step?.parent === this.#selected;
    this.#bench.views[0].preview(follows ? previewOf(board, position, line) : []);
  }

  /**
   * @param {Step | undefined} step
   * @param {number} [choice] Which of its lines to play.
   */
  #follow(step, choice) {
    if (!step) return;
    step.choose(choice ?? step.choice);
    step.open = true;
    if (step.parent) step.parent.open = true;
    this.#select(step);
  }

  /** @param {Step} step */
  #select(step) {
    // Until then, the tree on show is an earlier board's.
    if (!this.#outlook) return;
    this.#selected = step;
    this.#show();
    this.#reveal();
    if (step.level || !step.opens) return;
    this.#bench.activity.run(async (signal, answered) => {
      await this.#learn(step, signal, answered);
      this.#reveal();
    });
  }

  /** Where the panel does not scroll by itself, that would take the board out of sight. */
  #reveal() {
    const { scrollHeight, clientHeight } = byId("details");
    if (scrollHeight > clientHeight || this.#tree.element.matches(":focus")) this.#tree.reveal();
    this.#bench.views[0].followPlay();
  }

  /**
   * @param {Step} step
   * @param {AbortSignal} signal
   * @param {(onStop: OnStop) => void} answered
   */
  async #learn(step, signal, answered) {
    if (step.level) return;
    answered((why, final) => {
      const retry = final ? [] : [action("Try again", () => this.#select(step))];
      this.#trouble.replaceChildren(why, ...retry);
    });
    const { choice } = step;
    const level = await levelAfter(step.board, step.moves, signal);
    if (step.choice === choice) step.learn(level);
    this.#show();
  }

  #show() {
    this.#bench.views[0].show(sceneOf(this.#selected));
    this.#stepper.show(this.#selected);
    this.#tree.show(this.#root, this.#selected);
    this.#trouble.replaceChildren();
    showVerdict(this.#verdict());
    if (this.#outlook?.ended)
      showDetails(remark("The game is over, so nothing is left to explain."));
    else if (!this.#section.isConnected) showDetails(this.#section);
  }

  /** @returns {Verdict} */
  #verdict() {
    const { branch, level, moves } = this.#selected;
    const { ended, winner = ended, verdict = "" } = this.#outlook ?? {};
    const side = winner === "standoff" ? null : winner;
    if (!branch) return { side, ...inWords(verdict) };
    return {
      side: branch.tone === "mouse" ? "mouse" : side,
      headline: branch.prospect,
      explanation: `${branch.says} ${level?.verdict ?? ""}`.trim(),
      actions: {
        "Analyse from here": () => this.#bench.session.change({ mode: "analyse", moves }),
      },
    };
  }
}
