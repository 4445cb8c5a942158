// Measures the time from an edit to its answer on the page, over random boards of each size.

import { launch } from "./support.js";

const BOARDS = 40;

// Runs in the page. Undo and redo are edits that need no pointer.
function timeRedo() {
  const verdict = document.getElementById("verdict");
  const settled = () =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (verdict.ariaBusy === "true") return;
        observer.disconnect();
        // Asking for a size makes the browser lay the answer out.
        done(verdict.offsetHeight);
      });
      observer.observe(verdict, { attributeFilter: ["aria-busy"] });
    });
  const press = async (id) => {
    // Edits come at a person's pace, so the last one has been painted.
    await new Promise((done) => setTimeout(done, id === "redo" ? 150 : 0));
    const answered = settled();
    const start = performance.now();
    document.getElementById(id).click();
    await answered;
    return performance.now() - start;
  };
  return press("deal")
    .then(() => press("undo"))
    .then(() => press("redo"));
}

const app = await launch();
for (const [game, side] of [
  ["Duel", 8],
  ["Duel", 32],
  ["Hunt", 32],
]) {
  const bench = await app.open();
  await bench.pick(game);
  await bench.set("Rows", side);
  await bench.set("Columns", side);
  // A change of size that landed after an undo would leave nothing to redo.
  while (!(await bench.link()).includes(`size=${side}x${side}`)) await bench.says("win");
  await bench.says("win");
  const times = [];
  for (let board = 0; board < BOARDS; board++) times.push(await bench.page.evaluate(timeRedo));
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[BOARDS / 2], times.at(-1)].map(Math.round);
  console.log(`${game} ${side}x${side}: median ${median} ms, slowest ${slowest} ms`);
  await bench.close();
}
await app.stop();
