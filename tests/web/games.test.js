import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, DESKTOP } from "./support.js";

const visit = browserTests();

const texts = (bench, selector) => bench.page.locator(selector).allTextContents();

test("a duel's moves are grouped best first, marked, previewed and played", async (t) => {
  const bench = await visit(t);
  await bench.set("Turn limit", 13);
  await bench.shows("#details", "spoiled");
  assert.deepEqual(await texts(bench, "#details h4"), [
    "Winning",
    "Mouse wins spoiled by the turn limit",
    "Standoff, which goes to the cat",
    "Losing",
  ]);
  assert.deepEqual(await texts(bench, ".mark"), ["11", "13", "15", "15", "17", "=", "2", "2"]);
  assert.deepEqual(await bench.cells(".mark.best"), ["7,4"]);

  await bench.page.mouse.move(...(await bench.point([4, 4])));
  await bench.shows(".move.current", "Mouse needs 15 turns");
  assert.equal(await bench.page.locator(".preview .route.mouse .line").count(), 1);
  await bench.click([4, 4]);
  await bench.says(/wins on time.*in 14 turns, but the limit leaves only 12/s);
  await bench.shows("#details", "The move to 4,4 threw the win away");

  await bench.press("Undo");
  await bench.says("The mouse wins in 11 turns");
  await bench.page.locator(".chip").last().click();
  await bench.says(/The mouse has won.*on turn 11/s);
});

test("the overlays show where each piece could start and win", async (t) => {
  const bench = await visit(t);
  await bench.paste('["M.C...F"], 1, 3');
  await bench.says("blocks it and hunts it down");
  const covered = () =>
    bench.page.locator(".starts").evaluate((region) => {
      const columns = [0, 1, 2, 3, 4, 5, 6];
      return columns.filter((col) => region.isPointInFill(new DOMPoint(col + 0.5, 0.5)));
    });
  await bench.pick("Mouse’s starts");
  assert.deepEqual(await covered(), [1, 3, 4, 5, 6]);
  await bench.pick("Cat’s starts");
  assert.deepEqual(await covered(), [0, 2, 3, 4, 5, 6]);
});

test("either side is played against the solver, with undo, redo and no hints", async (t) => {
  const bench = await visit(t);
  await bench.pick("Play mouse");
  await bench.page.getByLabel("Hints").uncheck();
  await bench.says("The mouse to move");
  assert.doesNotMatch((await texts(bench, "#details, #board-0 .mark")).join(), /wins|11|Best/);
  await bench.drag([5, 4], [5, 5]);
  await bench.says(/The cat has won.*caught the mouse on turn 2/s);
  await bench.press("Undo");
  await bench.says("Turn 1");
  await bench.press("Redo");
  await bench.says("The cat has won");

  await bench.press("Start again");
  await bench.pick("Play cat");
  await bench.shows("#details", "The cat’s moves");
  assert.deepEqual(await bench.cells(".piece.mouse"), ["7,4"]);
});

test("slow work shows, can be cancelled, and never replaces a newer answer", async (t) => {
  const bench = await visit(t);
  const { page } = bench;
  await bench.says("The mouse wins in 11 turns");
  const holdNextRequest = () => ({
    held: new Promise((hold) => page.route("**/api/workbench/duel", hold, { times: 1 })),
    dropped: page.waitForEvent("requestfailed"),
  });

  const first = holdNextRequest();
  await bench.set("Mouse jump", 1);
  await page.locator(".stale #activity").waitFor();
  await bench.press("Cancel");
  await first.dropped;
  await bench.says("Cancelled");
  await bench.press("Try again");
  await bench.says("The cat wins");

  const second = holdNextRequest();
  await bench.set("Turn limit", 5);
  const late = await second.held;
  await bench.example("LeetCode");
  await second.dropped;
  await bench.says("The mouse wins in 5 turns");
  await late.continue();
  assert.equal(await bench.page.locator("#activity").isVisible(), false);
  await bench.says("The mouse wins in 5 turns");
});

test("a hunt's plan is replayed, with the mouse's coming path", async (t) => {
  const bench = await visit(t);
  await bench.pick("Hunt");
  await bench.says(/The cat wins in 4 moves.*1 of 3 cheeses/s);
  await bench.press("Step forward");
  assert.deepEqual(await bench.cells(".piece.mouse"), ["1,8"]);
  assert.deepEqual(await texts(bench, "#board-0 .waypoint.mouse"), ["4", "3", "2"]);
  await bench.page.getByLabel("Replay position").fill("3");
  assert.deepEqual(await bench.cells(".piece.eaten"), ["1,9"]);
  await bench.page.locator("#play").click();
  await bench.shows("#position", "Move 4 of 4");
  assert.deepEqual(await bench.cells(".piece:is(.cat, .caught)"), ["3,9", "3,9"]);

  await bench.press("Go to the start");
  await bench.pick("Cheese");
  await bench.click([6, 9]);
  await bench.click([10, 6]);
  await bench.says(/The mouse wins.*No plan/s);
});

test("BFS races A* on the standard hunt, with the solver's own node counts", async (t) => {
  const bench = await visit(t, "", { ...DESKTOP, reducedMotion: "no-preference" });
  await bench.pick("Hunt");
  await bench.pick("Compare");
  await bench.shows("#count-1", "Done");
  await bench.press("Pause");
  await bench.page.getByLabel("Replay position").fill("9");
  await bench.shows("#count-0", /^9 expanded/);
  const shaded = await bench.page.locator("#board-0 .heat").first().getAttribute("d");
  assert.equal(shaded.match(/M/g).length, 9, "the start and its eight leaps");

  await bench.press("Go to the end");
  await bench.says("Both find a win in 4 moves, with 1 cheese eaten");
  const grid = (await bench.boardText()).split("\n").slice(2, -1);
  for (const [lane, search] of ["bfs", "astar"].entries()) {
    const url = new URL("api/hunt/solve", bench.page.url());
    const solved = await bench.page.request.post(String(url), { data: { grid, search } });
    await bench.shows(`#count-${lane}`, `Done${(await solved.json()).expanded} expanded`);
  }
  await bench.page.getByLabel("Second search").selectOption("dfs");
  await bench.says("DFS finds a win");
});

test("the cats are played, and compared with the optimum", async (t) => {
  const bench = await visit(t);
  await bench.example("Two cats");
  await bench.pick("Play cats");
  for (let leap = 0; leap < 12; leap++) {
    await bench.says(`Move ${(leap >> 1) + 1}: cat ${(leap % 2) + 1} of 2`);
    const [hint] = await bench.cells(".mark.best");
    await bench.click(hint.split(",").map(Number));
  }
  await bench.says(/You caught the mice.*That is the optimum/s);

  await bench.example("The standard hunt");
  await bench.pick("Play cats");
  await bench.says("within reach");
  await bench.click([0, 0]);
  await bench.shows("#notice", "cannot leap to 0,0");
  await bench.click([7, 0]);
  await bench.says("slipped away");
  await bench.shows("#details", "Optimum14");
});
