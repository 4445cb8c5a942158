/** Random boards. */

import { ask, Latest } from "../api.js";
import { withoutProgress, withSettings } from "../model/games.js";
import { fromJson, toJson } from "../model/json.js";
import { whenEntered } from "./entries.js";
import { notify } from "./notice.js";
import { describe } from "./words.js";

/** @import { Session } from "../model/session.js" */

/**
 * Gives the function that starts on a board like the present one.
 * @type {(session: Session) => () => void}
 */
export function dealer(session) {
  const dealing = new Latest();
  session.addEventListener("change", () => dealing.abort());
  /** @param {AbortSignal} signal */
  const deal = async (signal) => {
    const like = withoutProgress(session.state.board);
    const dealt = fromJson({ ...(await ask("deal", toJson(like), signal)), game: like.game });
    session.open(withSettings(dealt, like.settings));
  };
  return () => whenEntered(() => dealing.run(deal, (error) => notify(describe(error))));
}
