// Starts the program that CATMOUSE names and the browser that CHROMIUM names, and drives the page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 760 }, isMobile: true, hasTouch: true };

export async function launch() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const server = spawn(process.env.CATMOUSE, ["serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const address = line.match(/http:\S+/)[0];
  return {
    async open(fragment = "", device = DESKTOP) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ permissions, reducedMotion: "reduce", ...device });
      context.setDefaultTimeout(20_000);
      const bench = new Workbench(await context.newPage(), address);
      await bench.page.goto(address + fragment);
      return bench;
    },
    async stop() {
      await browser.close();
      server.kill("SIGINT");
      assert.deepEqual(await once(server, "exit"), [130, null]);
    },
  };
}

// Shares one server and browser among a file's tests. Gives the function that opens a page.
export function browserTests() {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app.stop());
  return async (test, fragment, device) => {
    const bench = await app.open(fragment, device);
    test.after(() => bench.close());
    return bench;
  };
}

class Workbench {
  // Script errors, and requests to anywhere but the server.
  faults = [];

  constructor(page, address) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      const refusal = message.location().url.includes("/api/");
      if (message.type() === "error" && !refusal) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().includes(address)) this.faults.push(request.url());
    });
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  async shows(selector, hasText) {
    const element = this.page.locator(selector);
    try {
      await element.filter({ hasText }).first().waitFor();
    } catch {
      assert.fail(`${selector} shows ${await element.allTextContents()}, not ${hasText}`);
    }
  }

  // Waits for the verdict, with no work still running.
  says(text) {
    return this.shows("#verdict[aria-busy=false]", text);
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  pick(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  async example(name) {
    await this.press("Examples");
    await this.press(name);
  }

  async set(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.page.keyboard.press("Enter");
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async drop(bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "board.txt"));
        return data;
      },
      [...bytes],
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  // The middle of a cell, in the page's pixels.
  point([row, col]) {
    return this.page.locator("#board-0 .floor").evaluate(
      async (floor, [x, y]) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const point = new DOMPoint(x, y).matrixTransform(floor.getScreenCTM());
        return [point.x, point.y];
      },
      [col + 0.5, row + 0.5],
    );
  }

  async click(cell) {
    await this.page.mouse.click(...(await this.point(cell)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.point(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  // The cells of the matching pieces or marks on the main board.
  cells(selector) {
    const found = this.page.locator(`#board-0 ${selector}`);
    return found.evaluateAll((elements) => elements.map(({ dataset }) => dataset.cell));
  }

  async link() {
    await this.press("Copy link");
    await this.shows("#notice", "Link copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async boardText() {
    await this.press("Export");
    await this.page.locator("#copy-board:enabled").waitFor();
    const text = await this.page.locator("#export-text").inputValue();
    await this.press("Close");
    return text;
  }
}
