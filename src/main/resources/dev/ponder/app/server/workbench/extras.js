// What a puzzle's problem brings for the user's own rules: facts, globals and a time.

/** @import { Attempt } from "./refusal.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Schema } from "./types.js" */

import { card } from "./dom.js";
import { readDraft } from "./draft.js";
import { isObject } from "./exact-json.js";
import { schemaFields } from "./schema-form.js";

/**
 * @template Value
 * @param {Record<string, Value>} all
 */
function only(all) {
  return Object.fromEntries(Object.entries(all).filter(([name]) => ["facts", "globals", "asOf"].includes(name)));
}

/** @param {Schema} schema */
function narrowed(schema) {
  return { ...schema, properties: only(schema.properties ?? {}) };
}

/** @param {unknown} problem */
export function extrasOf(problem) {
  return only(isObject(problem) ? problem : {});
}

/**
 * Returns nothing unless there is a use for them.
 * @param {Schema} schema
 * @param {Slot} slot
 */
export function extrasCard(schema, slot) {
  const { facts, globals } = schema.properties ?? {};
  const used = facts?.items || globals || Object.keys(extrasOf(slot.get())).length > 0;
  return used && card("For your own rules", schemaFields(narrowed(schema), slot));
}

/**
 * @param {Schema} schema
 * @param {unknown} extras
 * @param {Attempt} attempt
 */
export function readExtras(schema, extras, attempt) {
  return readDraft(narrowed(schema), extras, attempt);
}
