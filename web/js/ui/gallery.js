/** Boards to choose among, as cards. */

import { thumbnail } from "../board/ground.js";
import { EXAMPLES } from "../examples.js";
import { GAMES } from "../model/board.js";
import { byId, find, html, onClick } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Board, Game } from "../model/board.js" */
/** @import { Session } from "../model/session.js" */

/** @type {(board: Board, title: string, blurb: string, click: () => void) => HTMLElement} */
export const boardCard = (board, title, blurb, click) =>
  html(
    "button",
    { type: "button", class: "card", click },
    thumbnail(board),
    html("b", {}, title),
    html("span", {}, blurb),
  );

/** @param {Session} session */
export function setUpExamples(session) {
  const dialog = find("examples-dialog", HTMLDialogElement);
  /** @type {(game: Game) => HTMLElement[]} */
  const shelf = (game) => {
    const cards = EXAMPLES.filter(({ state }) => state.board.game === game).map((example) =>
      boardCard(example.state.board, example.title, example.blurb, () => {
        session.visit(example.state);
        dialog.close();
      }),
    );
    return [html("h3", {}, capitalised(game)), html("div", { class: "gallery" }, ...cards)];
  };
  onClick("show-examples", () => {
    const { game } = session.state.board;
    const games = [game, ...GAMES.filter((other) => other !== game)];
    byId("examples").replaceChildren(...games.flatMap(shelf));
    dialog.showModal();
    dialog.scrollTop = 0;
  });
}
