import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { browserTests, PHONE, SMALL_DUEL, solvedByProgram } from "./support.js";

const visit = browserTests();

const HOUSE = {
  graph: { hall: ["back, door", "2"], shed: [], "back, door": ["hall"], 2: ["hall", "2"] },
  mouse: "back, door",
  cats: ["2"],
  food: ["shed"],
};

const neighboursIn = (json) =>
  new Map(Object.entries(JSON.parse(json).graph).map(([name, list]) => [name, list.sort()]));

async function downloaded(bench, button) {
  const [download] = await Promise.all([bench.page.waitForEvent("download"), bench.press(button)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

async function proved(bench, button) {
  const { path } = await downloaded(bench, button);
  const { valid, claim } = JSON.parse(
    execFileSync(process.env.CATMOUSE, ["verify", path, "--json"]),
  );
  assert.equal(valid, true);
  return claim;
}

test("a graph is saved with its names, and loads back the same", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.exported("LeetCode");
  await bench.paste(JSON.stringify(HOUSE));
  await bench.says("The cat wins");
  const json = await bench.exported();
  assert.deepEqual(Object.keys(JSON.parse(json).graph), Object.keys(HOUSE.graph));

  for (const form of ["JSON", "Edge list"]) {
    await bench.press("Export");
    await bench.pick(form);
    const { name, path } = await downloaded(bench, "Download");
    await bench.start("");
    await bench.drop(await readFile(path), name);
    await bench.shows("#board-0", "shed");
    const again = await bench.exported();
    if (form === "JSON") assert.equal(again, json);
    assert.deepEqual(neighboursIn(again), neighboursIn(json));
  }
});

test("an open export follows the solver's move", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.hold('"want":"analyse"');
  await bench.pick("Play cat");
  await bench.press("Export");
  await bench.shows("#export-title:visible", "this board");
  await bench.release();
  await bench.shows("#export-title", "the position on show");
  await bench.page.locator("#copy-board:enabled").waitFor();
  assert.match(await bench.field("The board").inputValue(), /to-move: cat/);
});

test("the proof of the duel on show passes the checker", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&moves=2.2`, PHONE);
  await bench.says("The mouse wins in 4 turns");
  await bench.press("Export");
  assert.equal(await bench.page.locator("#prove-number").isVisible(), false);
  assert.deepEqual(await proved(bench, "who wins"), { forced: { by: "mouse", turns: 4 } });
  await bench.shows("#proof-status", "catmouse verify duel-proof.jsonl");
});

test("the proofs of a pursuit and of its number pass the checker", async (t) => {
  const bench = await visit(t);
  await bench.example("The Petersen graph");
  await bench.press("Export");
  assert.deepEqual(await proved(bench, "who wins"), { forced: null });
  assert.equal((await proved(bench, "fewest cats")).number, 3);

  await bench.paste(JSON.stringify(HOUSE));
  await bench.says("The cat wins");
  const { turns } = solvedByProgram("pursuit solve", JSON.stringify(HOUSE));
  assert.deepEqual(await proved(bench, "who wins"), { forced: { by: "cat", turns } });
  assert.equal((await proved(bench, "fewest cats")).number, 2);
});
