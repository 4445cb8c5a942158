// A short run in a second browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startFirefox } from "./browsers.js";
import { browserTests, SMALL_DUEL, STANDARD_HUNT } from "./support.js";

const visit = browserTests(startFirefox);

test("Firefox edits, solves and plays each game", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.says("The mouse wins in 5 turns");
  await bench.drag([2, 0], [2, 2]);
  await bench.says("The mouse wins in 3 turns");
  await bench.pick("Play mouse");
  await bench.says("The mouse wins in 3 turns");
  await bench.click([2, 4]);
  await bench.says("The mouse wins in 1 turn");

  await bench.go(`${STANDARD_HUNT}&mode=play`);
  await bench.says("within reach");
  await bench.drag([6, 2], [5, 4]);
  await bench.says("Move 2");
  assert.deepEqual(await bench.places(".piece.mouse"), ["1,8"]);

  await bench.example("The Petersen graph");
  await bench.shows("#details", /Fewest cats needed.*3 cats/s);
  await bench.press("Set it up");
  await bench.says("The cats win in 1 turn");
});
