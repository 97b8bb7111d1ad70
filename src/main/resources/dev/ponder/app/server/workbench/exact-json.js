// JSON whose numbers keep every digit. One that JavaScript would round or respell stays the text that it came as.

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{ rawJSON: string }} Digits */

const Raw = /** @type {JSON & { rawJSON: (text: string) => Digits, isRawJSON: (value: unknown) => boolean }} */ (JSON);

export const SUPPORTED = "rawJSON" in JSON;

/** @param {string} text */
export function parse(text) {
  return JSON.parse(text, (_, value, /** @type {{ source: string }} */ { source } = { source: "" }) =>
    typeof value === "number" && String(value) !== source ? Raw.rawJSON(source) : value,
  );
}

/** @param {unknown} value */
export function isNumber(value) {
  return typeof value === "number" || Raw.isRawJSON(value);
}

/**
 * @param {unknown} value
 * @returns {value is Fields}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isNumber(value);
}

/**
 * Returns a text as it is, and any other value as JSON. For none it returns "".
 * @param {unknown} value
 */
export function textOf(value) {
  return typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);
}

/**
 * Returns the nearest number that JavaScript has, which is enough for a drawing.
 * @param {unknown} value
 */
export function roughly(value) {
  return Number(textOf(value));
}

/**
 * @param {unknown} owner
 * @param {string | number} key
 * @returns {unknown}
 */
export function partOf(owner, key) {
  return (isObject(owner) || Array.isArray(owner)) && Object.hasOwn(owner, key) ? Reflect.get(owner, key) : undefined;
}

/**
 * Returns a copy with one part changed.
 * @param {unknown} owner
 * @param {string | number} key
 * @param {unknown} value
 */
export function withPart(owner, key, value) {
  return Array.isArray(owner) ? owner.with(Number(key), value) : { ...(isObject(owner) && owner), [key]: value };
}

/** @param {string} pointer */
export function keysOf(pointer) {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * @param {string} pointer
 * @param {string | number} key
 */
export function below(pointer, key) {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/**
 * @param {unknown} whole
 * @param {string} pointer
 */
export function valueAt(whole, pointer) {
  return keysOf(pointer).reduce(partOf, whole);
}

/**
 * Returns a copy with the value that some keys lead to changed.
 * @param {unknown} whole
 * @param {string[]} keys
 * @param {unknown} value
 * @returns {unknown}
 */
export function withValueAt(whole, [key, ...rest], value) {
  return key === undefined ? value : withPart(whole, key, withValueAt(partOf(whole, key), rest, value));
}
