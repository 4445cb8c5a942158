/** Requests to the server, which holds all of the rules, readers and solvers. */

/**
 * Resolves to the answer, or rejects with the server's message.
 * @param {string} route
 * @param {object} body Sent as JSON, but a Blob byte for byte.
 * @param {AbortSignal} [signal] Aborting closes the connection, which stops the work.
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  const response = await fetch(`api/workbench/${route}`, {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is catmouse serve still running?");
  });
  const answer = await response.json();
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(answer.error.message);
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
