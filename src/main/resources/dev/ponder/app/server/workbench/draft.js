// A draft is a problem as it stands in a form: its numbers are as they were typed, and its fields may be empty.

/** @import { Attempt } from "./refusal.js" */
/** @import { Schema } from "./types.js" */

import { below, isObject, parse, partOf } from "./exact-json.js";
import { readNumber } from "./numerals.js";
import { Refusal, Unfilled } from "./refusal.js";
import { allows, declaredKind, definitionOf, fieldsOf, kindOf, PAIRS, straysIn, TYPED, typesOf } from "./schema.js";

/** What a date or time field holds while only some of its parts are filled in. It differs on each load of the page. */
export const HALF_TYPED = `half typed ${performance.timeOrigin}`;

/**
 * A browser forgets those parts in a reload, and so the field is empty then.
 * @param {unknown} value
 */
export function isHalfTyped(value) {
  return typeof value === "string" && /^half typed [\d.]+$/.test(value);
}

/**
 * @param {unknown} map
 * @returns {[string, unknown][]}
 */
export function pairsOf(map) {
  return /** @type {[string, unknown][]} */ (partOf(map, PAIRS)) ?? Object.entries(isObject(map) ? map : {});
}

/**
 * Returns an object to fill in, with those inside it that it must have. One that could be another fact is left to choose.
 * @param {Schema} definition
 * @param {Schema} root
 * @param {boolean} named whether it says what type it is
 * @param {Schema[]} [outer]
 * @returns {Record<string, unknown>}
 */
export function blankOf(definition, root, named, outer = []) {
  const facts = typesOf(root.properties?.facts?.items ?? {}, root).map((each) => each.definition);
  const inner = fieldsOf(definition).flatMap(({ name, schema, required }) => {
    const type = required ? definitionOf(schema, root, {}) : undefined;
    return type && ![...facts, ...outer, definition].includes(type)
      ? [[name, blankOf(type, root, false, [...outer, definition])]]
      : [];
  });
  return { ...(named && { type: definition.title }), ...Object.fromEntries(inner) };
}

/**
 * Reads a value of no known type: JSON, a number as people write it, or else text.
 * @param {string} text
 * @param {string} pointer
 * @returns {unknown}
 */
export function readLoosely(text, pointer) {
  try {
    return parse(text);
  } catch {
    if (/^\s*[[{"]/.test(text)) {
      throw new Refusal("this begins like JSON, but is not; expected it whole, or in quotes", pointer);
    }
    return /^\s*[-+]?[1-9\d][\d ]*,[\d,. ]*$|^[\d.]*\.\d+,\d+$/.test(text) ? readNumber(text, pointer, false) : text;
  }
}

/**
 * Returns the problem that a draft states. Where a field is refused, it has that as it was typed.
 * @param {Schema} root
 * @param {unknown} draft
 * @param {Attempt} attempt
 */
export function readDraft(root, draft, attempt) {
  /**
   * @param {Schema} schema
   * @param {unknown} value
   * @param {string} pointer
   * @param {boolean} required
   * @returns {unknown}
   */
  function read(schema, value, pointer, required) {
    if (isHalfTyped(value) && value !== HALF_TYPED) {
      return read(schema, undefined, pointer, required);
    }
    const kind = kindOf(schema, root, value);
    const refuse = (/** @type {Refusal} */ fault, /** @type {unknown} */ instead = null) =>
      attempt(() => {
        throw fault;
      }, instead);
    if (value === undefined ? !required : value === null && (allows(schema, "null") || kind === "any")) {
      return value;
    }
    const typed = partOf(value, TYPED);
    const empty = value === undefined || value === null || value === "" || typed === "";
    switch (kind) {
      case "text":
        return value ?? refuse(new Unfilled("this is empty; expected a text", pointer));
      case "flag":
        return value === true;
      case "list":
        return [value || []].flat().map((item, i) => read(schema.items ?? {}, item, below(pointer, i), true));
      case "map": {
        const pairs = pairsOf(value);
        const keys = pairs.map(([key]) => key);
        const each = /** @type {Schema} */ (schema.additionalProperties);
        return Object.fromEntries(
          pairs.map(([key, item], i) => {
            const pair = `${pointer}/${PAIRS}/${i}`;
            if (keys.indexOf(key) < i) {
              refuse(new Refusal(`“${key}” is here twice; expected each name once`, `${pair}/0`));
            }
            return [key, read(each, item, `${pair}/1`, true)];
          }),
        );
      }
    }
    if (empty && !(kind === "any" && value === "") && !(kind === "object" && !schema.anyOf)) {
      return refuse(
        new Unfilled(`this is empty; expected ${schema.enum || schema.anyOf ? "a choice" : "a value"}`, pointer),
      );
    }
    if (typeof typed === "string") {
      return attempt(() => readLoosely(typed, pointer), typed);
    }
    if (typeof value === "string" && (kind === "whole" || kind === "number")) {
      return attempt(() => readNumber(value, pointer, kind === "whole"), value);
    }
    if (kind === "time" && value === HALF_TYPED) {
      return refuse(new Refusal("this is not filled in to its end; expected all of its parts", pointer));
    }
    const definition = kind === "object" && !partOf(value, "@ref") ? definitionOf(schema, root, value) : undefined;
    return definition ? readFields(definition, isObject(value) ? value : {}, pointer) : value;
  }

  /**
   * @param {Schema} definition
   * @param {Record<string, unknown>} value
   * @param {string} pointer
   */
  function readFields(definition, value, pointer) {
    const strays = straysIn(definition, value).map((name) => ({ name, schema: {}, required: false }));
    const fields = [...fieldsOf(definition), ...strays].map(({ name, schema, required }) => [
      name,
      read(schema, partOf(value, name), below(pointer, name), required),
    ]);
    // In the order of their declarations, however they were filled in.
    return {
      ...(value.type !== undefined && { type: value.type }),
      ...Object.fromEntries(fields),
      ...(value["@id"] !== undefined && { "@id": value["@id"] }),
    };
  }

  return readFields(root, isObject(draft) ? draft : {}, "");
}

/**
 * Returns what a list or a map gets when an item is added.
 * @param {Schema} schema of an item
 * @param {Schema} root
 */
export function blankItem(schema, root) {
  const definition = definitionOf(schema, root, {});
  const kind = declaredKind(schema, root);
  return definition
    ? blankOf(definition, root, false)
    : kind === "any"
      ? { [TYPED]: "" }
      : kind === "flag"
        ? false
        : "";
}
