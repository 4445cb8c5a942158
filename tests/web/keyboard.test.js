// The keyboard does on a board whatever a pointer does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BENT_PATH, browserTests, SMALL_DUEL, STANDARD_HUNT } from "./support.js";

const visit = browserTests();

const [UP, DOWN, LEFT, RIGHT] = ["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`);

async function enterBoard(bench, tool) {
  await bench.page.getByRole("radio", { name: tool, exact: true }).press("Space");
  await bench.page.locator("#board-0 .surface").focus();
}

test("the keyboard alone plays a move and carries a piece", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.says("The mouse wins in 5 turns");
  await bench.page.getByRole("radio", { name: "Move" }).focus();
  await bench.type("Tab", RIGHT, RIGHT);
  await bench.shows("#announcer", "2,2: floor: Mouse wins in 5");
  await bench.type("Enter");
  await bench.says("The mouse wins in 4 turns");
  await bench.type(DOWN, RIGHT, "Space", RIGHT, RIGHT, "Space");
  await bench.says("The mouse wins in 2 turns");
});

test("the cursor goes to each cat in its turn, and that cat stands out", async (t) => {
  const bench = await visit(t, `${STANDARD_HUNT.replace("6.2", "4.2_9.9")}&mode=play`);
  await bench.says("cat 1 of 2");
  await bench.page.locator("#board-0 .surface").focus();
  await bench.type(UP, UP, RIGHT, "Enter");
  await bench.shows("#announcer", "9,9: cat 2");
  const styles = (part, property) =>
    bench.page
      .locator(`#board-0 .piece.cat ${part}`)
      .evaluateAll((all, name) => all.map((one) => getComputedStyle(one)[name]), property);
  assert.deepEqual(await styles("use", "opacity"), ["0.55", "1"]);
  assert.deepEqual(
    (await styles(".halo", "stroke")).map((stroke) => stroke !== "none"),
    [false, true],
  );
  await bench.type(UP, UP, LEFT, "Enter");
  await bench.shows("#announcer", "2,3: cat 1");
  assert.deepEqual(await bench.places(".piece.cat"), ["2,3", "7,8"]);
});

test("N finds the best move, so a game takes two presses a move", async (t) => {
  const bench = await visit(t);
  await bench.example("Cornered");
  await bench.says("The cats win");
  const turns = Number((await bench.texts("#headline"))[0].match(/\d+/)[0]);
  await bench.pick("Play cats");
  await bench.page.locator("#board-0 .surface").focus();
  for (let move = 0; move < turns; move++) {
    await bench.shows("#details[aria-busy=false]", `Cat ${(move % 2) + 1}’s moves`);
    await bench.type("n", "Enter");
  }
  await bench.says(`they have the mouse after ${turns} turns`);
});

test("vertices are added, joined, moved and removed", async (t) => {
  const bench = await visit(t, BENT_PATH);
  await bench.says("wins");
  await enterBoard(bench, "Edges");
  await bench.type(RIGHT);
  await bench.shows("#announcer", "1 down, 2 across: the edge 0 to 1");
  await bench.type(DOWN, DOWN, "Enter");
  await bench.shows("#announcer", "4: leads to nothing");
  await bench.type("Space", "p", "p", "Space");
  await bench.shows("#announcer", "2: leads to 1, 3, 4");

  await enterBoard(bench, "Move");
  await bench.type("Space", DOWN, DOWN, LEFT, "Space", "Space", UP, "Escape");
  const link = await bench.link();
  assert.match(link, /&edges=0.1_1.2_2.3_2.4&/);
  assert.match(link, /&layout=20.20_20.80_100.70_80.20_40.40/);

  await enterBoard(bench, "Edges");
  await bench.type("Enter");
  assert.match(await bench.link(), /&vertices=4&edges=0.1&/);
});
