/** @import { Place } from "../model/place.js" */

/** @typedef {number | number[]} JsonPlace In JSON a vertex is a bare number. */

/** @type {(place: JsonPlace) => Place} */
export const toPlace = (place) => [place].flat();

/** @type {(place: Place) => JsonPlace} */
export const fromPlace = (place) => (place.length === 1 ? place[0] : place);
