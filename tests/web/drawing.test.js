// A graph is what it looks like, and every vertex can be told from the others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BENT_PATH, browserTests, DESKTOP, TALL_PHONE } from "./support.js";

const visit = browserTests();

const edgesIn = (link) => new URLSearchParams(link).get("edges");

test("a vertex that is put on an edge divides it, and keeps its direction", async (t) => {
  for (const [settings, divided] of [
    ["", "0.4_1.2_1.4_2.3"],
    ["&directed=yes", "0.4_1.2_2.3_4.1"],
  ]) {
    const bench = await visit(t, BENT_PATH + settings);
    await bench.pick("Edges");
    await bench.click([1.1, 2.5]);
    assert.equal(edgesIn(await bench.link()), divided);
  }
});

test("an edge that is drawn to another joins it, even from one of its ends", async (t) => {
  const bench = await visit(t, BENT_PATH);
  await bench.pick("Edges");
  await bench.drag(3, [1, 2.5]);
  assert.equal(edgesIn(await bench.link()), "0.4_1.2_1.4_2.3_3.4");
  await bench.drag(1, [2.5, 4]);
  assert.equal(edgesIn(await bench.link()), "0.4_1.4_1.5_2.3_2.5_3.4");
});

test("an edge bends round a vertex that it does not join, and is clicked where it is", async (t) => {
  const bench = await visit(
    t,
    "#v=2&game=pursuit&vertices=3&edges=0.2&mouse=0&cat=2&layout=40.0_40.50_40.100",
  );
  const middleOf = (selector) =>
    bench.page.locator(`#board-0 ${selector}`).evaluate((path) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength() / 2);
      return [y - 0.5, x - 0.5];
    });
  const [row, col] = await middleOf("path.edges");
  assert.ok(Math.abs(row - 2) > 0.4);
  const [routeRow] = await middleOf(".route .line");
  assert.ok(Math.abs(routeRow - row) < 0.1);
  await bench.pick("Edges");
  await bench.click([2 + (row - 2) * 0.84, col - 1]);
  assert.equal(edgesIn(await bench.link()), "0.3_2.3");
});

const NAMES = {
  "differ at the end": (vertex) => `Conference room on the north side, number ${vertex}`,
  "differ in the middle": (vertex) => `The long gallery of wing ${vertex} in the old summer palace`,
  "differ only in length": (vertex) => "W".repeat(20 + vertex),
};

for (const [how, name] of Object.entries(NAMES)) {
  test(`long names that ${how} stay apart, different and in the frame`, async (t) => {
    for (const [count, device] of [
      [7, TALL_PHONE],
      [40, DESKTOP],
    ]) {
      const bench = await visit(t, BENT_PATH, device);
      const vertices = [...Array(count).keys()];
      const edges = vertices.flatMap((from) => [1, 3].map((on) => [from, (from + on) % count]));
      const graph = Object.fromEntries(vertices.map((vertex) => [name(vertex), []]));
      for (const ends of edges) {
        for (const [from, to] of [ends, ends.toReversed()]) graph[name(from)].push(name(to));
      }
      await bench.drop(Buffer.from(JSON.stringify({ graph })), "rooms.json");
      await bench.page
        .locator("#board-0 .nameplate")
        .nth(count - 1)
        .waitFor();
      assert.equal(new Set(await bench.texts("#board-0 .nameplate")).size, count);
      const [frame] = await bench.boxes("#board-0");
      const boxes = await bench.boxes("#board-0 :is(.nameplate, .vertex)");
      for (const [index, a] of boxes.entries()) {
        assert.ok(a.left >= frame.left && a.right <= frame.right);
        const meets = (b) =>
          Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
        assert.deepEqual(boxes.slice(0, index).filter(meets), []);
      }
    }
  });
}
