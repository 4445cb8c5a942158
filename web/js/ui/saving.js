/** The ways out of the page. */

import { html } from "./dom.js";

/**
 * False where there is no clipboard to write to, as on a plain HTTP address across a network.
 * @type {(text: string) => Promise<boolean>}
 */
export async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  // A browser may add ".txt" to the name of anything that is called text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
