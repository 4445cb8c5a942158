/** @type {(number: number) => string} */
export const grouped = (number) => number.toLocaleString("en-GB");

/** @type {(number: number, singular: string, plural?: string) => string} */
export const counted = (number, singular, plural = `${singular}s`) =>
  `${grouped(number)} ${number === 1 ? singular : plural}`;

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/**
 * What went wrong, as a sentence.
 * @type {(error: unknown) => string}
 */
export const describe = (error) =>
  capitalised(error instanceof Error ? error.message : String(error)).replace(/[^.?]$/, "$&.");
