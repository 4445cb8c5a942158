/** What a drag does as it goes, when it is dropped, and when it is called off. */

import { isWall, spotOf } from "../model/board.js";
import { carried, withWalls } from "../model/edits.js";
import { branchAdded, edgeToggled, vertexMoved } from "../model/graph_edits.js";
import { nearestInside, samePlace, stroke } from "../model/place.js";
import { svg } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { ghost, segment } from "./shapes.js";

/** @import { Board, Kind } from "../model/board.js" */
/** @import { Edited } from "../model/edits.js" */
/** @import { GraphBoard } from "../model/graph_edits.js" */
/** @import { Cell, Place, Spot } from "../model/place.js" */
/** @import { Session } from "../model/session.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { BoardView } from "./view.js" */

/** @typedef {{spot: Spot, place: Place | null}} Aim What a pointer or the cursor is over. */

/**
 * @typedef {object} Drag
 * @property {(aim: Aim) => void} to
 * @property {(aim: Aim) => void} drop
 * @property {() => void} cancel Leaves everything as it was.
 * @property {boolean} [carries] It moves something that a finger may only mean to scroll past.
 * @property {boolean} [paints] It picks nothing up.
 * @property {boolean} [roams] It goes to any spot, and not from place to place.
 */

/**
 * An edit that shows as it goes, and is undone as a whole.
 * @param {Session} session
 * @param {Board} original
 * @param {(aim: Aim) => Edited} editFor
 * @returns {Drag}
 */
function editing(session, original, editFor) {
  let latest = original;
  const cancel = () => {
    if (latest !== original && session.state.board === latest) session.retract();
    latest = original;
  };
  /** @type {(board: Edited) => void} */
  const show = (board) => {
    if (typeof board === "string" || board === latest) return;
    if (board === original) return cancel();
    session[latest === original ? "change" : "amend"]({ board, moves: [] });
    latest = board;
  };
  /** @type {Edited} */
  let wanted = original;
  return {
    to(aim) {
      wanted = editFor(aim);
      show(wanted);
    },
    drop() {
      if (typeof wanted !== "string") return;
      cancel();
      notify(wanted);
    },
    cancel,
  };
}

const OFF_THE_GRAPH =
  "A piece stands on a vertex. To move the vertex, carry the piece off it first.";

/** @type {(board: Board, aim: Aim) => Cell} */
const cellNear = (board, { spot }) => nearestInside(board, spot).map(Math.round);

/** @type {(session: Session, board: Board, kind: Kind | "wall", from: Place) => Drag} */
export const carrying = (session, board, kind, from) => ({
  ...editing(session, board, (aim) => {
    const to = board.graph ? aim.place : cellNear(board, aim);
    return to ? carried(board, kind, from, to) : OFF_THE_GRAPH;
  }),
  carries: true,
});

/** @type {(session: Session, board: GraphBoard, vertex: number) => Drag} */
export const arranging = (session, board, vertex) => ({
  ...editing(session, board, ({ spot }) => vertexMoved(board, vertex, spot)),
  carries: true,
  roams: true,
});

/**
 * Builds walls if the stroke begins on floor, and removes them if it begins on a wall.
 * @type {(session: Session, board: Board, from: Cell) => Drag}
 */
export function painting(session, board, from) {
  const wall = !isWall(board, from);
  let [painted, last] = [board, from];
  const drag = editing(session, board, (aim) => {
    const cell = cellNear(board, aim);
    [painted, last] = [withWalls(painted, stroke(last, cell), wall), cell];
    return painted;
  });
  return { ...drag, paints: true };
}

/**
 * A drag that changes nothing until it is dropped.
 * @type {(view: BoardView, sketch: (aim: Aim) => SVGElement, finish: (aim: Aim) => void) => Drag}
 */
const sketching = (view, sketch, finish) => ({
  to: (aim) => view.preview([sketch(aim)]),
  drop(aim) {
    view.preview([]);
    finish(aim);
  },
  cancel: () => view.preview([]),
});

/**
 * Adds or removes an edge. Dropped on nothing, it leads to a new vertex.
 * @type {(view: BoardView, board: GraphBoard, from: number, apply: (edit: Edited) => void) => Drag}
 */
export const joining = (view, board, from, apply) =>
  sketching(
    view,
    ({ spot, place }) => {
      const d = segment(board.graph.layout[from], place ? spotOf(board, place) : spot);
      return svg("path", { class: "edges sketch", d });
    },
    ({ spot, place }) =>
      apply(place ? edgeToggled(board, from, place[0]) : branchAdded(board, from, spot)),
  );

/** @type {(view: BoardView, board: Board, piece: Piece, play: (to: Place) => void) => Drag} */
export const playing = (view, board, piece, play) =>
  sketching(
    view,
    ({ spot, place }) => ghost(piece.kind, place ? spotOf(board, place) : spot),
    ({ place }) => {
      if (place && !samePlace(place, piece.place)) play(place);
    },
  );
