/** A screen is what one mode puts on the boards and in the panel. */

/** @import { Piece } from "./board/shapes.js" */
/** @import { BoardView } from "./board/view.js" */
/** @import { Board } from "./model/board.js" */
/** @import { Cell } from "./model/cell.js" */
/** @import { Session } from "./model/session.js" */
/** @import { Activity } from "./ui/activity.js" */
/** @import { Transport } from "./ui/transport.js" */

/**
 * @typedef {object} Screen
 * @property {(entering?: boolean) => void} update Shows the state, and asks the server about it.
 * @property {() => void} [redraw] Shows the last answer again, under the present options.
 * @property {() => Board} editable The board that an edit starts from.
 * @property {(cell: Cell) => void} [choose] Plays a move to a cell, if that is legal.
 * @property {(cell: Cell | null) => void} [hover] Previews that move.
 * @property {(piece: Piece) => boolean} [plays] Whether dragging a piece is a move, not an edit.
 */

/**
 * What the screens share.
 * @typedef {object} Workbench
 * @property {Session} session
 * @property {BoardView[]} views The main board, and the one beside it in a race.
 * @property {Activity} activity
 * @property {Transport} transport
 * @property {() => boolean} hints Whether to show what the solver knows.
 */

export {};
