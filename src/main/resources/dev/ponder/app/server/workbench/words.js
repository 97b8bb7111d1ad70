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

/**
 * Returns what fits on a small coin. Numbered names differ at the end, so that is kept.
 * @param {string} coin
 */
export function stamp(coin) {
  return coin.length > 4 && /\d$/.test(coin) ? `…${[...coin.slice(-6)].slice(-3).join("")}` : shorten(coin, 4);
}

/**
 * Writes each long run of numbers as a range.
 * @param {string[]} all
 */
export function names(all) {
  const shown = [];
  let next = 0;
  while (next < all.length && shown.length < 12) {
    const first = all[next] ?? "";
    let run = 1;
    while (/^[1-9]\d{0,8}$/.test(first) && all[next + run] === String(Number(first) + run)) {
      run++;
    }
    shown.push(run > 4 ? `${first}-${all[next + run - 1]}` : shorten(first, 40));
    next += run > 4 ? run : 1;
  }
  const list = shown.join(shown.some((name) => name.includes(" ")) ? ", " : " ");
  return next < all.length ? `${list} and ${number(all.length - next)} more` : list;
}

/** @param {string} iso */
export function time(iso) {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
