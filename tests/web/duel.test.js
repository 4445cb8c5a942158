import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, openDuel, SMALL_DUEL } from "./support.js";

const visit = browserTests();

const ANALYSIS = '"want":"analyse"';

test("a duel's moves are grouped best first, marked, previewed and played", async (t) => {
  const bench = await visit(t);
  await bench.set("Turn limit", 13);
  await bench.shows("#details", "spoiled");
  assert.deepEqual(await bench.texts("#details h4"), [
    "Winning",
    "Mouse wins spoiled by the turn limit",
    "Standoff, which goes to the cat",
    "Losing",
  ]);
  assert.deepEqual(await bench.texts(".mark"), ["11", "13", "15", "15", "17", "=", "2", "2"]);
  assert.deepEqual(await bench.places(".mark.best"), ["7,4"]);

  await bench.page.mouse.move(...(await bench.point([4, 4])));
  await bench.shows(".move.current", "Mouse needs 15 turns");
  assert.equal(await bench.page.locator(".preview .route.mouse .line").count(), 1);
  await bench.click([4, 4]);
  await bench.says(/cat wins.*in 14 turns, but not within the limit of 12/s);
  await bench.says("That move threw the win away; 7,4 would have kept it");

  await bench.press("Undo");
  await bench.says("The mouse wins in 11 turns");
  await bench.page.locator(".chip").last().click();
  await bench.says(/The mouse wins:.*the food after 11 turns/s);
});

test("a double click, or a held Enter, plays one move from the list", async (t) => {
  const bench = await visit(t);
  await bench.says("The mouse wins in 11 turns");
  const { mouse, keyboard } = bench.page;
  await bench.page.locator(".move").first().click();
  await bench.says("The mouse wins in 10 turns");
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  assert.match(await bench.link(), /moves=7.4$/);

  await keyboard.press("Tab");
  await bench.page.locator(".move").first().focus();
  await keyboard.down("Enter");
  await bench.says("The mouse wins in 9 turns");
  await bench.page.locator(".move:focus").waitFor();
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  assert.match(await bench.link(), /moves=7.4_\d.\d$/);
});

test("the overlays show where each piece could start and win", async (t) => {
  const bench = await visit(t);
  await bench.paste('["M.C...F"], 1, 3');
  await bench.says(/can block it.*the cat catches the mouse/s);
  const covered = () =>
    bench.page.locator(".starts").evaluate((region) => {
      const columns = [0, 1, 2, 3, 4, 5, 6];
      return columns.filter((col) => region.isPointInFill(new DOMPoint(col + 0.5, 0.5)));
    });
  await bench.pick("Mouse’s starts");
  assert.deepEqual(await covered(), [1, 3, 4, 5, 6]);
  await bench.pick("Cat’s starts");
  assert.deepEqual(await covered(), [0, 2, 3, 4, 5, 6]);
});

test("either side is played against the solver, with undo, redo and no hints", async (t) => {
  const bench = await visit(t);
  await bench.pick("Play mouse");
  await bench.page.getByLabel("Hints").uncheck();
  await bench.says("The mouse to move");
  assert.doesNotMatch((await bench.texts("#details, #board-0 .mark")).join(), /wins|11|Best/);
  await bench.drag([5, 4], [5, 5]);
  await bench.says(/The cat wins:.*has the mouse after 2 turns/s);
  await bench.press("Undo");
  await bench.says("Turn 1");
  await bench.press("Redo");
  await bench.says("has the mouse");

  await bench.press("Start again");
  await bench.pick("Play cat");
  await bench.shows("#details", "The cat’s moves");
  assert.deepEqual(await bench.places(".piece.mouse"), ["7,4"]);
});

