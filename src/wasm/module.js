/** Starts the WebAssembly module, and calls the functions of main.cpp. */

/** @import { Library, default as Loader } from "built:loader" */

/**
 * @typedef {object} Request
 * @property {string} path
 * @property {ArrayBuffer} body
 * @property {number} seconds
 * @property {number} memoryBytes
 */

/** @typedef {{status: number, json: string, heapBytes: number}} Answer */

/** @type {(load: typeof Loader, module: WebAssembly.Module) => Promise<Library>} */
export const start = (load, module) =>
  load({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)) ?? {},
  });

/** @type {(library: Library, request: Request) => Answer} */
export function answer(library, { path, body, seconds, memoryBytes }) {
  const route = new TextEncoder().encode(path);
  const room = library._room_for_request(route.length + body.byteLength);
  library.HEAPU8.set(route, room);
  library.HEAPU8.set(new Uint8Array(body), room + route.length);
  const status = library._answer_request(route.length, seconds, memoryBytes);
  const first = library._answer_start();
  const json = library.HEAPU8.subarray(first, first + library._answer_length());
  return { status, json: new TextDecoder().decode(json), heapBytes: library.HEAPU8.length };
}
