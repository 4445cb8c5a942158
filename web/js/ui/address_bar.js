/** Keeps the address and the session in step. */

import { Latest } from "../api.js";
import { openLink, stateOf, toFragment } from "../model/link.js";
import { onClick } from "./dom.js";
import { whenEntered } from "./entries.js";
import { notify } from "./notice.js";
import { offerToMend } from "./open_dialog.js";
import { copied } from "./saving.js";
import { describe } from "./words.js";

/** @import { Session, State } from "../model/session.js" */

/** Browsers refuse to change the address as often as a drag changes the board. */
const PAUSE_MILLISECONDS = 350;

/** An address must never name another board than the one on show. */
const clearAddress = () => history.replaceState(null, "", location.href.split("#")[0]);

/**
 * Null if the address holds none, or a damaged one, which the user is given to mend.
 * @returns {Promise<State | null>}
 */
export async function stateInAddress() {
  try {
    return location.hash ? stateOf(await openLink(location.hash)) : null;
  } catch (error) {
    offerToMend(location.href, error);
    clearAddress();
    return null;
  }
}

export class AddressBar {
  #session;
  #opening = new Latest();
  /** @type {{state: State, fragment: string} | null} The library's last link. */ #link = null;
  /** @type {Promise<void> | null} */ #asking = null;
  #timer = 0;
  #writtenAt = -Infinity;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // The link is asked for at once, since a page that is being left cannot wait for it.
    session.addEventListener("change", () => this.#keepUp());
    addEventListener("beforeunload", () => {
      if (this.#timer) this.#write();
    });
    addEventListener("hashchange", ({ newURL }) => this.#open(new URL(newURL)));
    const copy = () => this.#copy().catch((error) => notify(describe(error)));
    onClick("copy-link", () => whenEntered(copy));
  }

  #keepUp() {
    this.#catchUp().then(
      () => this.#writeSoon(),
      // Whatever stops a link from being made is shown as the verdict.
      () => {
        this.#link = null;
        clearAddress();
      },
    );
  }

  /** Gets the link for the present state, with one request at a time however fast that changes. */
  #catchUp() {
    const ask = async () => {
      while (this.#link?.state !== this.#session.state) {
        const { state } = this.#session;
        this.#link = { state, fragment: await toFragment(state) };
      }
    };
    this.#asking ??= ask().finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  #writeSoon() {
    clearTimeout(this.#timer);
    const wait = this.#writtenAt + PAUSE_MILLISECONDS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#write(), wait);
    else this.#write();
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#writtenAt = performance.now();
    if (this.#link) history.replaceState(null, "", this.#link.fragment);
  }

  /** @param {URL} address */
  #open({ href, hash }) {
    if (!hash) return this.#keepUp();
    this.#opening.run(
      async (signal) => this.#session.change(stateOf(await openLink(hash, signal))),
      (error) => {
        offerToMend(href, error);
        this.#keepUp();
      },
    );
  }

  async #copy() {
    await this.#catchUp();
    this.#write();
    notify((await copied(location.href)) ? "Link copied." : "The link is in the address bar.");
  }
}
