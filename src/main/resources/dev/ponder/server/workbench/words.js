// Small pieces of English.

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en");
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/**
 * @param {string} text
 * @param {number} longest
 */
export function shorten(text, longest) {
  const letters = [...text.slice(0, 2 * longest + 2)];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : text;
}

/** @param {string[]} all */
export function names(all) {
  const shown = all.slice(0, 12).map((name) => shorten(name, 40));
  const list = shown.join(shown.some((name) => name.includes(" ")) ? ", " : " ");
  return all.length > shown.length ? `${list} and ${number(all.length - shown.length)} more` : list;
}

/** @param {string} iso */
export function time(iso) {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
