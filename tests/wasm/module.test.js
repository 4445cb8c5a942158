// WebAssembly has other vectors, another standard library and 32-bit sizes. None may show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, runProgram } from "./support.js";

const parsed = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), seconds: undefined }));

const generated = (game, flags) => parsed(runProgram(`${game} generate --json --seed 1 ${flags}`));

function assertSame(command, boards, flags = "") {
  const text = JSON.stringify(boards);
  const printed = runProgram(`${command} --json${flags}`, text);
  assert.deepEqual(parsed(ask(command.replace(" ", "/"), text).json), parsed(printed));
}

test("duels are answered as the program answers them", () => {
  for (const flags of ["8x8 --count 100", "20x20 --count 10", "5x70 --count 4"]) {
    for (const command of ["duel solve", "duel analyse"]) {
      assertSame(command, generated("duel", `--size ${flags}`));
    }
  }
});

test("hunts are answered as the program answers them", () => {
  assertSame("hunt solve", generated("hunt", "--size 70x70 --count 20"));
  assertSame("hunt solve", generated("hunt", "--size 14x14 --cats 2 --mice 3 --count 20"));
  for (const search of ["bfs", "astar"]) {
    const boards = generated("hunt", "--count 20").map((board) => ({ ...board, search }));
    assertSame("hunt solve", boards, ` --search ${search}`);
  }
});

test("pursuits are answered as the program answers them", () => {
  const boards = generated("duel", "--size 7x7 --count 12").map(({ grid }, index) => ({
    grid: grid.map((row) => (index % 2 ? row.replace("F", "C") : row)),
    lazy: index % 4 === 1,
    catMoves: index % 3 ? "jump:1" : "king",
  }));
  const [petersen] = JSON.parse(ask("workbench/read", "game=pursuit\nIheA@GUAo").json).boards;
  boards.push({ graph: petersen.graph, mouse: 0, cats: [7, 7, 8] });
  for (const command of ["solve", "analyse", "number"]) assertSame(`pursuit ${command}`, boards);
});

function openBoard(side, cats = 1) {
  const floor = (taken) => ".".repeat(side - taken);
  const middle = Array(side - 2).fill(floor(0));
  return { grid: [`M${floor(2)}F`, ...middle, floor(cats) + "C".repeat(cats)] };
}

/** A long chase, which no search settles. */
function chase(side, cats) {
  const grid = openBoard(side, cats).grid.map((row) => row.replace("F", "."));
  return { grid, catMoves: "knight", mouseMoves: "knight" };
}

test("work that is too large gives up, also where its size is a multiple of 4 GiB", () => {
  const limits = { seconds: 2, memoryBytes: 2 ** 27 };
  for (const side of [256, 512, 1024]) {
    for (const [route, board] of [
      ["duel/analyse", { ...openBoard(side), catJump: 1, mouseJump: 2 }],
      ["pursuit/analyse", chase(side, 2)],
      ["pursuit/analyse", chase(side / 16, 8)],
    ]) {
      const { status, json, heapBytes } = ask(route, board, limits);
      assert.equal(status, 422, `${route} on ${side}: ${json.slice(0, 200)}`);
      assert.ok(heapBytes < 2 * limits.memoryBytes, `${route} on ${side} took ${heapBytes} bytes`);
    }
  }
});

test("a search stops at its time limit, and the next request is answered", () => {
  const hunt = { ...openBoard(80), grid: openBoard(80).grid.map((row) => row.replace("F", ".")) };
  hunt.grid[78] = `${".".repeat(10)}F${".".repeat(69)}`;
  const { json } = ask("hunt/solve", { ...hunt, search: "iddfs", tree: true }, { seconds: 0.1 });
  assert.equal(JSON.parse(json).gave_up, "time");
  assert.match(
    ask("duel/solve", { grid: ["M.C...F"], catJump: 1, mouseJump: 4 }).json,
    /"turns":3/,
  );
});
