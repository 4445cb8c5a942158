/** How a request reaches `catmouse serve`. The one-file page has src/wasm/transport.js instead. */

const UNAVAILABLE = 503;

/**
 * Resolves to the JSON of the answer or of the refusal. Aborting stops the work.
 * @type {(path: string, body: Blob, signal?: AbortSignal) => Promise<string>}
 */
export async function post(path, body, signal) {
  let response, json;
  try {
    response = await fetch(path, { method: "POST", body, signal });
    json = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Is catmouse serve still running?");
  }
  // A server that is busy has refused nothing, and may be asked again.
  if (response.status === UNAVAILABLE) throw new Error(JSON.parse(json).error.message);
  return json;
}
