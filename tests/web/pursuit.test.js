import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, PHONE, solvedByProgram } from "./support.js";

const visit = browserTests();

const PATH =
  "#v=2&game=pursuit&vertices=4&edges=0.1_1.2_2.3&mouse=0&cat=3&layout=0.0_0.120_120.120_120.0";

test("the Petersen graph needs three cats, which can be set up", async (t) => {
  const bench = await visit(t);
  await bench.example("The Petersen graph");
  await bench.says(/A standoff:.*whatever the cats do, the mouse escapes for ever/s);
  await bench.shows("#details", /Fewest cats needed.*3 cats.*table of every position/s);
  await bench.press("Set it up");
  await bench.says("The cats win in 1 turn");
  assert.equal((await bench.places(".piece.cat")).length, 3);
});

test("a pasted case of LeetCode 913 gets its verdict and its moves' values", async (t) => {
  const bench = await visit(t);
  await bench.paste("Input: graph = [[1,3],[0],[3],[0,2]]");
  await bench.says(/The mouse wins in 1 turn.*food on 0/s);
  assert.deepEqual(await bench.texts("#details .move"), ["0Mouse wins in 1"]);
  assert.equal((await bench.exported("LeetCode")).trim(), "[[1,3],[0],[3],[0,2]]");
});

test("graph6 and an edge list are read, and a vertex's name stays text", async (t) => {
  const bench = await visit(t, PATH);
  await bench.says("The cat wins");
  await bench.paste("IheA@GUAo");
  await bench.shows("#details", /Fewest cats needed.*3 cats/s);
  assert.equal((await bench.exported("graph6")).trim(), "IheA@GUAo");

  await bench.drop(Buffer.from("<b>hall,a&b\na&b,attic\n"), "house.edges");
  await bench.shows("#details", /Fewest cats needed.*1 cat/s);
  const friend = await visit(t, await bench.link());
  await friend.shows("#board-0", "<b>hall");
  assert.equal(await friend.page.locator("#board-0 b").count(), 0);
  const { graph } = JSON.parse(await friend.exported("JSON"));
  assert.deepEqual(graph["a&b"], ["<b>hall", "attic"]);
});

test("a loop is drawn, is a move, and survives an edit, a link and an export", async (t) => {
  const bench = await visit(t, `${PATH.replace("0.1_", "0.0_0.1_")}&mouse-pass=no`);
  await bench.shows("#details .move", /^0stay/);
  await bench.pick("Edges");
  await bench.drag(1, 3);
  const friend = await visit(t, await bench.link());
  await friend.shows("#details .move", /^0stay/);
  assert.equal(await friend.page.locator("#board-0 .loop").count(), 1);
  assert.deepEqual(JSON.parse(await friend.exported("JSON")).graph[0], [0, 1]);
});

test("edges are drawn and cats placed, and the command line reads the link", async (t) => {
  const bench = await visit(t, PATH);
  await bench.says("The cat wins in 6 turns");
  await bench.pick("Edges");
  await bench.drag(0, 3);
  await bench.says("the mouse escapes for ever");
  await bench.pick("Cat");
  await bench.click(2);
  await bench.says("The cats win");
  const { turns } = solvedByProgram("pursuit solve", await bench.link());
  await bench.says(`The cats win in ${turns} turns`);
});

test("the cats are played one by one against the solver, by the hints", async (t) => {
  const bench = await visit(t);
  await bench.example("Cornered");
  await bench.says("The cats win");
  const { turns } = solvedByProgram("pursuit solve", await bench.exported());
  await bench.pick("Play cats");
  for (let move = 0; move < turns; move++) {
    await bench.shows("#details[aria-busy=false]", `Cat ${(move % 2) + 1}’s moves`);
    await bench.page.locator("#details .move").first().click();
  }
  await bench.says(new RegExp(`they have the mouse after ${turns} turns`, "s"));
});

test("a finger plays the mouse on a graph, and a drag does not edit it", async (t) => {
  const bench = await visit(t, `${PATH}&mode=mouse`, PHONE);
  await bench.says("The cat wins in 6 turns");
  await bench.touch([await bench.point(3), await bench.point(2)], 0.5);
  await bench.shows("#notice", "stays as it is");
  await bench.touch([await bench.point(1)]);
  await bench.says("The cat wins in 4 turns");
  assert.deepEqual(await bench.places(".piece.cat"), ["2"]);
});

test("a table that cannot fit is a limit, and the page goes on", async (t) => {
  const bench = await visit(t, "#v=2&game=pursuit&size=60x60&mouse=30.30&cat=0.0_0.5_0.9_9.9");
  await bench.shows("#details[aria-busy=false]", /needs.*memory/s);
  await bench.go(PATH);
  await bench.says("The cat wins in 6 turns");
});
