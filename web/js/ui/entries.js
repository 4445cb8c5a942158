/** What is typed in a settings field reaches the session only once the library has checked it. */

import { notify } from "./notice.js";
import { describe } from "./words.js";

let queue = Promise.resolve();
/** Whether an entry has been refused since the user's last press. */
let refused = false;

for (const press of ["pointerdown", "keydown"]) {
  addEventListener(press, () => (refused = false), { capture: true });
}

/**
 * Makes a change after those before it. The user is told if it fails.
 * @type {(change: () => Promise<void>, putBack: () => void) => void}
 */
export function enter(change, putBack) {
  queue = queue.then(change).catch((error) => {
    refused = true;
    notify(describe(error));
    putBack();
  });
}

/**
 * Runs an action on the board once it is as the fields show it, and not if an entry is refused.
 * @param {() => void} action
 */
export async function whenEntered(action) {
  // Not every browser takes the focus from a field when a button is tapped.
  const field = document.querySelector("#settings input:focus");
  if (field instanceof HTMLElement) field.blur();
  await queue;
  if (!refused) action();
}
