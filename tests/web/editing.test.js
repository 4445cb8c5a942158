import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { browserTests, SMALL_DUEL, STANDARD_HUNT } from "./support.js";

const visit = browserTests();

const smallText = (rows) => `cat-jump: 1\nmouse-jump: 2\n${rows.replaceAll(" ", "\n")}\n`;

test("paste a LeetCode case, see why the cat wins, move a wall, and send a link", async (t) => {
  const bench = await visit(t);
  await bench.paste('Input: grid = ["M..#F","...#.","C...."], catJump = 1, mouseJump = 2');
  await bench.says(/The cat wins:.*but the cat can block it/s);
  await bench.drag([0, 3], [2, 3]);
  await bench.says("The mouse wins in 3 turns");

  const friend = await visit(t, await bench.link());
  await friend.says("The mouse wins in 3 turns");
  assert.equal(await friend.exported(), smallText("M...F ...#. C..#."));
});

test("walls, pieces and size are edited, and each edit is undone as a whole", async (t) => {
  const bench = await visit(t, SMALL_DUEL);
  await bench.pick("Walls");
  await bench.drag([1, 2], [1, 4]);
  await bench.says("no path to the food");
  await bench.click([0, 0]);
  await bench.drag([1, 1], [2, 3]);
  await bench.set("Columns", 4);
  assert.equal(await bench.exported(), smallText(".### #F## M..C"));
  for (let edit = 0; edit < 4; edit++) await bench.press("Undo");
  assert.equal(await bench.exported(), smallText("####F #C... M...."));
  await bench.page.keyboard.press("Control+Shift+z");
  await bench.says("no path to the food");

  await bench.set("Cat jump", 0);
  await bench.shows("#notice", "1");
  assert.equal(await bench.page.getByLabel("Cat jump").inputValue(), "1");
});

