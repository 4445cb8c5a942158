// People keep links. The fragments here must be read as they are now by every later version.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../web/js/examples.js";
import { fromFragment, toFragment } from "../../web/js/model/address.js";
import { toJson } from "../../web/js/model/board.js";

const DUEL = "#v=1&game=duel&size=3x5&walls=9&mouse=2.0&cat=1.1&cheese=0.4&cat-jump=1&mouse-jump=2";
const grid = ["####F", "#C...", "M...."];
const duel = { game: "duel", grid, catJump: 1, mouseJump: 2, turnLimit: 1000, toMove: "mouse" };
const HUNT = "#v=1&game=hunt&size=3x4&mouse=0.1_2.3&cat=1.0&cheese=0.3_2.0&mouse-speed=2";
const hunt = { game: "hunt", grid: [".M.F", "C...", "F..M"], mouseSpeed: 2 };

const PINNED = [
  [DUEL, duel, { mode: "analyse", moves: [] }],
  [`${DUEL}&turn-limit=7`, { ...duel, turnLimit: 7 }, {}],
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

test("version 1 links are read and written as they always were", () => {
  for (const [fragment, board, rest] of PINNED) {
    const state = fromFragment(fragment);
    assert.deepEqual(toJson(state.board), board);
    assert.deepEqual(state, { ...state, ...rest });
    assert.equal(toFragment(state), fragment);
  }
});

test("every example survives a link", () => {
  for (const { state } of EXAMPLES) assert.deepEqual(fromFragment(toFragment(state)), state);
});

test("unknown fields are ignored, and escapes are undone", () => {
  assert.deepEqual(fromFragment(`${DUEL.replace("2.0", "2%2E0")}&later=1`), fromFragment(DUEL));
});

test("a link that cannot be read says what is wrong with it", () => {
  for (const [from, to, complaint] of [
    ["v=1", "v=2", /newer version/],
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
  ]) {
    assert.throws(() => fromFragment(DUEL.replace(from, to)), complaint);
  }
});
