import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { browserTests, DESKTOP, openDuel, TALL_PHONE } from "./support.js";

const visit = browserTests();

const LESSON =
  "#v=2&game=duel&size=3x4&walls=BQ&mouse=2.1&cat=2.3&cheese=0.3&cat-jump=1&mouse-jump=2";

const PUZZLE = `${LESSON}&turn-limit=7&mode=puzzle`;
const STORE = "catmouse-puzzles";

const packOf = (seed) =>
  String(execFileSync(process.env.CATMOUSE, ["duel", "puzzles", "--seed", seed, "--json"]))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const movesOf = ({ solution }) => solution.filter(({ by }) => by === "mouse").map(({ to }) => to);
const present = (bench, name) =>
  bench.page.locator(`.rungs [aria-current][aria-label="${name}"]`).waitFor();

async function solve(bench, moves, play = (to) => bench.click(to)) {
  for (const [index, to] of moves.entries()) {
    await bench.says(`${moves.length - index} move`);
    await bench.page.locator(`.move[data-place="${to}"]`).waitFor();
    await play(to);
  }
  await bench.says("Solved");
}

test("one tap opens the command line's pack, and progress survives a reload", async (t) => {
  const [first, second] = packOf("1");
  const bench = await visit(t, "", TALL_PHONE);
  const tap = async (to) => bench.page.touchscreen.tap(...(await bench.point(to)));
  await bench.page.getByRole("button", { name: "Puzzles" }).tap();
  await present(bench, "Puzzle 1");
  assert.doesNotMatch((await bench.texts("#verdict, #details, #board-0")).join(), /wins|Best/);
  await solve(bench, movesOf(first), tap);
  await present(bench, "Puzzle 1, solved with no hint or wrong move");
  await bench.press("Next puzzle");
  await present(bench, "Puzzle 2");
  await bench.press(/^Hint$/);
  await solve(bench, movesOf(second), tap);
  await bench.link();
  await bench.page.reload();
  await present(bench, "Puzzle 2, solved");
  await bench.shows("#details", "2 of 10 solved");
  await bench.start("");
  await bench.press("Puzzles");
  await present(bench, "Puzzle 3");
});

test("a wrong move is refuted on the board, and then taken back", async (t) => {
  const bench = await visit(t, PUZZLE);
  const pieces = () => bench.places(".piece:not(.cheese)");
  await bench.says("Reach the cheese in 4 moves");
  await bench.click([2, 3]);
  await bench.says(/Taken back.*After 2,3, the cat wins/s);
  assert.deepEqual([await pieces(), await bench.places(".mark.cat")], [["2,1", "2,3"], ["2,3"]]);

  // From here on a refutation's last scene stays, however busy the machine is.
  await bench.page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (action, delay) => later(action, delay > 1000 ? 1e6 : delay);
  });
  await bench.click([2, 2]);
  await bench.says(/2,2 does not work.*the cat catches the mouse on 2,2/s);
  await bench.page.locator('.piece.cat[data-place="2,2"]').waitFor();
  assert.deepEqual(await pieces(), ["2,2", "2,2"]);
  await bench.press("Take it back");
  await bench.says("After 2,2");
  await bench.drag([2, 1], [2, 0]);
  await bench.says("Right! 3 moves to go");
  await bench.press(/^2,0 ?stay/);
  await bench.says("it reaches the food first");
  await bench.press("Undo");
  await bench.says("Reach the cheese in 4 moves");
  assert.deepEqual(await pieces(), ["2,1", "2,3"]);

  await bench.go(`${openDuel(9, "0.0", "8.8", "0.2")}&turn-limit=3&mode=puzzle`);
  await bench.says("Reach the cheese in 2 moves");
  await bench.press(/^0,0 ?stay/);
  await bench.says(/0,0 is too slow.*not within the limit/s);
});

test("a hint names no place until it is asked to, and keys alone solve a puzzle", async (t) => {
  const bench = await visit(t, PUZZLE);
  await bench.page.getByRole("button", { name: "Hint" }).press("Enter");
  await bench.says("so it goes round");
  await bench.shows("#details", "The cat jumps up to");
  assert.deepEqual(await bench.places(".mark.mouse"), []);
  await bench.page.getByRole("button", { name: "Show the move" }).press("Enter");
  await bench.says("Go to 2,0");
  assert.deepEqual(await bench.places(".mark.mouse"), ["2,0"]);
  const moves = ["2,0", "0,0", "0,1", "0,3"];
  await solve(bench, moves, (to) => bench.page.locator(`.move[data-place="${to}"]`).press("Enter"));
  await bench.page.getByRole("button", { name: "Why?" }).press("Enter");
  await bench.shows("[role=tree]", "The mouse goes to 2,0");
});

test("a link opens unsolved, whenever it was copied and however it arrives", async (t) => {
  const bench = await visit(t, `${PUZZLE}&moves=2.0_2.2_0.0_1.2_0.1_0.2_0.3`);
  await bench.says("Solved");
  await bench.press("Share");
  await bench.shows("#notice", "Link copied");
  const link = await bench.link();
  const friend = await visit(t, link);
  await friend.says("Reach the cheese in 4 moves");
  await friend.press("Random");
  await friend.says(/wins/);
  assert.ok(await friend.page.getByRole("radio", { name: "Analyse" }).isChecked());
  await friend.drop(Buffer.from(`${link}\n`));
  await friend.says("Reach the cheese in 4 moves");
  await friend.go(PUZZLE.replace("limit=7", "limit=5"));
  await friend.says("This has no solution");
});

test("a finished ladder leads to the next, and rubbish in storage is passed over", async (t) => {
  const bench = await visit(t);
  const openWith = async (stored) => {
    await bench.page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORE, stored]);
    await bench.start("");
    await bench.press("Puzzles");
  };
  const all = Object.fromEntries(packOf("1").map((_, rung) => [`1.${rung + 1}`, "solved"]));
  await openWith(JSON.stringify({ ladder: 1, results: all }));
  await bench.shows("#details", /Ladder 2.*0 of 10/s);
  await solve(bench, movesOf(packOf("2")[0]));
  await bench.press("Previous ladder");
  await bench.shows("#details", /Ladder 1.*10 of 10/s);
  for (const rubbish of ["{", "null", '{"ladder":-1.5,"results":{"1.1":"toString"}}']) {
    await openWith(rubbish);
    await present(bench, "Puzzle 1");
  }
});

test("puzzles work where the browser refuses storage", async (t) => {
  const bench = await visit(t, "", { ...DESKTOP });
  await bench.page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await bench.start("");
  await bench.press("Puzzles");
  await solve(bench, movesOf(packOf("1")[0]));
  await bench.press("Next puzzle");
  await present(bench, "Puzzle 2");
  await bench.shows("#details", "1 of 10 solved");
});
