// A graph is drawn from nothing, by each device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BENT_PATH, browserTests, DESKTOP, TALL_PHONE } from "./support.js";

const visit = browserTests();

const CORNERS = [
  [1, 1],
  [1, 4],
  [4, 4],
  [4, 1],
  [1, 1],
];

async function drawSquare(bench, tap, drag) {
  await tap(CORNERS[0]);
  await bench.says("Add a vertex for the cat");
  for (const side of [0, 1, 2, 3]) await drag(CORNERS[side], CORNERS[side + 1]);
}

const HANDS = {
  mouse: (bench) => drawSquare(bench, bench.click.bind(bench), bench.drag.bind(bench)),
  finger: (bench) =>
    drawSquare(bench, async (at) => bench.touch([await bench.point(at)]), bench.stroke.bind(bench)),
  async keyboard(bench) {
    await bench.type("Enter");
    for (const way of ["Right", "Down", "Left"]) {
      await bench.type("Space", ...Array(5).fill(`Arrow${way}`), "Space");
    }
    await bench.type("Space", "n", "Space");
  },
};

for (const [hand, draw] of Object.entries(HANDS)) {
  test(`a square is drawn from nothing by ${hand}, and opens from its link`, async (t) => {
    const bench = await visit(t, BENT_PATH, hand === "finger" ? TALL_PHONE : DESKTOP);
    await bench.press("New graph");
    await bench.says("Draw a graph");
    assert.equal(await bench.page.locator("#board-0 :is(.vertex, .piece)").count(), 0);
    await draw(bench);
    const link = await bench.link();
    assert.match(link, /&edges=0.1_0.3_1.2_2.3&mouse=0&cat=1&layout=20.20_20.80_80.80_80.20$/);
    const friend = await visit(t, link);
    await friend.shows("#details", /Fewest cats needed.*2 cats/s);
  });
}

test("an empty graph is among the examples, offers nothing that needs a game, and is undone", async (t) => {
  const bench = await visit(t);
  await bench.example("Your own graph");
  await bench.says("Draw a graph");
  assert.equal(await bench.page.locator("#copy-link[inert], #match-mode[inert]").count(), 2);
  await bench.click([2, 2]);
  await bench.click([4, 4]);
  await bench.says("standoff");
  await bench.press("Undo");
  await bench.says("Add a vertex for the cat");
  await bench.press("Undo");
  await bench.press("Undo");
  await bench.says("The mouse wins");
  assert.match(await bench.link(), /game=duel/);
});