test("a puzzle stays unsolved through a link, a reload and another example", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&mode=mouse`);
  await bench.field("Hints").uncheck();
  assert.match(await bench.link(), /^#v=2&.*&hints=off/);
  await bench.page.reload();
  await bench.says("The mouse to move");
  assert.equal(await bench.field("Hints").isChecked(), false);
  await bench.example("Standoff");
  await bench.says("Hints are off");
});

test("slow work shows, can be cancelled, and never replaces a newer answer", async (t) => {
  const bench = await visit(t);
  await bench.says("The mouse wins in 11 turns");
  await bench.hold(ANALYSIS);
  await bench.set("Mouse jump", 1);
  await bench.page.locator(".stale #activity").waitFor();
  await bench.press("Cancel");
  await bench.says("Cancelled");
  await bench.release();
  await bench.press("Try again");
  await bench.says("The cat wins");

  await bench.hold('"turnLimit":"5"');
  await bench.set("Turn limit", 5);
  await bench.held();
  await bench.example("LeetCode, example");
  await bench.says("The mouse wins in 5 turns");
  await bench.release();
  await bench.exported();
  assert.equal(await bench.page.locator("#activity").isVisible(), false);
  await bench.says("The mouse wins in 5 turns");
});

test("a move is played even if the analysis arrives while its button is down", async (t) => {
  const bench = await visit(t);
  await bench.hold(ANALYSIS);
  await bench.go(openDuel(40, "5.5", "30.30", "5.9"));
  await bench.held();
  await bench.page.getByRole("button", { name: /^5,6/ }).hover();
  await bench.page.mouse.down();
  await bench.release();
  await bench.page.locator("#details[aria-busy=false]").waitFor();
  await bench.page.mouse.up();
  await bench.says("The mouse wins in 6 turns");
});

test("a cancelled analysis does not start again at the next move", async (t) => {
  const bench = await visit(t);
  await bench.hold(ANALYSIS);
  await bench.go(openDuel(40, "5.5", "30.30", "5.9"));
  await bench.held();
  await bench.type("Escape");
  await bench.says("The mouse wins in 7 turns");
  await bench.press(/^5,6/);
  await bench.says("The mouse wins in 6 turns");
  assert.equal(await bench.asked(ANALYSIS), 1);
  await bench.release();
  await bench.press("Try again");
  await bench.shows("#details", "Losing");
});

test("the turns that were used stay used, through an export and an edit", async (t) => {
  const bench = await visit(t);
  await bench.example("Against the clock");
  await bench.says("The mouse wins in 23 turns");
  await bench.press(/^0,5 ?stay/);
  await bench.says("not within the limit");
  const text = await bench.exported();
  assert.match(text, /turn-limit: 22\nto-move: cat/);

  await bench.pick("Walls");
  await bench.click([0, 0]);
  await bench.page.locator("#restart:disabled").waitFor();
  await bench.says("not within the limit of 22 turns");
});

test("the best line stops at the turn limit, and its last step ends the game", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&turn-limit=4`);
  await bench.says("the turn limit runs out");
  assert.equal(await bench.page.locator(".chip").count(), 4);
  await bench.page.locator(".chip").last().click();
  await bench.says(/The cat wins:.*limit of 4 turns has run out/s);
  const friend = await visit(t, await bench.link());
  await friend.says("limit of 4 turns has run out");
  await friend.drag([0, 4], [1, 3]);
  await friend.shows("#notice", "The game is over");
});

test("a thrown win is reported on a board too large to analyse", async (t) => {
  const bench = await visit(t, `${openDuel(70, "5.5", "5.13", "5.9")}`);
  await bench.says("The mouse wins in 7 turns");
  await bench.press(/^5,4/);
  await bench.says("That move threw the win away");
  await bench.page.waitForURL(/moves=5.4/);
  await bench.page.reload();
  await bench.says("That move threw the win away");
});

test("on a large board the solver plays a side that has no line", async (t) => {
  const bench = await visit(t, `${openDuel(65, "0.0", "0.1", "60.60")}&to-move=cat&mode=mouse`);
  await bench.says(/The cat wins:.*has the mouse after 1 turn/s);
});

test("a solver that is refused says so, and leaves its move to the user", async (t) => {
  const bench = await visit(t, `${openDuel(512, "0.0", "9.9", "10.10")}&mode=cat`);
  await bench.shows("#details[aria-busy=false]", /needs.*The solver has no move/s);
  assert.doesNotMatch(await bench.page.locator("#details").textContent(), /is moving|Try again/);
  await bench.press(/^0,1/);
  await bench.shows("#details", "The cat’s moves");
});
