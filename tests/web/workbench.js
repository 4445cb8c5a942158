// Drives the page as a user does. A place is [row, col], or a vertex's number.

import assert from "node:assert/strict";

// Runs in the page. Notes every request to the library, by either transport, and can hold some up.
export function installGate() {
  const gate = { asked: [], held: [], pattern: null };
  window.gate = gate;
  const pass = async (body) => {
    const text = await new Response(body).text();
    gate.asked.push(text);
    if (gate.pattern && text.includes(gate.pattern)) await new Promise((go) => gate.held.push(go));
  };
  const [send, post] = [fetch, Worker.prototype.postMessage];
  window.fetch = (path, request) => pass(request.body).then(() => send(path, request));
  Worker.prototype.postMessage = function (job, transfer) {
    pass(job.body).then(() => post.call(this, job, transfer));
  };
}

export class Workbench {
  // Script errors, and requests for anything but the page and what it is served with.
  faults = [];
  idle = false;
  #loads = 0;
  #touches;
  #clock;

  constructor(page, address, device) {
    this.device = device;
    this.page = page;
    this.address = address;
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      const refusal = message.location().url.includes("/api/");
      if (message.type() === "error" && !refusal) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
  }

  // The query makes the browser load the page, where a new fragment alone would not.
  async start(fragment) {
    this.idle = false;
    this.#clock = null;
    await this.page.goto(`${this.address}?${++this.#loads}${fragment}`);
    await this.page.locator("body:not(.loading)").waitFor();
  }

  async close() {
    await this.page.evaluate(() => localStorage.clear());
    await this.page.mouse.move(0, 0);
    this.idle = true;
    assert.deepEqual(this.faults.splice(0), []);
  }

  // Follows a link without loading the page again, until the page has taken it up or refused it.
  async go(fragment) {
    await this.page.evaluate(async (fragment) => {
      const changed = new Promise((done) => {
        const observer = new MutationObserver(() => done(observer.disconnect()));
        observer.observe(document.body, { attributeFilter: ["data-mode"] });
        observer.observe(document.getElementById("notice"), { childList: true });
        observer.observe(document.getElementById("open-dialog"), { attributeFilter: ["open"] });
      });
      location.hash = `${fragment}&`;
      await changed;
    }, fragment);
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

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  pick(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async example(name) {
    await this.press("Examples");
    await this.press(name);
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async set(label, value) {
    await this.field(label).fill(String(value));
    await this.type("Enter");
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.type("ControlOrMeta+v");
  }

  async drop(bytes, name = "board.txt") {
    const dataTransfer = await this.page.evaluateHandle(
      ([text, name]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], name));
        return data;
      },
      [bytes.toString("latin1"), name],
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  // The middle of a place, in the window's pixels.
  point(place) {
    return this.page.locator("#board-0 .world").evaluate(async (world, place) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const { x, y } = Array.isArray(place)
        ? new DOMPoint(place[1] + 0.5, place[0] + 0.5).matrixTransform(world.getScreenCTM())
        : new DOMPoint().matrixTransform(world.querySelectorAll(".vertex")[place].getScreenCTM());
      return [x, y];
    }, place);
  }

  async click(place) {
    await this.page.mouse.click(...(await this.point(place)));
  }

  // Presses on one place and goes to another, without letting go.
  async carry(from, to) {
    await this.page.mouse.move(...(await this.point(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(to)), { steps: 3 });
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.page.mouse.up();
  }

  // After a pause, a finger goes through points, having rested on the first. The events carry their
  // own times, so the page sees the same gestures however busy the machine is.
  async touch([first, ...rest], restSeconds = 0, pauseSeconds = 1) {
    this.#touches ??= await this.page.context().newCDPSession(this.page);
    this.#clock = (this.#clock ?? Date.now() / 1000) + pauseSeconds;
    const send = (type, points) => {
      this.#clock += 0.01;
      const timestamp = this.#clock;
      const touchPoints = points.map(([x, y]) => ({ x, y }));
      return this.#touches.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    await send("touchStart", [first]);
    this.#clock += restSeconds;
    for (const point of rest) await send("touchMove", [point]);
    await send("touchEnd", []);
  }

  // A finger goes from one place to another in small steps, as a real one does.
  async stroke(from, to, restSeconds = 0) {
    const [start, end] = [await this.point(from), await this.point(to)];
    const along = (share) => start.map((at, axis) => at + (end[axis] - at) * share);
    await this.touch(
      Array.from({ length: 13 }, (_, step) => along(step / 12)),
      restSeconds,
    );
  }

  // The places of the matching pieces or marks on the main board.
  places(selector) {
    const found = this.page.locator(`#board-0 ${selector}`);
    return found.evaluateAll((elements) => elements.map(({ dataset }) => dataset.place));
  }

  // The rectangles of the matching elements, in the window's pixels.
  boxes(selector) {
    const found = this.page.locator(selector);
    return found.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  }

  // Whether an element is wholly in the window, with nothing over its middle.
  inSight(selector) {
    return this.page.locator(selector).evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return inside && element.contains(uppermost);
    });
  }

  // Holds up the requests that contain some text, until they are released.
  hold(pattern) {
    return this.page.evaluate((pattern) => {
      Object.assign(gate, { pattern, asked: [] });
    }, pattern);
  }

  held() {
    return this.page.waitForFunction(() => gate.held.length > 0);
  }

  release() {
    return this.page.evaluate(() => {
      gate.pattern = null;
      for (const go of gate.held.splice(0)) go();
    });
  }

  // How many requests since the last hold have contained some text.
  asked(pattern) {
    return this.page.evaluate(
      (pattern) => gate.asked.filter((text) => text.includes(pattern)).length,
      pattern,
    );
  }

  // The fragment that Copy link gives.
  async link() {
    await this.page.locator("#notice").evaluate((notice) => notice.replaceChildren());
    await this.press("Copy link");
    await this.shows("#notice", "Link copied");
    return new URL(await this.page.evaluate(() => navigator.clipboard.readText())).hash;
  }

  async exported(form) {
    await this.press("Export");
    if (form) await this.pick(form);
    await this.page.locator("#copy-board:enabled").waitFor();
    const text = await this.page.locator("#export-text").inputValue();
    await this.press(/^Close$/);
    return text;
  }
}
