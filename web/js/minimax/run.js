/** A run of minimax as moments to step through: each call's beginning, and its return. */

import { opponent } from "../match/position.js";

/** @import { Side } from "../model/board.js" */
/** @import { Cell } from "../model/place.js" */

/**
 * A call as the library reports it. `begins` and `returns` are indices of sentences, and a call
 * that tries no move has no beginning apart from its return.
 * @typedef {object} Reported
 * @property {number} depth
 * @property {Cell} mouse
 * @property {Cell} cat
 * @property {Side} winner
 * @property {"ending" | "turn-limit" | "memo" | "moves"} from
 * @property {number} [begins]
 * @property {number} returns
 */

/**
 * @typedef {object} Links
 * @property {number} number From 1.
 * @property {Side} toMove
 * @property {Call} [caller]
 * @property {Call[]} callees
 * @property {Call} [storedBy] For a memo hit.
 * @property {number} first The index of its first moment.
 * @property {number} last That of its return.
 */

/** @typedef {Reported & Links} Call */

/**
 * @typedef {object} Moment
 * @property {Call} call
 * @property {boolean} returning
 * @property {Record<Reported["from"] | "begun", number>} counts The calls so far.
 */

/**
 * The calls come in the order in which they began.
 * @type {(calls: Reported[], firstMover: Side) => Moment[]}
 */
export function momentsOf(calls, firstMover) {
  /** @type {Moment[]} */ const moments = [];
  /** @type {Call[]} */ const stack = [];
  /** @type {Map<string, Call>} */ const stored = new Map();
  const counts = { begun: 0, ending: 0, "turn-limit": 0, memo: 0, moves: 0 };
  /** @param {number} depth */
  const returnTo = (depth) => {
    for (const call of stack.splice(depth).reverse()) {
      counts[call.from]++;
      call.last = moments.push({ call, returning: true, counts: { ...counts } }) - 1;
    }
  };
  for (const reported of calls) {
    const { depth, mouse, cat, from } = reported;
    returnTo(depth);
    const [caller, key] = [stack.at(-1), `${mouse} ${cat} ${depth}`];
    /** @type {Call} */
    const call = {
      ...reported,
      number: ++counts.begun,
      toMove: caller ? opponent(caller.toMove) : firstMover,
      caller,
      callees: [],
      storedBy: stored.get(key),
      first: moments.length,
      last: moments.length,
    };
    caller?.callees.push(call);
    stack.push(call);
    if (from !== "moves") continue;
    stored.set(key, call);
    moments.push({ call, returning: false, counts: { ...counts } });
  }
  returnTo(0);
  return moments;
}

/**
 * The call and those that wait for it, innermost first.
 * @type {(call: Call) => Call[]}
 */
export function stackOf(call) {
  const stack = [call];
  for (let { caller } = call; caller; caller = caller.caller) stack.push(caller);
  return stack;
}

/**
 * The move that led to a call.
 * @type {(call: Call) => Cell}
 */
export const moveTo = (call) => call[opponent(call.toMove)];