test("a random board keeps the size and settings, and a board can be downloaded", async (t) => {
  const bench = await visit(t);
  const before = await bench.exported();
  await bench.press("Random");
  await bench.page.locator("#undo:enabled").waitFor();
  const dealt = await bench.exported();
  assert.notEqual(dealt, before);
  assert.match(dealt, /^cat-jump: 1\nmouse-jump: 3\n([.#MCF]{8}\n){8}$/);

  await bench.example("LeetCode, example");
  await bench.press("Export");
  await bench.pick("LeetCode");
  const [download] = await Promise.all([
    bench.page.waitForEvent("download"),
    bench.press("Download"),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), '["####F","#C...","M...."]\n1\n2\n');
});

test("dropped and pasted input is read by the library, and its faults are shown", async (t) => {
  const bench = await visit(t);
  await bench.drop(Buffer.from("\ufeffmouse-speed: 1\r\nM..F\r\n....\r\nC...\r\n", "utf16le"));
  await bench.says("The cat wins in 1 move");

  await bench.paste('["M.C...F"], 1, 3\n["M.C...F"], 1, 4\n["M<b>F"], 1, 1\n');
  await bench.shows("#open-problem", /Line 3: .*'<'/);
  await bench.press("Board 2");
  await bench.says("The mouse wins in 3 turns");

  await bench.paste('["MMC.F"], 1, 1');
  await bench.shows("#open-problem", "A duel has one mouse");
  await bench.press(/^Close$/);
  await bench.paste(`http://127.0.0.1:1728/${SMALL_DUEL}`);
  await bench.says("The mouse wins in 5 turns");
});

test("a board's warnings stay on show for as long as it does", async (t) => {
  const bench = await visit(t);
  await bench.paste('{"grid": ["M.C...F"], "catJump": 1, "mouseJump": 4, "<b>by": "Ada"}');
  await bench.says(/The mouse wins in 3 turns.*<b>by/s);
  await bench.press(/^0,4/);
  await bench.says(/The mouse wins in 2 turns.*<b>by/s);
  await bench.example("Standoff");
  assert.deepEqual(await bench.texts("#warnings p"), []);
});

test("a doubt about a file is settled, and the next one is read afresh", async (t) => {
  const bench = await visit(t);
  await bench.drop(Buffer.from("here there\na b\nb c\n"), "rooms.edges");
  await bench.shows("#open-problem", "Set Header below");
  await bench.field("Header").selectOption("yes");
  await bench.press("Read it again");
  await bench.shows("#details", /Fewest cats needed.*1 cat/s);
  assert.deepEqual(await bench.texts("#board-0 .nameplate"), ["a", "b", "c"]);
  await bench.drop(Buffer.from("d e\ne f\nf d\n"), "more.edges");
  await bench.shows("#board-0", "def");
  assert.match(await bench.link(), /&edges=0.1_0.2_1.2&/);
});

test("a link with an illegal move opens just before it, in either game", async (t) => {
  const bench = await visit(t, `${SMALL_DUEL}&moves=2.2_0.4_2.4`);
  await bench.shows("#notice", "illegal");
  await bench.says("The mouse wins in 4 turns");
  assert.equal(await bench.link(), `${SMALL_DUEL}&moves=2.2`);
  await bench.go(`${STANDARD_HUNT}&mode=play&moves=5.4_5.5`);
  await bench.shows("#notice", "illegal");
  await bench.says("Move 2: your cat to go");
});

test("a link that the library cannot answer still has a way on", async (t) => {
  const bench = await visit(t, `${STANDARD_HUNT}&mode=race&searches=bfs_best`);
  await bench.says(/No answer.*best/s);
  await bench.press("Open an example");
  await bench.says("The cat wins in 4 moves");
});

test("an edit that cannot be made says why, and changes nothing", async (t) => {
  const cats = Array.from({ length: 16 }, (_, cat) => `${4 + (cat >> 3)}.${cat % 8}`).join("_");
  const bench = await visit(t, STANDARD_HUNT.replace("6.2", cats));
  const refused = async (edit, reason) => {
    await edit;
    await bench.shows("#notice", reason);
    assert.equal(await bench.page.locator("#undo").isDisabled(), true);
  };
  await refused(bench.drag([1, 7], [1, 9]), "There is a cheese on 1,9");
  await bench.pick("Cat");
  await refused(bench.click([0, 0]), "at most 16 cats");
  await refused(bench.click([1, 7]), "There is a mouse on 1,7");
  await bench.pick("Mouse");
  await refused(bench.click([1, 7]), "needs a mouse");
  await refused(bench.set("Rows", 1), "would not fit");
  await refused(bench.set("Mouse speed", 65), "64");
});

test("a 256x256 map loads, gets its verdict and line, and pans and zooms", async (t) => {
  const bench = await visit(t);
  const rows = Array.from({ length: 256 }, (_, row) => (row % 4 ? "...." : ".@@T").repeat(64));
  await bench.drop(Buffer.from(`type octile\nheight 256\nwidth 256\nmap\n${rows.join("\n")}\n`));
  await bench.shows("#warnings", "placed for you");
  await bench.says(/The mouse wins in \d{3} turns/);
  await bench.shows("#details", /Analyse anyway.*Best play/);

  const [x, y] = await bench.point([101, 101]);
  const [before] = await bench.point([101, 111]);
  await bench.page.mouse.move(x, y);
  await bench.page.mouse.wheel(0, -600);
  await bench.page.locator("#board-0.zoomed").waitFor();
  const [after] = await bench.point([101, 111]);
  assert.ok(after - x > 3 * (before - x));
  await bench.drag([101, 101], [101, 111]);
  assert.ok(Math.abs((await bench.point([101, 101]))[0] - after) < 3);
  await bench.press("Show the whole board");
  assert.deepEqual(await bench.point([101, 101]), [x, y]);
});

test("the theme follows the system until it is switched, and is then remembered", async (t) => {
  const bench = await visit(t, "", { colorScheme: "dark" });
  const background = () => bench.page.evaluate(() => getComputedStyle(document.body).background);
  const dark = await background();
  await bench.press("light and dark");
  const light = await background();
  assert.notEqual(light, dark);
  await bench.page.reload();
  assert.equal(await background(), light);
});
