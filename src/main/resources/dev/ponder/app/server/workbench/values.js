// Facts and their values, as words and as tables.

/** @import { Fact } from "./types.js" */

import { html, table } from "./dom.js";
import { isObject, keysOf, partOf, textOf } from "./exact-json.js";
import { labelOf } from "./words.js";

/**
 * @param {unknown} value
 * @returns {string}
 */
export function inWords(value) {
  if (Array.isArray(value)) {
    return (
      value.map((item) => (Array.isArray(item) || isObject(item) ? `(${inWords(item)})` : inWords(item))).join(", ") ||
      "none"
    );
  }
  if (isObject(value)) {
    const parts = Object.entries(value).filter(([key]) => key !== "type");
    const fields = parts.map(
      ([key, part]) => `${key}: ${isObject(part) || Array.isArray(part) ? `(${inWords(part)})` : inWords(part)}`,
    );
    return [textOf(value.type), fields.join(", ")].filter(Boolean).join(" with ") || "none";
  }
  return typeof value === "boolean"
    ? value
      ? "yes"
      : "no"
    : value === null || value === undefined
      ? "none"
      : textOf(value);
}

/**
 * Names a place in a problem or an answer, such as "Application: Score".
 * @param {unknown} whole
 * @param {string} pointer
 */
export function placeIn(whole, pointer) {
  const [first = "", ...rest] = keysOf(pointer);
  const facts = first === "facts" ? partOf(whole, first) : undefined;
  const type = partOf(partOf(facts, rest[0] ?? ""), "type");
  const path = (/** @type {string[]} */ keys) =>
    keys.map((key) => (/^(0|[1-9]\d{0,2})$/.test(key) ? Number(key) + 1 : labelOf(key))).join(" › ");
  if (!Array.isArray(facts) || type === undefined || rest.length < 2) {
    return facts && rest.length === 1 ? `Fact ${Number(rest[0]) + 1}` : path([first, ...rest]);
  }
  const alike = facts.filter((fact) => partOf(fact, "type") === type);
  return `${type}${alike.length > 1 ? ` ${alike.indexOf(facts[Number(rest[0])]) + 1}` : ""} › ${path(rest.slice(1))}`;
}

/** @param {Fact[]} facts */
export function columnsOf(facts) {
  return [...new Set(facts.flatMap((fact) => Object.keys(fact)))].filter((key) => key !== "type");
}

/**
 * Returns a table for each type.
 * @param {Fact[]} facts
 * @param {(position: number) => HTMLElement} [action] gives a last cell for each fact
 */
export function factTables(facts, action) {
  const placed = facts.map((fact, position) => ({ fact, position }));
  return [...new Set(facts.map((fact) => fact.type))].map((type) => {
    const some = placed.filter(({ fact }) => fact.type === type);
    const columns = columnsOf(some.map(({ fact }) => fact));
    const keys = columns.length > 0 ? columns : ["type"];
    return table(
      type ?? "Earlier facts",
      [...keys.map(labelOf), ...(action ? [html("span", { class: "unseen" }, "Question")] : [])],
      some,
      ({ fact, position }) => [
        ...keys.map((key) => (Object.hasOwn(fact, key) ? inWords(fact[key]) : "")),
        ...(action ? [action(position)] : []),
      ],
    );
  });
}

/**
 * Shows a problem of any pack: its facts as tables, and all else as a list.
 * @param {unknown} problem
 */
export function problemTables(problem) {
  const { facts, globals, ...rest } = isObject(problem) ? problem : {};
  const listed = Array.isArray(facts) && facts.every(isObject) ? /** @type {Fact[]} */ (facts) : undefined;
  return [
    ...factTables(listed ?? []),
    ...namedValues({ ...rest, ...(isObject(globals) ? globals : { globals }), ...(!listed && { facts }) }),
  ];
}

/** @param {Record<string, unknown>} values */
export function namedValues(values) {
  const shown = Object.entries(values).filter(([, value]) => value !== undefined);
  const lines = (/** @type {unknown} */ value) =>
    Array.isArray(value) && value.some((item) => /[ ,]/.test(inWords(item)))
      ? value.map((item) => html("div", {}, inWords(item)))
      : inWords(value);
  const pairs = shown.flatMap(([name, value]) => [html("dt", {}, labelOf(name)), html("dd", {}, lines(value))]);
  return shown.length > 0 ? [html("dl", { class: "values" }, pairs)] : [];
}
