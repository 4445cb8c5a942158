import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, CROWDED_HUNT, DESKTOP, STANDARD_HUNT, solvedByProgram } from "./support.js";

const visit = browserTests();

test("a hunt's plan is replayed, with the mouse's coming path", async (t) => {
  const bench = await visit(t);
  await bench.pick("Hunt");
  await bench.says(/The cat wins in 4 moves.*1 of 3 cheeses/s);
  await bench.press("Step forward");
  assert.deepEqual(await bench.places(".piece.mouse"), ["1,8"]);
  assert.deepEqual(await bench.texts("#board-0 .waypoint.mouse"), ["4", "3", "2"]);
  await bench.page.getByLabel("Replay position").fill("3");
  assert.deepEqual(await bench.places(".piece.eaten"), ["1,9"]);
  await bench.page.locator("#play").click();
  await bench.shows("#position", "Move 4 of 4");
  assert.deepEqual(await bench.places(".piece:is(.cat, .caught)"), ["3,9", "3,9"]);

  await bench.press("Go to the start");
  await bench.pick("Cheese");
  await bench.click([6, 9]);
  await bench.click([10, 6]);
  await bench.says(/The mouse wins.*no plan/s);
});

test("BFS races A* on the standard hunt, with the solver's own node counts", async (t) => {
  const bench = await visit(t, "", { ...DESKTOP, reducedMotion: "no-preference" });
  await bench.pick("Hunt");
  await bench.pick("Compare");
  await bench.shows("#count-1", "Done");
  await bench.press("Pause");
  await bench.page.getByLabel("Replay position").fill("9");
  await bench.shows("#count-0", /^9 expanded/);
  const shaded = await bench.page.locator("#board-0 .heat").first().getAttribute("d");
  assert.equal(shaded.match(/M/g).length, 9, "the start and its eight leaps");

  await bench.press("Go to the end");
  await bench.says("Both find a win in 4 moves, with 1 cheese eaten");
  const board = await bench.exported();
  for (const [lane, search] of ["bfs", "astar"].entries()) {
    const { expanded } = solvedByProgram(`hunt solve --search ${search}`, board);
    await bench.shows(`#count-${lane}`, `Done${expanded} expanded`);
  }
  await bench.page.getByLabel("Second search").selectOption("dfs");
  await bench.says("DFS finds a win");
});

test("the cats are played, and compared with the optimum", async (t) => {
  const bench = await visit(t);
  await bench.example("Two cats, two");
  await bench.pick("Play cats");
  for (let leap = 0; leap < 12; leap++) {
    await bench.says(`Move ${(leap >> 1) + 1}: cat ${(leap % 2) + 1} of 2`);
    const [hint] = await bench.places(".mark.best");
    await bench.click(hint.split(",").map(Number));
  }
  await bench.says(/The cats win in (6 moves),.*The best plan wins in \1/s);

  await bench.example("The standard hunt");
  await bench.pick("Play cats");
  await bench.says("within reach");
  await bench.click([0, 0]);
  await bench.shows("#notice", "cannot go to 0,0");
  await bench.click([7, 0]);
  await bench.says("slipped away");
  await bench.shows("#details", "Optimum14");
});

test("a finished hunt offers another game, and its board stays as it is", async (t) => {
  const bench = await visit(t, `${STANDARD_HUNT}&mode=play&moves=5.4_4.6_2.7_3.9`);
  await bench.says("The cat wins in 4 moves");
  await bench.click([6, 2]);
  await bench.drag([6, 9], [7, 9]);
  await bench.shows("#notice", "stays as it is");
  await bench.press("Play again");
  await bench.says("Move 1");
  assert.equal(await bench.link(), `${STANDARD_HUNT}&mode=play`);
  await bench.press("Undo");
  await bench.press("New board");
  await bench.says("Move 1");
  assert.notEqual(await bench.link(), `${STANDARD_HUNT}&mode=play`);
});

