// What is typed is what is shared, and no field or tab changes a game by accident.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, PHONE, SMALL_DUEL, STANDARD_HUNT } from "./support.js";

const visit = browserTests();

// Types a value, and presses a button while the library is still checking it. The click leaves the
// focus in the field, as a tap does in some browsers.
async function typeAndTap(bench, label, value, button) {
  await bench.hold('"want":"json"');
  await bench.field(label).fill(value);
  await bench.page.getByRole("button", { name: button }).dispatchEvent("click");
  await bench.held();
  await bench.release();
}

test("a value that is still in its field is in the link, the export and the next board", async (t) => {
  const bench = await visit(t, SMALL_DUEL, PHONE);
  await typeAndTap(bench, "Mouse jump", "3", "Copy link");
  await bench.shows("#notice", "Link copied");
  assert.match(await bench.page.evaluate(() => navigator.clipboard.readText()), /mouse-jump=3$/);

  await typeAndTap(bench, "Cat jump", "2", "Export");
  await bench.page.locator("#copy-board:enabled").waitFor();
  assert.match(await bench.field("The board").inputValue(), /^cat-jump: 2\nmouse-jump: 3\n/);
  await bench.press(/^Close$/);

  await typeAndTap(bench, "Columns", "30", "Random");
  await bench.page.waitForURL(({ hash }) => /size=3x30&walls=[\w-]{5}/.test(hash));
});

test("a value that is refused stops the link from being copied", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.page.evaluate(() => navigator.clipboard.writeText("before"));
  await bench.field("Cat jump").fill("0");
  await bench.press("Copy link");
  await bench.shows("#notice", "Cat jump");
  assert.equal(await bench.page.evaluate(() => navigator.clipboard.readText()), "before");
  assert.equal(await bench.link(), SMALL_DUEL);
});

test("no field restarts a game in play, or one that has ended", async (t) => {
  const bench = await visit(t);
  for (const [link, label, reason] of [
    [`${SMALL_DUEL}&mode=mouse&moves=2.2_1.2`, "Cat jump", "stays as it is"],
    [`${STANDARD_HUNT}&mode=play&moves=5.4`, "Rows", "stays as it is"],
    [`${SMALL_DUEL}&moves=2.1_2.1`, "Columns", "game is over"],
    ["#v=2&game=pursuit&size=3x3&mouse=0.0&cat=2.1_2.2&moves=0.1_2.0", "Rows", "Finish the cats"],
  ]) {
    await bench.start(link);
    await bench.says(/./);
    const before = await bench.field(label).inputValue();
    await bench.set(label, 14);
    await bench.shows("#notice", reason);
    assert.equal(await bench.field(label).inputValue(), before);
    assert.equal(await bench.link(), link);
  }
});

test("Ctrl+Z in a field undoes the typing, and not an edit of the board", async (t) => {
  const bench = await visit(t, `${STANDARD_HUNT}&mode=check`);
  await bench.drag([6, 2], [6, 3]);
  await bench.page.getByText("Other rules").first().click();
  for (const label of ["Mouse speed", "Cat moves"]) {
    const before = await bench.field(label).inputValue();
    await bench.field(label).pressSequentially("2");
    await bench.type("ControlOrMeta+z");
    assert.equal(await bench.field(label).inputValue(), before);
    assert.deepEqual(await bench.places(".piece.cat"), ["6,3"]);
  }
  await bench.page.getByRole("button", { name: "Examples" }).focus();
  await bench.type("ControlOrMeta+z");
  assert.deepEqual(await bench.places(".piece.cat"), ["6,2"]);
});

test("the arrows pass over tabs, and Enter or Space takes one", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  const arrowTo = async (from, to, arrow = "ArrowRight") => {
    const tab = (name) => bench.page.getByRole("radio", { name, exact: true });
    await tab(from).focus();
    for (let press = 0; press < 9; press++) {
      await bench.type(arrow);
      if (await tab(to).evaluate((tab) => tab.matches(":focus"))) break;
    }
    assert.equal(await tab(from).isChecked(), true);
  };
  await arrowTo("Analyse", "Play mouse", "ArrowLeft");
  await bench.type("Enter");
  assert.equal(await bench.link(), `${SMALL_DUEL}&mode=mouse`);

  await arrowTo("Duel", "Hunt", "ArrowUp");
  await bench.type("Space");
  await bench.says("The cat wins in 4 moves");
  await bench.hold("none");
  await arrowTo("Plan", "Your plan");
  await bench.type("Space");
  await bench.says("Check a plan of your own");
  assert.equal(await bench.asked('"trace"'), 0);
});

test("how one input was read does not bend the next", async (t) => {
  const leetcode = '["M.C...F"]\n1\n4\n';
  const bench = await visit(t);
  for (const give of [() => bench.paste(leetcode), () => bench.drop(Buffer.from(leetcode))]) {
    await bench.start("");
    await bench.paste("here there\nhall yard\n");
    await bench.page.locator("#reading-form").fill("edges");
    await bench.press("Load board");
    await bench.shows("#open-problem", "Set Header below");
    await give();
    if (await bench.field("Board to read").inputValue()) await bench.press("Load board");
    await bench.says("The mouse wins in 3 turns");
  }
});

test("options that are set first hold for what is pasted next", async (t) => {
  const bench = await visit(t);
  await bench.press("Paste");
  await bench.page.getByText("How to read it").click();
  await bench.page.locator("#reading-form").fill("edges");
  await bench.field("Board to read").fill("a b\nb c\n");
  await bench.press("Load board");
  await bench.shows("#board-0", "abc");
});
