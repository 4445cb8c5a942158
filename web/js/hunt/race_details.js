/** The words and figures of a race between two searches. */

import { html } from "../ui/dom.js";
import { remark, section } from "../ui/panel.js";
import { capitalised, counted, grouped } from "../ui/words.js";
import { costOf, sameCost } from "./answer.js";
import { describeCost, searchTitle } from "./wording.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Verdict } from "../ui/panel.js" */
/** @import { Traced } from "./answer.js" */

/** @typedef {{name: string, description: string}} Search */

/**
 * One search at one moment of the race.
 * @typedef {{run: Traced, done: boolean, expanded: number, seen: number[][]}} Lane
 */

const MOST_DEPTH_ROWS = 8;

/** @type {(run: Traced) => string} */
const titleOf = ({ result }) => searchTitle(result.search);

/** @type {(run: Traced) => string} */
function finding({ result, planned }) {
  if (result.winner === "cat") return `a win in ${describeCost(costOf(planned))}`;
  return result.winner === "mouse" ? "that no plan wins" : "nothing before it gives up";
}

/** @type {(runs: Traced[]) => Verdict} */
export function comparison(runs) {
  const [fewer, more] = runs.toSorted((a, b) => a.result.expanded - b.result.expanded);
  const agree =
    fewer.result.winner === more.result.winner &&
    sameCost(costOf(fewer.planned), costOf(more.planned));
  const nodes = counted(fewer.result.expanded, "node");
  const rival = `${grouped(more.result.expanded)}${more.result.gave_up ? " and more" : ""}`;
  return {
    side: fewer.result.winner ?? more.result.winner,
    headline:
      fewer.result.expanded === more.result.expanded
        ? `Both expand ${nodes}`
        : `${titleOf(fewer)} expands ${nodes}, ${titleOf(more)} ${rival}`,
    explanation: agree
      ? `Both find ${finding(fewer)}.`
      : runs.map((run) => `${titleOf(run)} finds ${finding(run)}.`).join(" "),
  };
}

/** @type {(count: number, most: number) => HTMLElement} */
function bar(count, most) {
  const fill = html("i");
  fill.style.width = `calc((100% - 3.5em) * ${count / most})`;
  return html("td", {}, html("div", { class: "bar" }, fill, count > 0 && grouped(count)));
}

/** @type {(lanes: Lane[], ...rows: Child[]) => HTMLElement} */
const table = (lanes, ...rows) =>
  html(
    "table",
    { class: "lanes" },
    html("tr", {}, html("td"), ...lanes.map(({ run }) => html("th", {}, titleOf(run)))),
    ...rows,
  );

/** @type {(name: string, cells: Child[]) => HTMLElement} */
const row = (name, cells) => html("tr", {}, html("th", { scope: "row" }, name), ...cells);

/**
 * How the expansions so far spread over the depth of the search, which is where A* saves.
 * @type {(lanes: Lane[]) => HTMLElement}
 */
function depthChart(lanes) {
  const all = lanes.map(({ run }) => run.expansions);
  const depths = all.flat().reduce((deepest, [move]) => Math.max(deepest, move), 0) + 1;
  const width = Math.ceil(depths / MOST_DEPTH_ROWS);
  /** @type {(expansions: number[][]) => number[]} */
  const tally = (expansions) => {
    const counts = Array(Math.ceil(depths / width)).fill(0);
    for (const [move] of expansions) counts[Math.floor(move / width)]++;
    return counts;
  };
  const most = Math.max(1, ...all.flatMap(tally));
  const tallies = lanes.map(({ seen }) => tally(seen));
  const rows = tallies[0].map((_, index) =>
    row(
      width === 1 ? counted(index, "move") : `${index * width}–${(index + 1) * width - 1} moves`,
      tallies.map((counts) => bar(counts[index], most)),
    ),
  );
  return section("Nodes expanded, by depth", null, table(lanes, ...rows));
}

/** @type {(lanes: Lane[]) => HTMLElement} */
function totals(lanes) {
  /** @type {(figure: (lane: Lane) => string) => HTMLElement[]} */
  const cells = (figure) => lanes.map((lane) => html("td", {}, figure(lane)));
  const expanded = cells((lane) => grouped(lane.expanded));
  const generated = cells(({ run, done }) => (done ? grouped(run.result.generated) : "…"));
  return section(
    "Totals",
    null,
    table(lanes, row("Expanded", expanded), row("Generated", generated)),
  );
}

/** @type {(lanes: Lane[], catalogue: Search[]) => Child[]} */
export function raceDetails(lanes, catalogue) {
  const names = lanes.map(({ run }) => run.result.search);
  const cut = lanes.find(({ run }) => run.expansions.length < run.result.expanded)?.run;
  const classic = names.includes("bfs") && names.some((name) => name.startsWith("astar"));
  const entries = catalogue.filter(({ name }) => names.includes(name));
  return [
    depthChart(lanes),
    totals(lanes),
    cut && remark(`Only the first ${grouped(cut.expansions.length)} of ${titleOf(cut)} are drawn.`),
    section(
      "How to read it",
      null,
      html("p", {}, "The deeper a cell’s green, the more expanded positions had a cat on it."),
      classic &&
        html(
          "p",
          {},
          "BFS tries every position one move away, then two, in all directions. A* estimates the moves still needed, and takes the most promising position first.",
        ),
      ...entries.map(({ name, description }) =>
        html("p", {}, html("b", {}, `${searchTitle(name)}: `), `${capitalised(description)}.`),
      ),
    ),
  ];
}
