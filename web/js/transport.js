/** How a request reaches `catmouse serve`. The one-file page has src/wasm/transport.js instead. */

/**
 * Resolves to the JSON of the answer or of the refusal. Aborting stops the work.
 * @type {(path: string, body: Blob, signal?: AbortSignal) => Promise<string>}
 */
export async function post(path, body, signal) {
  try {
    return await (await fetch(path, { method: "POST", body, signal })).text();
  } catch {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is catmouse serve still running?");
  }
}
