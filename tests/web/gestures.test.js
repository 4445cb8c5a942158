// Hands are unsteady. Nothing but a deliberate edit may change a board, or play another move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, DESKTOP, openDuel, PHONE, SMALL_DUEL, STANDARD_HUNT } from "./support.js";

const visit = browserTests();

const TWO_CATS =
  "#v=1&game=hunt&size=8x8&mouse=0.7&cat=4.2_4.4&cheese=7.0_7.7&mouse-speed=1&mode=play";

const shifted = ([x, y], across, down) => [x + across, y + down];

async function slip(bench, from, across) {
  await bench.page.mouse.move(...from);
  await bench.page.mouse.down();
  await bench.page.mouse.move(...shifted(from, across, 0), { steps: 2 });
  await bench.page.mouse.up();
}

// A point of a cell that a slip to the right takes into the next.
async function nearEdge(bench, [row, col]) {
  return shifted(await bench.point([row, col + 0.5]), -3, 0);
}

test("a scroll that starts on a piece scrolls, in a game and out of one", async (t) => {
  for (const fragment of [`${STANDARD_HUNT}&mode=play&moves=5.4`, STANDARD_HUNT]) {
    const bench = await visit(t, fragment, PHONE);
    await bench.says(/Move 2|wins/);
    const cheese = await bench.point([10, 6]);
    await bench.touch([0, -20, -60, -120].map((down) => shifted(cheese, 0, down)));
    await bench.page.waitForFunction(() => scrollY > 0);
    assert.equal(await bench.page.locator("#undo").isDisabled(), true);
  }
});

test("a slip on a piece moves nothing, and in a game nor does a drag", async (t) => {
  const game = `${STANDARD_HUNT}&mode=play&moves=5.4`;
  const bench = await visit(t, game);
  await bench.says("Move 2");
  await slip(bench, await nearEdge(bench, [1, 8]), 7);
  await bench.drag([1, 8], [5, 8]);
  await bench.shows("#notice", "stays as it is while you play");
  assert.equal(await bench.link(), game);

  await bench.go(STANDARD_HUNT);
  await bench.says("wins");
  await slip(bench, await nearEdge(bench, [1, 7]), 7);
  assert.equal(await bench.link(), STANDARD_HUNT);
});

test("a drag from a wall pans a large map", async (t) => {
  const bench = await visit(t);
  await bench.example("Many rooms");
  await bench.says("wins");
  const link = await bench.link();
  await bench.drag([55, 71], [52, 68]);
  await bench.press("Zoom in");
  await bench.press("Zoom in");
  const goal = await bench.point([58, 74]);
  await bench.drag([55, 71], [58, 74]);
  assert.ok(Math.abs((await bench.point([55, 71]))[0] - goal[0]) < 2);
  assert.equal(await bench.link(), link);
});

test("tools never act on a start that a replay hides", async (t) => {
  const bench = await visit(t, TWO_CATS.replace("&mode=play", ""));
  await bench.says("win");
  await bench.pick("Cat");
  await bench.press("Step forward");
  await bench.click([4, 2]);
  await bench.shows("#notice", "Go to the start of the replay");
  assert.equal(await bench.page.locator("#undo").isDisabled(), true);
  await bench.press("Go to the start");
  await bench.click([4, 2]);
  assert.deepEqual(await bench.places(".piece.cat"), ["4,4"]);
});

test("dragging one cat never moves the other", async (t) => {
  const bench = await visit(t, TWO_CATS);
  await bench.says("cat 1 of 2");
  await bench.drag([4, 4], [2, 3]);
  await bench.shows("#notice", "Cat 1 moves next");
  assert.deepEqual(await bench.places(".piece.cat"), ["4,2", "4,4"]);
  await bench.drag([4, 2], [2, 3]);
  await bench.says("cat 2 of 2");
  assert.deepEqual(await bench.places(".piece.cat"), ["2,3", "4,4"]);
});

test("a tap or a click that drifts plays the cell on which it began", async (t) => {
  for (const device of [PHONE, DESKTOP]) {
    const bench = await visit(t, `${STANDARD_HUNT}&mode=play`, device);
    await bench.says("Move 1");
    const start = await nearEdge(bench, [5, 4]);
    if (device === DESKTOP) await slip(bench, start, 7);
    else await bench.touch([start, shifted(start, 3, 2), shifted(start, 7, 4)]);
    await bench.says("Move 2");
    assert.deepEqual(await bench.places(".piece.cat"), ["5,4"]);
  }
});

test("a finger drags its own piece at once, and picks up another by resting on it", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&mode=mouse`, PHONE);
  const points = (...cells) => Promise.all(cells.map((cell) => bench.point(cell)));
  await bench.says("The mouse wins in 5 turns");
  await bench.touch(await points([2, 0], [2, 1], [2, 2]));
  await bench.says("The mouse wins in 3 turns");

  await bench.go(SMALL_DUEL);
  await bench.says("The mouse wins in 5 turns");
  await bench.touch(await points([2, 0], [2, 1], [2, 4]), 0.5);
  await bench.says("The mouse wins in 1 turn");
});

test("Esc puts back what is held, by the pointer or the keyboard", async (t) => {
  for (const fragment of [SMALL_DUEL, `${SMALL_DUEL}&mode=mouse`]) {
    const bench = await visit(t, fragment);
    await bench.says("The mouse wins in 5 turns");
    await bench.page.locator("#board-0 .surface").focus();
    await bench.type("Space", "ArrowRight", "ArrowRight", "Escape");
    await bench.says("The mouse wins in 5 turns");
    await bench.carry([2, 0], [2, 2]);
    await bench.type("Escape");
    await bench.page.mouse.up();
    assert.equal(await bench.link(), fragment);
    assert.equal(await bench.page.locator("#undo").isDisabled(), true);
  }
});

test("a second Enter while the solver replies presses nothing", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&mode=mouse`);
  await bench.says("The mouse wins in 5 turns");
  await bench.hold('"played":[[2,2],');
  await bench.page.locator(".move").first().focus();
  await bench.type("Enter");
  await bench.shows("#details", "The solver is moving");
  await bench.type("Enter");
  await bench.held();
  await bench.type("Enter");
  await bench.release();
  await bench.says("The mouse wins in 3 turns");
  await bench.type("Enter");
  await bench.says("The mouse wins in 1 turn");
});

test("on small cells, a click beside the mouse plays that cell", async (t) => {
  const bench = await visit(t, openDuel(64, "30.30", "60.60", "30.35"));
  await bench.shows("#details", "Winning");
  await bench.click([30, 31]);
  assert.match(await bench.link(), /&moves=30.31$/);
});

test("on cells too small to hit, a click near a move zooms in and plays nothing", async (t) => {
  const bench = await visit(t, openDuel(200, "30.30", "160.160", "30.35"));
  await bench.says("The mouse wins");
  await bench.click([30, 32]);
  await bench.page.locator("#board-0.zoomed:not(.distant)").waitFor();
  assert.equal(await bench.page.locator("#undo").isDisabled(), true);
  await bench.click([30, 31]);
  assert.match(await bench.link(), /&moves=30.31$/);
});
