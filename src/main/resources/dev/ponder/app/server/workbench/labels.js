// Short labels for names that do not fit a drawing. No two names get the same one.

/**
 * @param {string[][]} spelt
 * @param {(letters: string[], i: number) => string | undefined} letterAt
 */
function shared([first = [], ...others] = [], letterAt) {
  let length = 0;
  while (length < first.length && others.every((each) => letterAt(each, length) === letterAt(first, length))) {
    length++;
  }
  return others.length > 0 ? length : 0;
}

/**
 * Keeps the part in which the names differ. Where no part tells them apart, a label has the name's position.
 * @param {string[]} names
 * @param {number} longest
 * @returns {(name: string) => string}
 */
export function labelsFor(names, longest) {
  const long = names.map((name) => [...name]).filter((letters) => letters.length > longest);
  const sameStart = shared(long, (letters, i) => letters[i]);
  const sameEnd = shared(long, (letters, i) => letters.at(-1 - i));
  const part = (/** @type {string[]} */ letters, /** @type {number} */ from, /** @type {number} */ length) =>
    `${from > 0 ? "…" : ""}${letters.slice(from, from + length).join("")}${from + length < letters.length ? "…" : ""}`;
  /** @type {((letters: string[]) => string)[]} */
  const cuts = [
    (letters) => part(letters, 0, longest - 1),
    (letters) => part(letters, letters.length - longest + 1, longest - 1),
    (letters) => part(letters, sameStart, longest - 2),
    (letters) => part(letters, Math.max(0, letters.length - sameEnd - longest + 2), longest - 2),
  ];
  const cutAll = (/** @type {(letters: string[], i: number) => string} */ cut) =>
    names.map((name, i) => ([...name].length > longest ? cut([...name], i) : name));
  const labels =
    cuts.map(cutAll).find((all) => new Set(all).size === new Set(names).size) ??
    cutAll((letters, i) => `${letters.slice(0, Math.max(0, longest - 6)).join("")}…№${i + 1}`);
  const byName = new Map(names.map((name, i) => [name, labels[i]]));
  return (name) => byName.get(name) ?? name;
}
