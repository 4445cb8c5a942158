import { byId } from "./dom.js";

let timer = 0;

/**
 * Shows a passing message, for about as long as it takes to read.
 * @param {string} message
 */
export function notify(message) {
  const notice = byId("notice");
  notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 2500 + 50 * message.length);
}

/**
 * Tells a screen reader, and nobody else.
 * @param {string} message
 */
export function announce(message) {
  byId("announcer").textContent = message;
}
