// The WebAssembly module that scripts/build-page leaves in build/page, and the native program that
// CATMOUSE names, to hold it to.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { answer, start } from "../../src/wasm/module.js";

const built = (name) => readFileSync(new URL(`../../build/page/bin/${name}`, import.meta.url));

// The loader is a script for a worker, and looks for that worker's address.
const inWorker = runInThisContext(`(self) => { ${built("catmouse.js")}; return Module; }`);
const load = inWorker({ location: { href: "" } });
const library = await start(load, await WebAssembly.compile(built("catmouse.wasm")));

export function ask(route, board, { seconds = 600, memoryBytes = 2 ** 30 } = {}) {
  const body = new TextEncoder().encode(typeof board === "string" ? board : JSON.stringify(board));
  return answer(library, { path: `/api/${route}`, body: body.buffer, seconds, memoryBytes });
}

export const runProgram = (words, input) =>
  execFileSync(process.env.CATMOUSE, words.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
