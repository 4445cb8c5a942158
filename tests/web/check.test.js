import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { browserTests, STANDARD_HUNT, solvedByProgram } from "./support.js";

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

const OPTIMAL = "5,4 4,6 2,7 3,9";

test("a grade goes as soon as its plan is edited, and a link holds what is typed", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, OPTIMAL);
  await bench.says("Optimal");
  await bench.field("Plan to check").press("End");
  await bench.type("Backspace", "8");
  await bench.says("Not checked yet");
  assert.deepEqual(await bench.texts("#details .step"), []);
  const friend = await visit(t, await bench.link());
  await friend.says("Move 4 is illegal");

  await bench.press("Undo");
  await bench.says("Optimal");
  await bench.press("Redo");
  await bench.says("Move 4 is illegal");
});

test("a plan's error names its line, and nothing offers to undo its correction", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, "\n5,4\n4,6\n2,7 3");
  await bench.says(/No answer.*Line 4/s);
  assert.deepEqual(await bench.texts("#actions button"), []);
  await bench.field("Plan to check").pressSequentially(",9");
  await bench.press(/^Check$/);
  await bench.says("Optimal");
});

test("a plan's warnings are shown with their lines", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await check(bench, `${OPTIMAL}\nAlso: 0,0 7,7 1,1`);
  await bench.says("Optimal");
  await bench.shows("#details", "Line 2: the plan wins, so no other was read");
});

test("a plan is graded wherever it is pasted or dropped, and a board is still a board", async (t) => {
  const report = execFileSync(process.env.CATMOUSE, ["hunt", "solve"], { input: STANDARD_HUNT });
  const result = solvedByProgram("hunt solve", STANDARD_HUNT);
  const bench = await visit(t);
  for (const give of [
    () => bench.paste(OPTIMAL),
    () => bench.paste("[[5,4],[4,6],[2,7],[3,9]]"),
    () => bench.paste(JSON.stringify(result)),
    () => bench.drop(report),
    () => bench.drop(Buffer.from(`\ufeff${OPTIMAL.replaceAll(" ", "\r\n")}`, "utf16le")),
  ]) {
    await bench.start(STANDARD_HUNT);
    await give();
    await bench.says("Optimal");
  }
  await bench.paste("0,0 1,1");
  await bench.says("Move 1 is illegal");
  await bench.paste("mouse-speed: 1\nM..F\n....\nC...\n");
  await bench.shows("#board-0 .piece.cat[data-place='2,0']", "");
  await bench.paste("graph = [[1,3],[0],[3],[0,2]]");
  await bench.says("The mouse wins in 1 turn");
});

test("text that is neither a board nor plainly a plan can be checked as one", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await bench.paste("4,5 6,4 7,2 9,3");
  await bench.press("Check it as a plan");
  await bench.shows("#details", /It is correct if .*column/);
});

test("the list follows the replay, however long the plan", async (t) => {
  const hunt = "#v=2&game=hunt&size=5x300&mouse=0.0&cat=4.0&cheese=0.299&mode=check";
  const bench = await visit(t, `${hunt}&plan=${"3,2+4,0+".repeat(130)}`);
  await bench.shows("#position", "Move 260 of 260");
  for (const move of [260, 150, 1, 201, 40]) {
    await bench.page.getByLabel("Replay position").fill(String(move));
    assert.deepEqual(await bench.texts(".step.current .ordinal"), [String(move)]);
    assert.ok(await bench.inSight(".step.current"), `move ${move}`);
  }
});
