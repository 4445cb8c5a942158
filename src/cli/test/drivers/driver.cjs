// driver.cjs FILE FUNCTION: runs a JavaScript solution as LeetCode does. See ../drivers.hpp.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

/** @typedef {(...board: unknown[]) => unknown} Solver */
/** @typedef {Record<string, any>} Names */

const [path, camelName] = process.argv.slice(2);
const names = [camelName, camelName.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)];
/** Only a file of this kind is taken for a module wherever it is. */
const copy = join(__dirname, "solution.mjs");
const requireBesideSolution = createRequire(resolve(path));

/** The names that LeetCode takes from packages. */
const packageOf = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/** Those of the packages that are installed are loaded when they are first used. */
function supplyPackages() {
  for (const [name, source] of Object.entries(packageOf)) {
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
    const get = () => {
      try {
        const loaded = requireBesideSolution(source);
        return name === "_" ? loaded : loaded[name];
      } catch {
        const cause = `it uses ${name}, which needs: npm install ${source}`;
        fs.writeSync(1, `refused: ${cause}\n`);
        throw new Error(cause);
      }
    };
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }
}

/**
 * Runs the file, as a script or else as a module.
 * @returns {Promise<[Names, any]>} what it declares, and what it exports
 */
async function load() {
  const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const fields = ["Solution", ...names].map(
    (name) => `${name}: typeof ${name} == "function" && ${name}`,
  );
  const declared = `{ ${fields.join(", ")} }`;
  let script;
  try {
    const parameters = ["module", "exports", "require"];
    // Alone first, so that an error never quotes the line that is added.
    compileFunction(source, parameters, { filename: path });
    script = compileFunction(`${source}\n;return ${declared}`, parameters, { filename: path });
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(String(error))) throw error;
    fs.writeFileSync(copy, `${source}\n;export const catmouseDeclared = ${declared}`);
    const loaded = await import(pathToFileURL(copy).href).catch((cause) => {
      // A module's syntax error does not say where it is.
      throw spawnSync(process.execPath, ["--check", copy], { encoding: "utf8" }).stderr || cause;
    });
    return [loaded.catmouseDeclared, loaded.default];
  }
  const module = { exports: {} };
  return [script(module, module.exports, requireBesideSolution), module.exports];
}

/**
 * @param {Names} declared
 * @param {any} exported
 * @returns {Solver}
 */
function solverIn(declared, exported) {
  for (const name of names) {
    const owner = [declared.Solution, exported].find((found) => found?.prototype?.[name]);
    if (owner) return (...board) => new owner()[name](...board);
    const holder = [declared, declared.Solution, exported].find((found) => found?.[name]);
    if (holder) return (...board) => holder[name](...board);
  }
  if (typeof exported === "function") return exported;
  throw `It has no ${camelName}, as a function or a method of Solution.`;
}

async function answerAll() {
  // A solution's own main finds nothing left to read.
  const lines = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
  // A worker's streams would hold back what it prints until it had finished.
  process.stdout.write = process.stderr.write = (text) => fs.writeSync(2, Buffer.from(text)) > 0;
  supplyPackages();
  const solve = solverIn(...(await load()));
  const isDuel = camelName === "canMouseWin";
  const count = isDuel ? 3 : 1;
  for (let first = 0; first < lines.length; first += count) {
    const answer = solve(...lines.slice(first, first + count).map((line) => JSON.parse(line)));
    fs.writeSync(1, `${isDuel && (answer === 0 || answer === 1) ? answer === 1 : answer}\n`);
  }
}

/** @param {any} error */
function fail(error) {
  const text = String(error?.stack ?? error);
  const lines = text.replaceAll(pathToFileURL(copy).href, path).replaceAll(copy, path).split("\n");
  const theirs = lines.filter((line) => !line.includes(__filename) && !/\bnode:/.test(line));
  fs.writeSync(2, `${theirs.join("\n")}\n`);
  process.exit(1);
}

if (isMainThread) {
  // Only a worker can be given a deeper stack.
  const resourceLimits = { stackSizeMb: 256 };
  const options = { argv: [path, camelName], resourceLimits, stdout: true, stderr: true };
  new Worker(__filename, options).on("error", fail).on("exit", process.exit);
} else {
  answerAll().then(() => process.exit(0), fail);
}
