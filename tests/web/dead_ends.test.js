import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, SMALL_DUEL } from "./support.js";

const visit = browserTests();

const VAST = "#v=2&game=pursuit&size=200x200&mouse=30.30&cat=0.0_0.5_0.9_9.9&lazy=yes";

test("a board that is too large offers only what can work, and gives what is known", async (t) => {
  const bench = await visit(t, VAST);
  await bench.shows("#details[aria-busy=false]", /needs.*memory/s);
  await bench.says("too large");
  assert.equal(await bench.page.getByRole("button", { name: "Try again" }).count(), 0);
  await bench.press("Find it");
  await bench.shows("#details", /2 to 40,000 cats.*more than 1 cat.*one cat is too few/s);
  assert.equal(await bench.page.getByRole("button", { name: "Find it" }).count(), 0);

  await bench.press("Export");
  await bench.press("Proof of fewest cats");
  await bench.shows("#proof-status.problem", "memory");
});

test("the number gives its reason, and says when it ignores a cheese", async (t) => {
  const bench = await visit(t);
  await bench.example("LeetCode 913");
  await bench.shows("#details", /This board needs.*ignores the cheese/s);
  await bench.example("The Petersen graph");
  await bench.shows("#details", /needs 3 cats.*table of every position/s);
  assert.doesNotMatch(await bench.page.locator("#details").textContent(), /cheese/);
});

test("Random keeps the settings that were chosen, and not those that play left", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&turn-limit=30&moves=2.2`);
  const dealt = async () => {
    const before = await bench.link();
    await bench.press("Random");
    await bench.page.waitForURL(({ hash }) => hash !== before);
    return (await bench.link()).split("mouse-jump=2")[1];
  };
  await bench.says("The mouse wins in 4 turns");
  await bench.drag([0, 4], [1, 4]);
  assert.match(await bench.link(), /&turn-limit=29&to-move=cat$/);
  assert.equal(await dealt(), "&turn-limit=30");

  await bench.press("Undo");
  await bench.set("Turn limit", 12);
  assert.equal(await dealt(), "&turn-limit=12");
});
