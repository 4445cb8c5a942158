// Real touches, on a page that can scroll: a stroke is never lost, and nothing is played by accident.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BENT_PATH,
  browserTests,
  openDuel,
  SMALL_DUEL,
  STANDARD_HUNT,
  TALL_PHONE,
} from "./support.js";

const visit = browserTests();

const REST = 0.5;

async function onPhone(t, fragment) {
  const bench = await visit(t, fragment, TALL_PHONE);
  await bench.says(/win|Move|standoff/);
  assert.ok(await bench.page.evaluate(() => document.documentElement.scrollHeight > innerHeight));
  return bench;
}

const scrolled = (bench) => bench.page.evaluate(() => scrollY);

async function walls(bench) {
  const { grid } = JSON.parse(await bench.exported("JSON"));
  return grid.flatMap((line, row) => [...line.matchAll(/#/g)].map(({ index }) => [row, index]));
}

test("a stroke down builds walls, and one up removes them", async (t) => {
  const bench = await onPhone(t, openDuel(14, "0.0", "13.0", "7.7"));
  await bench.pick("Walls");
  await bench.stroke([2, 12], [12, 12]);
  assert.deepEqual(
    await walls(bench),
    Array.from({ length: 11 }, (_, step) => [2 + step, 12]),
  );
  await bench.stroke([12, 12], [3, 12]);
  assert.equal(await scrolled(bench), 0);
  assert.deepEqual(await walls(bench), [[2, 12]]);
});

test("a wall is carried up and down, even where a drag from one would pan", async (t) => {
  for (const side of [8, 18]) {
    const bench = await onPhone(t, openDuel(side, "0.0", "7.0", "3.3"));
    await bench.pick("Walls");
    await bench.touch([await bench.point([1, 6])]);
    await bench.pick("Move");
    await bench.stroke([1, 6], [7, 6], REST);
    await bench.stroke([7, 6], [2, 6], REST);
    assert.equal(await scrolled(bench), 0);
    assert.deepEqual(await walls(bench), [[2, 6]]);
  }
});

test("a piece is carried up from under its mark, and a vertex from under its name", async (t) => {
  const duel = await onPhone(t, openDuel(8, "7.1", "7.7", "3.3"));
  const [x, y] = await duel.point([7, 1]);
  await duel.touch(
    [0, 20, 60, 130].map((up) => [x + 12, y + 12 - up]),
    REST,
  );
  assert.deepEqual(await duel.places(".piece.mouse"), ["4,1"]);

  const graph = await onPhone(t, BENT_PATH);
  await graph.stroke(2, [2, 4], REST);
  assert.equal(await scrolled(graph), 0);
  assert.match(await graph.link(), /layout=20.20_20.80_40.80_80.20/);
});

test("a finger that rests and lifts plays nothing, though a tap plays stay", async (t) => {
  for (const mode of ["", "&mode=mouse"]) {
    const bench = await onPhone(t, SMALL_DUEL + mode);
    await bench.touch([await bench.point([2, 0])], REST);
    await bench.touch([await bench.point([2, 2])], 2 * REST);
    assert.equal(await bench.link(), SMALL_DUEL + mode);
    await bench.touch([await bench.point([2, 0])]);
    assert.match(await bench.link(), /&moves=2.0/);
  }
});

test("a finger that rests on a vertex does not remove it", async (t) => {
  const bench = await onPhone(t, BENT_PATH);
  await bench.pick("Edges");
  await bench.touch([await bench.point(1)], REST);
  assert.equal(await bench.page.locator("#undo").isDisabled(), true);
});

// Both cats can go to 2,3.
const TWO_CATS = `${STANDARD_HUNT.replace("6.2", "4.2_4.4")}&mode=play`;

test("a double tap plays one move", async (t) => {
  const bench = await onPhone(t, TWO_CATS);
  const point = await bench.point([2, 3]);
  await bench.touch([point]);
  await bench.says("cat 2 of 2");
  await bench.touch([point], 0, 0.2);
  assert.match(await bench.link(), /&moves=2.3$/);
  await bench.touch([point]);
  assert.match(await bench.link(), /&moves=2.3_2.3$/);
});

test("a double click plays one move, or makes one edit", async (t) => {
  const bench = await visit(t, TWO_CATS);
  await bench.says("cat 1 of 2");
  await bench.click([2, 3]);
  await bench.says("cat 2 of 2");
  await bench.page.mouse.down({ clickCount: 2 });
  await bench.page.mouse.up({ clickCount: 2 });
  assert.match(await bench.link(), /&moves=2.3$/);

  await bench.go(BENT_PATH);
  await bench.pick("Edges");
  await bench.page.mouse.dblclick(...(await bench.point([2.5, 2.5])));
  assert.match(await bench.link(), /&vertices=5&/);
});
