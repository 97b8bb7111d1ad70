// Tells from a pack's JSON Schema what kind of field a value needs.

/** @import { Schema } from "./types.js" */

import { isNumber, isObject } from "./exact-json.js";

/** A draft holds under this key the text of a value that has no better field. */
export const TYPED = "@typed";
/** A draft holds under this key a map's pairs, whose keys may be empty or alike while they are typed. */
export const PAIRS = "@pairs";

/** @typedef {"choice" | "flag" | "whole" | "number" | "time" | "text" | "list" | "map" | "object" | "any"} Kind */

/**
 * @param {Schema} schema
 * @param {string} type
 */
export function allows(schema, type) {
  return [schema, ...(schema.anyOf ?? [])].some((each) => [each.type].flat().includes(type));
}

/**
 * Returns the types that an object may have. One that is implied need not say what it is.
 * @param {Schema} schema
 * @param {Schema} root
 */
export function typesOf(schema, root) {
  return (schema.anyOf ?? (schema.properties ? [schema] : [])).flatMap((each) => {
    const definition = each.$ref ? root.$defs?.[decodeURIComponent(each.$ref.replace("#/$defs/", ""))] : each;
    return definition && (each.$ref || each === schema) ? [{ definition, implied: !each.$ref || !each.required }] : [];
  });
}

/**
 * @param {Schema} schema
 * @param {Schema} root
 * @param {unknown} value
 */
export function definitionOf(schema, root, value) {
  const type = isObject(value) ? value.type : undefined;
  return typesOf(schema, root).find(({ definition, implied }) =>
    type === undefined || !definition.title ? implied : definition.title === type,
  )?.definition;
}

/**
 * Returns the fields of a type that a user fills in.
 * @param {Schema} definition
 */
export function fieldsOf(definition) {
  return Object.entries(definition.properties ?? {})
    .filter(([name]) => !definition.title || (name !== "type" && name !== "@id"))
    .map(([name, schema]) => ({ name, schema, required: Boolean(definition.required?.includes(name)) }));
}

/**
 * Returns the names in an object that its type does not have.
 * @param {Schema} definition
 * @param {object} value
 */
export function straysIn(definition, value) {
  return Object.keys(value).filter((name) => !Object.hasOwn(definition.properties ?? {}, name));
}

/**
 * @param {Schema} schema
 * @param {Schema} root
 * @returns {Kind}
 */
export function declaredKind(schema, root) {
  /** @type {[Kind, unknown][]} */
  const tests = [
    ["choice", schema.enum],
    ["flag", allows(schema, "boolean")],
    ["whole", allows(schema, "integer")],
    ["number", allows(schema, "number")],
    ["time", schema.format],
    ["text", allows(schema, "string")],
    ["list", schema.items],
    ["map", isObject(schema.additionalProperties)],
    ["object", typesOf(schema, root).length > 0],
  ];
  return tests.find(([, holds]) => holds)?.[0] ?? "any";
}

/**
 * A value that does not fit its field is shown as JSON, so that it is never hidden or changed.
 * @param {Schema} schema
 * @param {Schema} root
 * @param {unknown} value
 * @returns {Kind}
 */
export function kindOf(schema, root, value) {
  const kind = declaredKind(schema, root);
  const isText = typeof value === "string";
  const structured = isObject(value) && !(TYPED in value);
  const fits = {
    choice: isText || isNumber(value),
    flag: typeof value === "boolean",
    whole: isText || isNumber(value),
    number: isText || isNumber(value),
    time: isText,
    text: isText,
    list: Array.isArray(value),
    map: structured && !("@ref" in value),
    object: structured && ("@ref" in value || definitionOf(schema, root, value)),
    any: true,
  }[kind];
  return fits || value === undefined || value === null || value === "" ? kind : "any";
}
