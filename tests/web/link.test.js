// People keep links. The fragments here must be read as they are now by every later version.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../web/js/examples.js";
import { toJson } from "../../web/js/model/json.js";
import { toFragment } from "../../web/js/model/link.js";
import { fromFragment } from "../../web/js/model/link_reader.js";

const DUEL = "#v=1&game=duel&size=3x5&walls=9&mouse=2.0&cat=1.1&cheese=0.4&cat-jump=1&mouse-jump=2";
const grid = ["####F", "#C...", "M...."];
const duel = { game: "duel", grid, catJump: "1", mouseJump: "2" };
const HUNT = "#v=1&game=hunt&size=3x4&mouse=0.1_2.3&cat=1.0&cheese=0.3_2.0&mouse-speed=2";
const hunt = { game: "hunt", grid: [".M.F", "C...", "F..M"], mouseSpeed: "2" };

const FIRST = [
  [DUEL, duel, { mode: "analyse", moves: [] }],
  [`${DUEL}&turn-limit=7`, { ...duel, turnLimit: "7" }, {}],
  [
    `${DUEL}&turn-limit=none&to-move=cat&mode=cat&moves=1.2`,
    { ...duel, turnLimit: "none", toMove: "cat" },
    { mode: "cat", moves: [[1, 2]] },
  ],
  [
    "#v=1&game=duel&size=4x6&walls=-A_B&mouse=1.0&cat=1.1&cheese=1.2&cat-jump=1&mouse-jump=2",
    { ...duel, grid: ["#####.", "MCF...", "######", ".....#"] },
    {},
  ],
  [HUNT, hunt, { mode: "plan" }],
  [`${HUNT}&mode=race&searches=dfs_astar:gap`, hunt, { searches: ["dfs", "astar:gap"] }],
  [`${HUNT}&mode=play&moves=2.2`, hunt, { mode: "play", moves: [[2, 2]] }],
];

const PATH = "#v=2&game=pursuit&vertices=3&edges=0.1_1.2&mouse=0&cat=2_1";
const LAYOUT = "&layout=0.0_40.20_90.0";
const path = { game: "pursuit", graph: [[1], [0, 2], [1]], mouse: 0, cats: [2, 1], food: [] };
const later = (fragment) => fragment.replace("v=1", "v=2");

const SECOND = [
  [`${later(DUEL)}&mode=mouse&hints=off`, duel, { mode: "mouse", hints: false }],
  [
    `${later(HUNT)}&cat-pass=yes&cat-moves=leaps:-2,1/1,0`,
    { ...hunt, catPass: true, catMoves: "leaps:-2,1/1,0" },
    { hints: true },
  ],
  [
    "#v=2&game=hunt&size=3x4&mouse=2.3_0.1&cat=1.0&cheese=0.3",
    JSON.parse(
      '{"game":"hunt", "size":[3,4], "mice":[[2,3],[0,1]], "cats":[[1,0]], "cheeses":[[0,3]]}',
    ),
    {},
  ],
  [
    `${later(HUNT)}&mode=check&plan=%282,+2%29%0A%261&plan-xy=yes`,
    hunt,
    { plan: { text: "(2, 2)\n&1", xy: true, oneBased: false } },
  ],
  ["#v=2&game=pursuit&size=1x4&mouse=0.0&cat=0.2_0.3", { game: "pursuit", grid: ["M.CC"] }, {}],
  [`${PATH}&moves=0_1${LAYOUT}&name=a&name=b%26&name=c`, path, { moves: [[0], [1]] }],
  [`${PATH}&directed=yes${LAYOUT}`, { ...path, graph: [[1], [2], []], directed: true }, {}],
];

for (const [version, pinned] of Object.entries({ 1: FIRST, 2: SECOND })) {
  test(`version ${version} links are read and written as they always were`, () => {
    for (const [fragment, board, rest] of pinned) {
      const state = fromFragment(fragment);
      assert.deepEqual(toJson(state.board), board);
      assert.deepEqual(state, { ...state, ...rest });
      assert.equal(toFragment(state), fragment);
    }
  });
}

test("a graph that comes with no layout is drawn with its vertices apart", () => {
  const wheel = Array.from({ length: 63 }, (_, rim) => `${rim}.63_${rim}.${(rim + 1) % 63}`);
  for (const edges of ["", wheel.join("_")]) {
    const { board } = fromFragment(`#v=2&game=pursuit&vertices=64&edges=${edges}&mouse=0&cat=1`);
    const { layout } = board.graph;
    const gaps = layout.flatMap(([y, x], vertex) =>
      layout.slice(0, vertex).map(([row, col]) => Math.hypot(row - y, col - x)),
    );
    assert.ok(Math.min(...gaps) > 0.8);
    assert.ok(layout.flat().every((at) => at >= 0 && at <= board.rows - 1));
  }
});

test("every example survives a link", () => {
  for (const { state } of EXAMPLES) assert.deepEqual(fromFragment(toFragment(state)), state);
});

test("version 1 ignores unknown fields, and escapes are undone", () => {
  assert.deepEqual(fromFragment(`${DUEL.replace("2.0", "2%2E0")}&later=1`), fromFragment(DUEL));
});

test("a link that cannot be read says what is wrong with it", () => {
  for (const [from, to, complaint] of [
    ["v=1", "v=3", /newer version/],
    ["v=1", "", /“v”/],
    ["game=duel", "game=chess", /“game”/],
    ["3x5", "3x99999", /“size”/],
    ["walls=9", "walls=9!", /“walls”/],
    ["walls=9", "walls=9AAA", /“walls”/],
    ["mouse=2.0", "mouse=3.0", /“mouse”/],
    ["mouse=2.0", "mouse=0.0", /“mouse”/],
    ["cat=1.1", "cat=2.0", /“cat”/],
    ["&mouse-jump=2", "", /“mouse-jump”/],
    ["v=1", "v=1&mode=race", /“mode”/],
    ["v=1", "v=2&hints=maybe", /“hints”/],
  ]) {
    assert.throws(() => fromFragment(DUEL.replace(from, to)), complaint);
  }
  for (const [from, to, complaint] of [
    ["v=2", "v=1", /“game”/],
    ["vertices=3", "vertices=65", /“vertices”/],
    ["edges=0.1", "edges=0.3", /“edges”/],
    ["mouse=0", "mouse=0_1", /“mouse”/],
    ["cat=2_1", "cat=2.1", /“cat”/],
    ["_90.0", "", /“layout”/],
    ["mouse=0", "mouse=0&name=a", /“name”/],
  ]) {
    assert.throws(() => fromFragment(`${PATH}${LAYOUT}`.replace(from, to)), complaint);
  }
});
