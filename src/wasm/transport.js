/** Takes the place of web/js/transport.js in the one-file page: requests go to workers. */

import packedModule from "built:wasm";
import workerSource from "built:worker";

/** @import { Job, Outcome } from "./worker.js" */

const MEBIBYTE = 2 ** 20;
const SECONDS = 60;
const MAX_BODY_BYTES = 4 * MEBIBYTE;
const MOST_AT_WORK = 4;

/** Aborted work has this long to finish, which is cheaper than a new worker. */
const GRACE_MILLISECONDS = 150;
/** Chromium lets a busy worker run on for this long after it is terminated. */
const DYING_MILLISECONDS = 2000;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is not kept. */
const KEPT_BYTES = 128 * MEBIBYTE;

/** An eighth of the device's. Where the browser does not tell, a touch screen suggests a phone. */
function memoryBytes() {
  const guess = matchMedia("(pointer: coarse)").matches ? 2 : 8;
  const gibibytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : guess;
  return Math.min(gibibytes, 8) * 128 * MEBIBYTE;
}

async function compile() {
  const bytes = new Blob([packedModule]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

const compiled = compile().catch(() => null);
// A page that was opened from disk may start a worker from a Blob, though not from a file.
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** Lets a few pieces of work run at once, and the others in the order that they came. */
class Slots {
  #free = MOST_AT_WORK;
  /** @type {(() => void)[]} */
  #waiting = [];

  async take() {
    if (this.#free > 0) this.#free--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  give() {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#free++;
  }
}

const slots = new Slots();
const idle = [new Worker(workerAddress)];

/**
 * Runs a job in a slot that has been taken, and gives the slot back once the worker has stopped.
 * @type {(job: Job, signal?: AbortSignal) => Promise<Outcome>}
 */
function run(job, signal) {
  const worker = idle.pop() ?? new Worker(workerAddress);
  return new Promise((resolve, reject) => {
    let timer = 0;
    const end = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      if (idle.length === 0) idle.push(new Worker(workerAddress));
    };
    const abort = () => {
      reject(signal?.reason);
      timer = setTimeout(() => {
        end();
        setTimeout(() => slots.give(), DYING_MILLISECONDS);
      }, GRACE_MILLISECONDS);
    };
    /** @type {(outcome: Outcome) => void} */
    const finish = (outcome) => {
      signal?.removeEventListener("abort", abort);
      clearTimeout(timer);
      if ("failure" in outcome || outcome.heapBytes > KEPT_BYTES) end();
      else idle.push(worker);
      slots.give();
      resolve(outcome);
    };
    signal?.addEventListener("abort", abort);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = ({ message }) => finish({ failure: message ?? "it could not be started" });
    worker.postMessage(job, [job.body]);
  });
}

/** @type {typeof import("../../web/js/transport.js").post} */
export async function post(path, content, signal) {
  if (content.size > MAX_BODY_BYTES) throw new Error("A request may hold at most 4 MiB.");
  const [module, body] = await Promise.all([compiled, content.arrayBuffer()]);
  if (!module) throw new Error("This browser cannot run the solver. Try a newer one.");
  await slots.take();
  if (signal?.aborted) {
    slots.give();
    throw signal.reason;
  }
  const job = { module, path: `/${path}`, body, seconds: SECONDS, memoryBytes: memoryBytes() };
  const outcome = await run(job, signal);
  if ("failure" in outcome) throw new Error(`The solver stopped: ${outcome.failure}`);
  return outcome.json;
}
