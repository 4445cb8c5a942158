/** What the page calls a search. */

import { capitalised } from "../ui/words.js";

/**
 * "astar:gap" gives "A* gap".
 * @type {(name: string) => string}
 */
export const searchTitle = (name) =>
  name.endsWith("fs") ? name.toUpperCase() : capitalised(name.replace(/^astar:?/, "A* ").trim());
