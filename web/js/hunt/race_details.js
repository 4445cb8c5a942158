/** The words and figures of a race between two searches. */

import { html } from "../ui/dom.js";
import { section } from "../ui/panel.js";
import { capitalised, counted, grouped } from "../ui/words.js";
import { searchTitle } from "./search_title.js";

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
function finding({ result, cost }) {
  if (result.winner === "cat") return `a win in ${cost}`;
  return result.winner === "mouse" ? "that no plan wins" : `nothing: ${result.message}`;
}

/**
 * The count of a search that gave up says only how far it got, so it is never compared.
 * @type {(runs: Traced[]) => string}
 */
function headlineOf(runs) {
  const [finished, stopped] = [false, true].map((gaveUp) =>
    runs
      .filter(({ result }) => Boolean(result.gave_up) === gaveUp)
      .sort((a, b) => a.result.expanded - b.result.expanded),
  );
  if (finished.length === 0) return "Both searches give up";
  const [fewer, more] = finished;
  const nodes = counted(fewer.result.expanded, "node");
  if (!more) return `${titleOf(fewer)} expands ${nodes}, and ${titleOf(stopped[0])} gives up`;
  if (fewer.result.expanded === more.result.expanded) return `Both expand ${nodes}`;
  return `${titleOf(fewer)} expands ${nodes}, ${titleOf(more)} ${grouped(more.result.expanded)}`;
}

/** @type {(runs: Traced[]) => Verdict} */
export function comparison(runs) {
  const [first, second] = runs.map(finding);
  const settled = runs.every(({ result }) => !result.gave_up);
  return {
    side: runs[0].result.winner ?? runs[1].result.winner,
    headline: headlineOf(runs),
    explanation:
      settled && first === second
        ? `Both find ${first}.`
        : runs.map((run) => `${titleOf(run)} finds ${finding(run)}.`).join(" "),
  };
}

/**
 * Whether a search expanded more nodes than were recorded.
 * @type {(run: Traced) => boolean}
 */
const isCut = ({ expansions, result }) => expansions.length < result.expanded;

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
    html(
      "tr",
      {},
      html("td"),
      ...lanes.map(({ run }) => html("th", { scope: "col" }, titleOf(run))),
    ),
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
  const cuts = lanes
    .filter(({ run }) => isCut(run))
    .map(({ run }) => {
      const shown = `the first ${counted(run.expansions.length, "node")} of ${titleOf(run)}`;
      return html("p", {}, `The chart and the board show only ${shown}.`);
    });
  return section("Nodes expanded, by depth", null, ...cuts, table(lanes, ...rows));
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
  const classic = names.includes("bfs") && names.some((name) => name.startsWith("astar"));
  const entries = catalogue.filter(({ name }) => names.includes(name));
  return [
    depthChart(lanes),
    totals(lanes),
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
