// Nothing that the user needs is covered, squeezed or off the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BENT_PATH,
  browserTests,
  DESKTOP,
  openDuel,
  STANDARD_HUNT,
  TALL_PHONE,
} from "./support.js";

const visit = browserTests();

const apart = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) <= 0;

async function assertClearOfBoards(bench, selector) {
  const boards = await bench.boxes(".surface:visible");
  const boxes = await bench.boxes(`${selector}:visible`);
  assert.ok(boxes.length > 0);
  assert.ok(boxes.every((box) => boards.every((board) => apart(box, board))));
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: TALL_PHONE })) {
  test(`the zoom buttons and Cancel cover no part of a board on a ${name}`, async (t) => {
    const bench = await visit(t, openDuel(40, "39.39", "0.0", "38.38"), device);
    await bench.says("wins");
    await assertClearOfBoards(bench, ".zoom");
    await bench.hold('"hunt"');
    await bench.page.evaluate(
      (fragment) => {
        location.hash = fragment;
      },
      `${STANDARD_HUNT.replace("12x12", "40x40")}&mode=race`,
    );
    await bench.page.locator("#cancel").waitFor();
    await assertClearOfBoards(bench, ".zoom");
    await assertClearOfBoards(bench, "#activity");
    await bench.release();
  });
}

test("a phone shows the hunt's tabs and Cancel, however far it is scrolled", async (t) => {
  const bench = await visit(t, STANDARD_HUNT, TALL_PHONE);
  await bench.says("wins");
  await bench.page.getByText("Other rules", { exact: true }).first().click();
  await bench.hold('"hunt"');
  for (const mode of ["Compare", "Play cats", "Plan"]) {
    await bench.pick(mode);
    await bench.page.locator("#cancel").waitFor();
    for (const top of [0, 400, 4000]) {
      await bench.page.evaluate((top) => scrollTo({ top }), top);
      for (const part of ["#hunt-mode", "#cancel"]) assert.ok(await bench.inSight(part), part);
    }
  }
  await bench.release();
});

test("opening Other rules takes no room from the list of moves, and leaves the board some", async (t) => {
  const bench = await visit(t, BENT_PATH, { viewport: DESKTOP.viewport });
  await bench.says("wins");
  for (const [width, height] of [
    [900, 620],
    [1280, 800],
    [1920, 1080],
  ]) {
    await bench.page.setViewportSize({ width, height });
    const [before] = await bench.boxes(".panel");
    await bench.page.locator("#readings summary").click();
    assert.deepEqual(await bench.boxes(".panel"), [before]);
    for (const part of [".move >> nth=1", "#tool"]) assert.ok(await bench.inSight(part), part);
    assert.ok((await bench.boxes("#board-0"))[0].height > 200);
    await bench.page.locator("#readings summary").click();
  }
});

test("a new map of the same size is shown whole, and an edit keeps the zoom", async (t) => {
  const map = openDuel(60, "2.2", "57.57", "2.6");
  const bench = await visit(t, map);
  const zoomed = () => bench.page.locator("#board-0.zoomed").count();
  const bare = `type octile\nheight 60\nwidth 60\nmap\n${`${".".repeat(60)}\n`.repeat(60)}`;
  const ways = [
    () => bench.go(map.replace("2.2", "3.3")),
    () => bench.press("Random"),
    () => bench.drop(Buffer.from(bare)),
    // Its pieces are placed just where the last one's were.
    () => bench.drop(Buffer.from(bare.replace("..", ".@"))),
    () => bench.press("Undo"),
  ];
  for (const openAnother of ways) {
    await bench.press("Zoom in");
    assert.equal(await zoomed(), 1);
    await openAnother();
    await bench.page.locator("#board-0:not(.zoomed)").waitFor();
  }
  await bench.press("Zoom in");
  await bench.pick("Walls");
  await bench.drag([28, 20], [28, 26]);
  await bench.set("Cat jump", 2);
  assert.match(await bench.link(), /&walls=/);
  await bench.press("Undo");
  assert.equal(await zoomed(), 1);
});
