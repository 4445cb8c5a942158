// scripts/test-web --timing
//
// Times the one-file page's WebAssembly against one thread of the program, on the same boards.

import { ask, runProgram } from "../tests/wasm/support.js";

const MOST_RATIO = 3;
const REPEATS = 3;

/** @type {(work: () => unknown) => number} */
function leastMilliseconds(work) {
  const times = Array.from({ length: REPEATS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

const startUp = leastMilliseconds(() => runProgram("--version"));
console.log("| Analysis | Native, ms | WebAssembly, ms | Ratio |\n|---|---|---|---|");
for (const side of [32, 64]) {
  for (const walls of [0, 0.2]) {
    const count = side === 32 ? 20 : 3;
    const recipe = `--size ${side}x${side} --walls ${walls} --cat-jump 2 --mouse-jump 3`;
    const boards = runProgram(`duel generate ${recipe} --count ${count} --seed 1 --json`);
    const native =
      leastMilliseconds(() => runProgram("duel analyse --json --threads 1", boards)) - startUp;
    const wasm = leastMilliseconds(() => {
      const { status, json } = ask("duel/analyse", boards);
      if (status !== 200) throw new Error(json);
    });
    const figures = [native / count, wasm / count, wasm / native].map((value) => value.toFixed(1));
    console.log(`| ${side}x${side}, walls ${walls} | ${figures.join(" | ")} |`);
    if (side === 64 && wasm > MOST_RATIO * native) process.exitCode = 1;
  }
}
