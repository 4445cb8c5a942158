/** Requests to the library, which holds all of the rules, readers and solvers. */

import { post } from "./transport.js";

/** A request that the library refused, or gave up on. */
export class Refusal extends Error {
  /** @param {{error: {message: string}, gave_up?: "time" | "memory" | "nodes"}} answer */
  constructor({ error, gave_up }) {
    super(error.message);
    /** The limit that was reached, if that is the cause. */
    this.gaveUp = gave_up;
  }
}

/**
 * Resolves to the answer, or rejects with an Error that is worded for the user.
 * @param {string} route
 * @param {object} body Sent as JSON, but a Blob byte for byte.
 * @param {AbortSignal} [signal] Aborting stops the work.
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  const bytes = body instanceof Blob ? body : new Blob([JSON.stringify(body)]);
  const json = await post(`api/workbench/${route}`, bytes, signal);
  signal?.throwIfAborted();
  const answer = JSON.parse(json);
  if (answer.error) throw new Refusal(answer);
  return answer;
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
