/** Requests to the library, which holds all of the rules, readers and solvers. */

import { post } from "./transport.js";

/** A request that the library refused, or gave up on. Asking again would end the same way. */
export class Refusal extends Error {
  /** @param {{error: {message: string}, gave_up?: string}} answer */
  constructor({ error, gave_up }) {
    super(error.message);
    /** The limit that was reached, if that is the cause. */
    this.gaveUp = gave_up;
  }
}

/** @type {(route: string, body: object, signal?: AbortSignal) => Promise<string>} */
async function send(route, body, signal) {
  const bytes = body instanceof Blob ? body : new Blob([JSON.stringify(body)]);
  const text = await post(`api/workbench/${route}`, bytes, signal);
  signal?.throwIfAborted();
  return text;
}

/** @type {(json: string) => any} */
function accepted(json) {
  const answer = JSON.parse(json);
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/**
 * Resolves to the answer, or rejects with an Error that is worded for the user.
 * @param {string} route
 * @param {object} body Sent as JSON, but a Blob byte for byte.
 * @param {AbortSignal} [signal] Aborting stops the work.
 * @returns {Promise<any>}
 */
export const ask = async (route, body, signal) => accepted(await send(route, body, signal));

/**
 * The same for an answer of many lines, which is left as text.
 * @type {typeof send}
 */
export async function askForLines(route, body, signal) {
  const lines = await send(route, body, signal);
  accepted(lines.split("\n", 1)[0]);
  return lines;
}

/** Runs one piece of work at a time. Starting another aborts it, so no stale answer is used. */
export class Latest {
  #controller = new AbortController();

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(error: unknown) => void} onFailure Not called for work that was aborted.
   * @returns {Promise<boolean>} False if the work was aborted.
   */
  async run(work, onFailure) {
    this.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) onFailure(error);
    }
    return !signal.aborted;
  }

  abort() {
    this.#controller.abort();
  }
}
