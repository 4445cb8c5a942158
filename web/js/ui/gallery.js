import { thumbnail } from "../board/shapes.js";
import { html } from "./dom.js";

/** @import { Board } from "../model/board.js" */

/** @type {(board: Board, title: string, blurb: string, click: () => void) => HTMLElement} */
export const boardCard = (board, title, blurb, click) =>
  html(
    "button",
    { type: "button", class: "card", click },
    thumbnail(board),
    html("b", {}, title),
    html("span", {}, blurb),
  );
