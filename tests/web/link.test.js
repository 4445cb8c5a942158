// People keep links. The fragments here must be read as they are now by every later version.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../web/js/examples.js";
import { laidOut, sideFor } from "../../web/js/model/layout.js";
import { browserTests } from "./support.js";

const visit = browserTests();

const DUEL = "#v=1&game=duel&size=3x5&walls=9&mouse=2.0&cat=1.1&cheese=0.4&cat-jump=1&mouse-jump=2";
const HUNT = "#v=1&game=hunt&size=3x4&mouse=0.1_2.3&cat=1.0&cheese=0.3_2.0&mouse-speed=2";
const PATH = "#v=2&game=pursuit&vertices=3&edges=0.1_1.2&mouse=0&cat=2_1";
const LAYOUT = "&layout=0.0_40.20_90.0";
const later = (fragment) => fragment.replace("v=1", "v=2");

const follow = (bench, fragment) =>
  bench.page.evaluate((fragment) => location.assign(fragment), fragment);

const STORED = [
  DUEL,
  `${DUEL}&turn-limit=7`,
  `${DUEL}&turn-limit=none&to-move=cat&mode=mouse&moves=1.2`,
  "#v=1&game=duel&size=4x6&walls=-A_B&mouse=1.0&cat=1.1&cheese=1.2&cat-jump=1&mouse-jump=2",
  HUNT,
  `${HUNT}&mode=race&searches=dfs_astar:gap`,
  `${HUNT}&mode=play&moves=2.2`,
  `${later(DUEL)}&mode=mouse&hints=off`,
  `${later(HUNT)}&cat-pass=yes&cat-moves=leaps:-2,1/1,0`,
  "#v=2&game=hunt&size=3x4&mouse=2.3_0.1&cat=1.0&cheese=0.3",
  `${later(HUNT)}&mode=check&plan=%282,+2%29%0A%261&plan-xy=yes`,
  "#v=2&game=pursuit&size=1x4&mouse=0.0&cat=0.2_0.3",
  `${PATH}&moves=0_1${LAYOUT}&name=2&name=b%26&name=0`,
  `${PATH}&directed=yes${LAYOUT}`,
];

// A field's place among the others means nothing, but the names' order does.
const fieldsOf = (fragment) => {
  const fields = new URLSearchParams(fragment);
  fields.sort();
  return [...fields];
};

test("stored links open whole, and are written again in the newest version", async (t) => {
  const bench = await visit(t);
  for (const fragment of STORED) {
    await bench.start(fragment);
    assert.deepEqual(fieldsOf(await bench.link()), fieldsOf(later(fragment)));
  }
});

test("every example that is a game survives a link", async (t) => {
  const bench = await visit(t);
  for (const { title } of EXAMPLES.filter(({ state }) => state.board.pieces.cat.length > 0)) {
    await bench.example(title);
    const [link, board] = [await bench.link(), await bench.exported("JSON")];
    await bench.start(link);
    assert.deepEqual([await bench.link(), await bench.exported("JSON")], [link, board]);
  }
});

test("a link that the page cannot hold says why", async (t) => {
  const bench = await visit(t);
  for (const [fragment, complaint] of [
    [DUEL.replace("v=1", "v=3"), "newer version"],
    [DUEL.replace("v=1", ""), "its 'v'"],
    [DUEL.replace("3x5", "3x600"), "up to 512x512"],
    [DUEL.replace("mouse=2.0", "mouse=0.0"), "on a wall"],
    [DUEL.replace("cat=1.1", "cat=2.0"), "two things at 2,0"],
    [PATH.replace("vertices=3", "vertices=65"), "up to 64 vertices"],
  ]) {
    await follow(bench, fragment);
    await bench.shows("#open-problem:visible", complaint);
    await bench.press(/^Close$/);
  }
});

test("a damaged link is given back to be mended, and names no other board", async (t) => {
  const bench = await visit(t, `${DUEL}&to-move=mouse.`);
  await bench.shows("#open-problem:visible", "mouse.");
  assert.equal(new URL(bench.page.url()).hash, "");
  await bench.field("Board to read").focus();
  await bench.type("ControlOrMeta+End", "Backspace");
  await bench.press("Load board");
  await bench.says("The mouse wins in 5 turns");

  await follow(bench, `${HUNT}&mode=play.`);
  await bench.shows("#open-problem:visible", "mode");
  await bench.page.waitForURL(({ hash }) => hash === later(DUEL));
});

test("a puzzle opens unsolved from any file that holds its link", async (t) => {
  const puzzle = `http://127.0.0.1:1728/${later(DUEL)}&mode=mouse&hints=off`;
  const board = "cat-jump: 1\nmouse-jump: 2\n####F\n#C...\nM....\n";
  const json = { grid: board.split("\n").slice(2, 5), catJump: 1, mouseJump: 2, link: puzzle };
  const bench = await visit(t);
  for (const [bytes, card] of [
    [Buffer.from(`${puzzle}\n`)],
    [Buffer.from(`\ufeff${puzzle}\r\n`, "utf16le")],
    [Buffer.from(`Homework\n${puzzle}\n`)],
    [Buffer.from(`// ${puzzle}\n${board}`)],
    [Buffer.from(JSON.stringify(json))],
    [Buffer.from(`${HUNT}\n${puzzle}\n`), "Board 2"],
  ]) {
    await bench.start("");
    await bench.drop(bytes);
    if (card) await bench.press(card);
    await bench.says("Hints are off");
    assert.equal(await bench.link(), new URL(puzzle).hash);
  }
});

test("a graph that comes with no layout is drawn with its vertices apart", () => {
  const rim = [...Array(63).keys()];
  const wheel = [...rim.map((at) => [(at + 62) % 63, (at + 1) % 63, 63]), rim];
  for (const neighbours of [wheel.map(() => []), wheel]) {
    const layout = laidOut(neighbours);
    const gaps = layout.flatMap(([y, x], vertex) =>
      layout.slice(0, vertex).map(([row, col]) => Math.hypot(row - y, col - x)),
    );
    assert.ok(Math.min(...gaps) > 0.8);
    assert.ok(layout.flat().every((at) => at >= 0 && at <= sideFor(64) - 1));
  }
});
