/** Long names, cut so that each still tells its vertex from every other. */

const letters = new Intl.Segmenter();

/**
 * Keeps the start of a name if that is enough, or else its end too, or else the part that differs.
 * Where no part that short is its own, it gets its vertex's number.
 * @type {(names: string[], vertex: number, most: number) => string}
 */
export function abridged(names, vertex, most) {
  const name = names[vertex];
  if (name.length <= most) return name;
  const parts = Array.from(letters.segment(name), ({ segment }) => segment);
  if (parts.length <= most) return name;
  const others = names.toSpliced(vertex, 1);
  /** @type {(start: number, count: number) => string} */
  const part = (start, count) => parts.slice(start, start + count).join("");
  const kept = most - 1;
  for (const ending of [0, Math.ceil(kept / 2), kept]) {
    const head = part(0, kept - ending).trimEnd();
    const tail = part(parts.length - ending, ending).trimStart();
    if (!others.some((other) => other.startsWith(head) && other.endsWith(tail))) {
      return `${head}…${tail}`;
    }
  }
  for (let start = parts.length - kept; start > 0; start--) {
    const middle = part(start, kept - 1).trim();
    if (!others.some((other) => other.includes(middle))) return `…${middle}…`;
  }
  return `${part(0, most - 3)}…#${vertex}`;
}
