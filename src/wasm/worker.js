/** Answers one request at a time with the library. After a failure it is not to be used again. */

import load from "built:loader";
import { answer, start } from "./module.js";

/** @import { Library } from "built:loader" */
/** @import { Answer, Request } from "./module.js" */

/** @typedef {Request & {module: WebAssembly.Module}} Job */
/** @typedef {Answer | {failure: string}} Outcome */

/** @type {Promise<Library> | undefined} */
let started;

addEventListener("message", async ({ data: job }) => {
  try {
    started ??= start(load, job.module);
    postMessage(answer(await started, job));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
