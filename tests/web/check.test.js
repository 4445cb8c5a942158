import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, STANDARD_HUNT } from "./support.js";

const visit = browserTests();

async function check(bench, plan) {
  await bench.pick("Your plan");
  await bench.field("Plan to check").fill(plan);
  await bench.press(/^Check$/);
}

test("a plan of one's own is replayed up to its illegal move", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, "Cat moves: (5, 4) (4, 6) (3, 7) (3, 9)");
  await bench.says("Move 3 is illegal");
  await bench.page.getByLabel("Replay position").press("End");
  assert.deepEqual(await bench.places(".piece.cat"), ["4,6"]);
  assert.equal(await bench.page.locator("#board-0 .foul").count(), 1);

  const friend = await visit(t, await bench.link());
  await friend.says("Move 3 is illegal");
  await check(friend, "5,4 4,6 2,7 3,9");
  await friend.says("Optimal");
});

test("a plan that is right under another reading offers that reading", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, "4,5 6,4 7,2 9,3");
  await bench.shows("#details", /It is correct if .*column/);
  await bench.press("Read it that way");
  await bench.says("Optimal");
});

test("a plan that runs backwards, under a label, is read so and keeps that in a link", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, "Seen: 0,0 7,7 1,1\nFound: 3,9 2,7 4,6 5,4");
  await bench.says(/No answer.*fill in Label/s);
  await bench.set("Label", "found");
  await bench.press("Read it that way");
  await bench.says("Optimal");
  const friend = await visit(t, await bench.link());
  await friend.says("Optimal");
  assert.equal(await friend.field("Capture first").isChecked(), true);
});

test("a false claim is told so, and text that is no plan is kept", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, "no solution");
  await bench.says(/Fails.*The best plan wins in 4 moves/s);
  await check(bench, "<i>5,4 4");
  await bench.says("No answer");
  assert.equal(await bench.field("Plan to check").inputValue(), "<i>5,4 4");
});
