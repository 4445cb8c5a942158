/** Play, pause, step and scrub through a timeline of whole steps. */

import { clamp } from "../model/place.js";
import { byId, configure, find, onClick, picture } from "./dom.js";

/**
 * @typedef {object} Timeline
 * @property {number} length The last step; the first is 0.
 * @property {(step: number) => number} pace Steps a second, when playing past that step.
 * @property {(step: number) => string} label
 * @property {(step: number) => void} show
 */

const BUTTONS = ["to-start", "step-back", "play", "step-forward", "to-end"];

export class Transport {
  /** @type {Timeline | null} */ #timeline = null;
  #scrubber = find("scrubber", HTMLInputElement);
  #step = 0;
  #frame = 0;

  constructor() {
    onClick("to-start", () => this.seek(0));
    onClick("step-back", () => this.seek(this.#step - 1));
    onClick("step-forward", () => this.seek(this.#step + 1));
    onClick("to-end", () => this.seek(Infinity));
    onClick("play", () => (this.#frame ? this.#pause() : this.play()));
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
  }

  /** Whether anything but the start is on show, or is about to be. */
  get underWay() {
    return this.#step > 0 || this.#frame !== 0;
  }

  /** Plays to the end, or goes straight there for those who ask for less motion. */
  run() {
    if (matchMedia("(prefers-reduced-motion)").matches) this.seek(Infinity);
    else this.play();
  }

  /** @param {Timeline | null} timeline */
  load(timeline) {
    this.#timeline = timeline;
    for (const id of [...BUTTONS, "scrubber"]) configure(byId(id), { disabled: !timeline?.length });
    this.#scrubber.max = String(timeline?.length ?? 0);
    this.seek(0);
  }

  /** @param {number} step */
  seek(step) {
    this.#pause();
    this.#show(step);
  }

  play() {
    const timeline = this.#timeline;
    if (!timeline) return;
    this.seek(this.#step === timeline.length ? 0 : this.#step);
    let progress = this.#step + 0.6;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      progress += (timeline.pace(this.#step) * (now - before)) / 1000;
      before = now;
      if (Math.floor(progress) > this.#step) this.#show(Math.floor(progress));
      if (this.#step === timeline.length) this.#pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
    this.#offer("Pause");
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#offer("Play");
  }

  /** @param {"Play" | "Pause"} label */
  #offer(label) {
    if (byId("play").ariaLabel === label) return;
    byId("play").ariaLabel = label;
    byId("play").replaceChildren(picture(label.toLowerCase()));
  }

  /** @param {number} step */
  #show(step) {
    this.#step = clamp(step, 0, this.#timeline?.length ?? 0);
    const label = this.#timeline?.label(this.#step) ?? "";
    this.#scrubber.value = String(this.#step);
    this.#scrubber.ariaValueText = label;
    byId("position").textContent = label;
    this.#timeline?.show(this.#step);
  }
}
