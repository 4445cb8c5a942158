import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, openDuel, solvedByProgram, TALL_PHONE } from "./support.js";

const visit = browserTests();

const LESSON =
  "#v=2&game=duel&size=3x4&walls=BQ&mouse=2.1&cat=2.3&cheese=0.3&cat-jump=1&mouse-jump=2";

const SELECTED = "[role=treeitem][aria-selected=true]";
const CYCLE = "#v=2&game=pursuit&vertices=6&edges=0.1_0.5_1.2_2.3_3.4_4.5&mouse=0";

const pieces = (bench) => bench.places(".piece:not(.cheese)");

test("the tree opens on demand, with every reply marked, down to the ending", async (t) => {
  const bench = await visit(t, LESSON);
  await bench.pick("Why");
  await bench.says("The mouse wins in 7 turns");
  assert.equal(await bench.page.getByRole("treeitem").count(), 3);
  const { steps } = solvedByProgram("duel explain", LESSON);
  for (const [index, { says, answer }] of steps.entries()) {
    await bench.press(/^Next$/);
    await bench.says(says);
    await bench.shows(SELECTED, says);
    assert.deepEqual(await bench.places(".piece.mouse"), [String(answer)]);
    if (index === 0) assert.deepEqual(await bench.places(".mark"), ["2,2", "2,3"]);
  }
  assert.deepEqual(await bench.places(".mark"), []);
  await bench.press("Analyse from here");
  await bench.says(/The mouse wins:.*after 7 turns/s);
});

test("a reply is chosen on the board by touch, or from its step's list", async (t) => {
  const bench = await visit(t, `${LESSON}&moves=2.0&mode=why`, TALL_PHONE);
  await bench.says("The mouse wins in 6 turns");
  await bench.page.touchscreen.tap(...(await bench.point([2, 3])));
  await bench.says("If the cat goes to 2,2 or 2,3");
  assert.deepEqual(await pieces(bench), ["0,0", "2,3"]);
  assert.deepEqual(await bench.places(".mark"), ["2,2", "2,3"]);
  await bench.page.getByLabel("Cat on").selectOption("2,2");
  await bench.page.locator('.mark[data-place="1,2"]').waitFor();
  assert.deepEqual(await pieces(bench), ["0,0", "2,2"]);
  await bench.press(/^Back$/);
  await bench.says("The mouse wins in 6 turns");
  assert.deepEqual(await pieces(bench), ["2,0", "2,3"]);
});

test("the keys walk the tree, and the board follows", async (t) => {
  const bench = await visit(t, `${LESSON}&moves=2.1_2.2&mode=why`);
  await bench.says("The cat wins");
  await bench.page.getByRole("tree").focus();
  await bench.type("ArrowDown");
  await bench.says("it is caught at once");
  assert.deepEqual(await pieces(bench), ["2,1", "2,1"]);
  await bench.type("End");
  await bench.says("if the mouse goes to 2,0");
  await bench.shows(`${SELECTED}[aria-expanded=false]`, "2,0");
  await bench.type("ArrowRight", "ArrowRight");
  await bench.shows(`${SELECTED}[aria-level="3"]`, "Turns 5 and 6");
  const active = await bench.page.getByRole("tree").getAttribute("aria-activedescendant");
  assert.equal(await bench.page.locator(SELECTED).getAttribute("id"), active);
  await bench.type("ArrowLeft", "ArrowLeft");
  assert.equal(await bench.page.locator('[aria-level="3"]').count(), 0);
  await bench.type("Home", "Enter");
  assert.equal(await bench.page.getByRole("treeitem").count(), 1);
  assert.deepEqual(await pieces(bench), ["2,1", "2,2"]);
});

test("a pursuit is explained from its last whole turn, and a standoff goes round", async (t) => {
  const bench = await visit(t, `${CYCLE}&cat=3_3&moves=0_2&mode=why`);
  await bench.says("The cats win in 5 turns");
  assert.deepEqual(await pieces(bench), ["0", "3", "3"]);
  await bench.press(/^Next$/);
  await bench.says("The cats win by turn 6");
  assert.deepEqual((await bench.places(".mark")).sort(), ["0", "1", "5"]);

  await bench.go(`${CYCLE}&cat=3&mode=why`);
  await bench.says("standoff");
  for (let presses = 0; !(await bench.texts("#explanation"))[0].includes("repeated"); presses++) {
    assert.ok(presses < 40);
    await bench.press(/^Next$/);
    await bench.says("It stays a standoff");
  }
});

test("only the top of the tree can be edited, and an edit grows a new tree", async (t) => {
  const bench = await visit(t, `${LESSON}&mode=why`);
  await bench.says("wins in 7 turns");
  await bench.press(/^Next$/);
  await bench.drag([2, 3], [0, 2]);
  await bench.shows("#notice", "top of the tree");
  await bench.press(/^Back$/);
  await bench.drag([2, 3], [0, 2]);
  await bench.says("The cat wins");
  await bench.shows("[role=treeitem]", "takes the food on turn 2");
});

test("a level that was cancelled can be asked for again, but not one out of reach", async (t) => {
  const bench = await visit(t, `${LESSON}&mode=why`);
  await bench.says("wins in 7 turns");
  await bench.press(/^Next$/);
  await bench.hold('"played"');
  await bench.press(/^Next$/);
  await bench.press("Cancel");
  await bench.release();
  await bench.press("Try again");
  await bench.shows("[role=treeitem]", "the mouse goes to 0,1");

  await bench.go(`${openDuel(512, "0.0", "9.9", "10.10")}&mode=why`);
  await bench.shows("#details[aria-busy=false]", "needs");
  await bench.says("The cat wins");
  assert.equal(await bench.page.getByRole("button", { name: "Try again" }).count(), 0);
});

test("minimax is stepped through, with its stack, its endings and its memo", async (t) => {
  const bench = await visit(t, `${LESSON}&turn-limit=4&mode=minimax`);
  await bench.says("Call 1 begins");
  await bench.press("Step forward");
  await bench.says("Call 2 begins");
  assert.deepEqual(await pieces(bench), ["2,0", "2,3"]);
  await bench.press("Next memo hit");
  await bench.says(/Call 15 returns.*A memo hit/s);
  const stack = await bench.texts(".stack b");
  assert.deepEqual([stack.length, stack[0], stack.at(-1)], [4, "Call 15 ", "Call 1 "]);
  const hit = await pieces(bench);
  await bench.press("See call");
  await bench.says("The memo stores that");
  assert.deepEqual(await pieces(bench), hit);
  await bench.press("Next ending");
  await bench.says("An ending: the cat has the mouse");
  await bench.press("Go to the start");
  await bench.press("Finish the call");
  const { states } = solvedByProgram("duel minimax", `${LESSON}&turn-limit=4`);
  await bench.says(`Minimax stored ${states} states`);
  assert.deepEqual((await bench.texts(".tally dd")).slice(-2), [String(states), "2"]);
  assert.deepEqual(await bench.places(".mark.cat"), ["2,0", "2,1", "2,2", "2,3"]);
});

test("a duel with too many calls offers a shorter game, or a smaller one", async (t) => {
  const bench = await visit(t);
  await bench.pick("Minimax");
  await bench.says("Too many calls");
  await bench.press("Set the turn limit");
  await bench.says("Call 1 begins");
  await bench.press("Undo");
  await bench.press("Open a small duel");
  await bench.says("Call 1 begins");
  await bench.press("Go to the end");
  await bench.says("The mouse wins. Minimax stored");
});