test("one cat's leap that loses the optimum is reported before the others move", async (t) => {
  const bench = await visit(t, `${CROWDED_HUNT}&mode=play`);
  await bench.says(/cat 1 of 3.*within reach: 4 moves/s);
  await bench.click([4, 4]);
  await bench.says(/slipped away.*cat 2 of 3.*still win in 5 moves, with 2 cheeses/s);
  await bench.press("Undo");
  await bench.says("cat 1 of 3");
  await bench.click([1, 7]);
  await bench.says(/cat 2 of 3.*within reach: 4 moves/s);
});

const raceOf = (cats) =>
  `#v=1&game=hunt&size=22x22&mouse=0.0&cat=${cats}&cheese=0.21&mouse-speed=1&mode=race&searches=bfs_reach`;

test("a search that gives up is not compared, and a chart that is cut says so", async (t) => {
  const dozen = Array.from({ length: 12 }, (_, cat) => `15.${cat + 5}`).join("_");
  const bench = await visit(t, raceOf(dozen));
  await bench.says(/Reach expands \d+ nodes, and BFS gives up.*memory/s);
  await bench.shows("#count-0", "Gave up");
  await bench.go(raceOf("21.18_21.21"));
  await bench.shows("#details", "only the first 50,000 nodes of BFS");
});

test("a link may call a search by another name, or by a wrong one", async (t) => {
  const bench = await visit(t, `${STANDARD_HUNT}&mode=race&searches=bfs_astar`);
  await bench.says("Both find");
  assert.deepEqual(await bench.texts("#search-1 :checked"), ["A*"]);
  await bench.go(`${STANDARD_HUNT}&mode=race&searches=bfs_best`);
  await bench.says("No answer");
  await bench.field("Second search").selectOption("iddfs");
  await bench.says("IDDFS");
});

test("pieces are numbered, and each capture is marked and told", async (t) => {
  const bench = await visit(t, CROWDED_HUNT);
  await bench.says("The cats win");
  assert.deepEqual(await bench.texts("#board-0 .piece.cat .number"), ["1", "2", "3"]);
  assert.deepEqual(await bench.texts("#board-0 .piece.mouse .number"), ["1", "2", "3", "4"]);
  const { plan, mice } = solvedByProgram("hunt solve", await bench.exported());
  for (const mouse of [0, 1, 2, 3]) {
    const move = mice.findLastIndex((cells) => cells[mouse]);
    const cell = String(mice[move][mouse]);
    const cat = plan[move].findIndex((at) => String(at) === cell);
    const told = new RegExp(`Cat ${cat + 1} catches (mouse|mice [^C]*?) ?${mouse + 1}`);
    await bench.shows(`.step:nth-of-type(${move + 1})`, told);
    await bench.shows(`#board-0 .capture.caption[data-place="${cell}"]`, String(mouse + 1));
  }

  await bench.press("Go to the end");
  const [cell] = await bench.places(".caught");
  const boxes = await bench.page
    .locator(`#board-0 .piece[data-place="${cell}"]:not(.eaten) .number`)
    .evaluateAll((numbers) => numbers.map((number) => number.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length >= 2);
  assert.ok(Math.abs(boxes[0].x - boxes[1].x) > boxes[0].width, "they stand side by side");
});

test("the readings are folded away, change the answer, and travel in the link", async (t) => {
  const bench = await visit(t, STANDARD_HUNT);
  await bench.says("The cat wins in 4 moves");
  assert.equal(await bench.field("Capture").isVisible(), false);
  await bench.page.getByText("Other rules").first().click();
  await bench.field("Cat pass").selectOption("yes");
  await bench.set("Cat moves", "jump:9");
  await bench.says("The cat wins in 2 moves");
  await bench.set("Cat moves", "queen");
  await bench.shows("#notice", "queen");
  assert.equal(await bench.field("Cat moves").inputValue(), "jump:9");

  const link = await bench.link();
  assert.match(link, /^#v=2&.*cat-pass=yes&cat-moves=jump:9$/);
  const friend = await visit(t, link);
  await friend.says("The cat wins in 2 moves");
  await friend.shows("#facts:visible", "Cat pass: yes");
  assert.equal(solvedByProgram("hunt solve", await friend.exported()).moves, 2);

  await bench.press("Back to the usual rules");
  await bench.says("The cat wins in 4 moves");
  assert.equal(await bench.link(), STANDARD_HUNT);
});
