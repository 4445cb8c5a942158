// What the user needs is on the screen, large enough, and open to assistive technology.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  browserTests,
  CROWDED_HUNT,
  DESKTOP,
  openDuel,
  PHONE,
  SMALL_DUEL,
  STANDARD_HUNT,
} from "./support.js";

const visit = browserTests();

async function assertOnScreen(bench, selector) {
  const [{ top, bottom, height }] = await bench.boxes(selector);
  assert.ok(height > 0 && top >= 0 && bottom <= bench.page.viewportSize().height, selector);
}

test("legal moves are marked however small the cells", async (t) => {
  for (const [side, device] of [
    [50, DESKTOP],
    [30, PHONE],
    [300, PHONE],
  ]) {
    const hunt = STANDARD_HUNT.replace("12x12", `${side}x${side}`);
    const bench = await visit(t, `${hunt}&mode=play`, device);
    await bench.says("Move 1");
    const [frame] = await bench.boxes("#board-0");
    const marks = await bench.boxes("#board-0 .mark");
    const inSight = ({ width, x, y }) => width >= 5 && x >= frame.x && y >= frame.y;
    assert.equal(marks.filter(inSight).length, 8);
  }
});

test("a phone shows the board, the jumps and a thrown win without scrolling", async (t) => {
  const bench = await visit(t, openDuel(8, "3.1", "3.7", "3.4"), PHONE);
  await bench.says("The mouse wins");
  await bench.page.touchscreen.tap(...(await bench.point([3, 0])));
  await bench.says("threw the win away");
  await bench.shows("#facts", /Cat jump 1 · Mouse jump 1/);
  for (const selector of ["#board-0", "#facts", "#alert", "#headline"]) {
    await assertOnScreen(bench, selector);
  }
});

test("a notice never covers the board", async (t) => {
  for (const [device, scroll] of [
    [DESKTOP, 0],
    [PHONE, 0],
    [PHONE, 140],
  ]) {
    const bench = await visit(t, "", device);
    await bench.says("wins");
    await bench.page.evaluate((top) => scrollTo({ top }), scroll);
    await bench.go(`${SMALL_DUEL}&moves=0.4`);
    await bench.shows("#notice", "illegal");
    const [[notice], [board]] = [await bench.boxes("#notice"), await bench.boxes("#board-0")];
    assert.ok(notice.bottom <= board.top + 1 || notice.top >= board.bottom);
    await assertOnScreen(bench, "#notice");
  }
});

test("a plan's row keeps the cats' cells on one line", async (t) => {
  const bench = await visit(t, CROWDED_HUNT, PHONE);
  await bench.says("The cats win");
  const [{ height: line }] = await bench.boxes(".step .stop");
  assert.ok((await bench.boxes(".step .stops")).every(({ height }) => height === line));
  assert.ok((await bench.boxes(".step")).every(({ height }) => height < 4 * line));
});

// Goes through every kind of screen.
async function tour(bench, check) {
  const fragments = [
    `${SMALL_DUEL}&mode=mouse&moves=2.1_2.1`,
    `${SMALL_DUEL}&turn-limit=4`,
    `${SMALL_DUEL}&mode=why&moves=2.0`,
    `${SMALL_DUEL}&turn-limit=5&mode=minimax`,
    `${SMALL_DUEL}&turn-limit=5&mode=puzzle`,
    `${CROWDED_HUNT}&mode=play`,
    `${CROWDED_HUNT.replace("v=1", "v=2")}&cat-pass=yes`,
  ];
  await bench.page.locator("#readings").evaluate((readings) => readings.toggleAttribute("open"));
  const examples = ["Slip past", "BFS against", "Spot the slip", "The Petersen", "Knights at"];
  for (const screen of [...examples, ...fragments]) {
    await (screen.startsWith("#") ? bench.go(screen) : bench.example(screen));
    await bench.says(/win|Move|escapes|illegal|standoff|Both|Reach/);
    if (screen.endsWith("minimax")) await bench.press("Next ending");
    await check(screen);
  }
  for (const dialog of ["Examples", "Paste", "Export", "Rules and keys"]) {
    await bench.press(dialog);
    await check(dialog);
    await bench.press(/^Close$/);
  }
  await bench.drop(Buffer.from("here there\na b\nb c\n"), "rooms.edges");
  await bench.shows("#open-problem", "Header");
  await check("a doubt");
}

for (const [name, device] of Object.entries({
  "a light desktop": { ...DESKTOP, colorScheme: "light" },
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test(`every screen passes axe-core, and needs no sideways scrolling, on ${name}`, async (t) => {
    const bench = await visit(t, "", device);
    await bench.page.evaluate(axe.source);
    const faults = [];
    await tour(bench, async (screen) => {
      const found = await bench.page.evaluate(async (width) => {
        const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
        const wide = document.documentElement.scrollWidth > width ? ["too wide"] : [];
        return [...wide, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      }, device.viewport.width);
      faults.push(...found.map((fault) => `${fault} in ${screen}`));
    });
    assert.deepEqual(faults, []);
  });
}
