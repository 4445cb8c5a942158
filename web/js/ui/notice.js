import { byId } from "./dom.js";

let timer = 0;

/**
 * Shows a passing message, for about as long as it takes to read.
 * @param {string} message
 */
export function notify(message) {
  const notice = byId("notice");
  notice.textContent = message;
  const room = byId("board-0").getBoundingClientRect().top;
  notice.style.setProperty("--room", `${room}px`);
  notice.classList.remove("low");
  notice.classList.toggle("low", room < notice.offsetHeight);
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
