/** Keeps the address and the session in step. */

import { toFragment } from "../model/link.js";
import { fromFragment } from "../model/link_reader.js";
import { onClick } from "./dom.js";
import { copied } from "./exporter.js";
import { notify } from "./notice.js";
import { describe } from "./words.js";

/** @import { Session, State } from "../model/session.js" */

/** Browsers refuse to change the address as often as a drag changes the board. */
const PAUSE_MILLISECONDS = 350;

/**
 * Null if the address holds none, or a damaged one, of which the user is told.
 * @returns {State | null}
 */
export function stateInAddress() {
  try {
    return location.hash ? fromFragment(location.hash) : null;
  } catch (error) {
    notify(describe(error));
    return null;
  }
}

/** @param {Session} session */
export function followWithAddress(session) {
  let timer = 0;
  let writtenAt = -Infinity;
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    writtenAt = performance.now();
    history.replaceState(null, "", toFragment(session.state));
  };
  session.addEventListener("change", () => {
    clearTimeout(timer);
    const wait = writtenAt + PAUSE_MILLISECONDS - performance.now();
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  });
  addEventListener("beforeunload", () => {
    if (timer) write();
  });
  addEventListener("hashchange", (event) => {
    // A pending write may have replaced the address since it changed.
    history.replaceState(null, "", event.newURL);
    const state = stateInAddress();
    if (state) session.change(state);
  });
  onClick("copy-link", async () => {
    write();
    notify((await copied(location.href)) ? "Link copied." : "The link is in the address bar.");
  });
}
