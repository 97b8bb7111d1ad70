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
 * Returns the names with each long run of numbers as a range.
 * @param {string[]} all
 */
export function inRanges(all) {
  const shown = [];
  for (let next = 0; next < all.length; ) {
    const first = all[next] ?? "";
    let run = 1;
    while (/^[1-9]\d{0,8}$/.test(first) && all[next + run] === String(Number(first) + run)) {
      run++;
    }
    shown.push(run > 4 ? `${first}-${all[next + run - 1]}` : first);
    next += run > 4 ? run : 1;
  }
  return shown;
}

/**
 * @param {string[]} all
 * @param {number} [most] how many names or ranges to give before "and more"
 */
export function names(all, most = 12) {
  const every = inRanges(all);
  const shown = every.slice(0, most);
  const list = shown.join(shown.some((name) => name.includes(" ")) ? ", " : " ");
  return shown.length < every.length ? `${list} … (${number(all.length)} in all)` : list;
}

/** @param {string} iso */
export function time(iso) {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Returns a field's name as a label: "Credit score" for creditScore.
 * @param {string} name
 */
export function labelOf(name) {
  const spaced = name.replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return capitalize(spaced.replaceAll("_", " ").trim());
}

/** @param {string} hash */
export function shortHash(hash) {
  return hash.replace("sha256:", "").slice(0, 10);
}
