// Starts a browser on the page. With CATMOUSE_PAGE that is the one file, opened from disk, and
// otherwise the program that CATMOUSE names serves it. With CATMOUSE_WEB, the page's own files then
// come from that folder, so that a change to them needs no build.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { startChromium } from "./browsers.js";
import { installGate, Workbench } from "./workbench.js";

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };

export const SMALL_DUEL =
  "#v=2&game=duel&size=3x5&walls=9&mouse=2.0&cat=1.1&cheese=0.4&cat-jump=1&mouse-jump=2";
export const STANDARD_HUNT = "#v=2&game=hunt&size=12x12&mouse=1.7&cat=6.2&cheese=1.9_6.9_10.6";
export const CROWDED_HUNT =
  "#v=1&game=hunt&size=10x10&mouse=0.1_0.8_9.1_9.8&cat=2.5_5.2_7.6&cheese=3.3_4.6_5.5_6.3&mouse-speed=1";

// A path of four vertices, round three sides of a square.
export const BENT_PATH =
  "#v=2&game=pursuit&vertices=4&edges=0.1_1.2_2.3&mouse=0&cat=3&layout=20.20_20.80_80.80_80.20";

export const openDuel = (side, mouse, cat, cheese) =>
  `#v=1&game=duel&size=${side}x${side}&mouse=${mouse}&cat=${cat}&cheese=${cheese}&cat-jump=1&mouse-jump=1`;

const { CATMOUSE, CATMOUSE_PAGE, CATMOUSE_WEB } = process.env;

// What the command line says of a board, to hold the page's answers to.
export const solvedByProgram = (command, board) =>
  JSON.parse(execFileSync(CATMOUSE, [...command.split(" "), "--json"], { input: board }));

async function host() {
  if (CATMOUSE_PAGE) return { address: pathToFileURL(CATMOUSE_PAGE).href, stop() {} };
  const server = spawn(CATMOUSE, ["serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  return {
    address: line.match(/http:\S+/)[0],
    async stop() {
      server.kill("SIGINT");
      assert.deepEqual(await once(server, "exit"), [null, "SIGINT"]);
    },
  };
}

const serveFrom = (folder, context) =>
  context.route(
    ({ pathname }) => !pathname.startsWith("/api/"),
    (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(folder, pathname === "/" ? "index.html" : pathname) });
    },
  );

export async function launch(startBrowser = startChromium) {
  const [{ browser, options }, { address, stop }] = await Promise.all([startBrowser(), host()]);
  async function newTab(device) {
    const context = await browser.newContext({ ...options, ...device });
    context.setDefaultTimeout(Number(process.env.PATIENCE_SECONDS ?? 60) * 1000);
    if (CATMOUSE_WEB && !CATMOUSE_PAGE) await serveFrom(CATMOUSE_WEB, context);
    await context.addInitScript(installGate);
    return new Workbench(await context.newPage(), address, device);
  }
  // A new tab costs more than most tests do, so the page is loaded afresh in one that is idle.
  const tabs = [];
  return {
    async open(fragment = "", device = DESKTOP) {
      let bench = tabs.find((tab) => tab.idle && tab.device === device);
      if (!bench) {
        bench = await newTab(device);
        tabs.push(bench);
      }
      await bench.start(fragment);
      return bench;
    },
    async stop() {
      await browser.close();
      await stop();
    },
  };
}

// Shares one server and browser among a file's tests. Gives the function that opens a page.
export function browserTests(startBrowser) {
  let app;
  before(async () => {
    app = await launch(startBrowser);
  });
  after(() => app.stop());
  return async (test, fragment, device) => {
    const bench = await app.open(fragment, device);
    test.after(() => bench.close());
    return bench;
  };
}
