// The place of one value in a draft, for a field to read and write.

import { below, partOf, withPart } from "./exact-json.js";

/**
 * @typedef {object} Slot
 * @property {string} pointer
 * @property {() => unknown} get
 * @property {(value: unknown, field: string) => void} type from a field, which is not drawn again
 * @property {(value: unknown, said?: string) => void} change
 */

/**
 * @template State
 * @param {import("./work.js").Work<State>} work
 * @param {keyof State} key
 * @returns {Slot}
 */
export function slotIn(work, key) {
  const only = (/** @type {unknown} */ value) => /** @type {Partial<State>} */ ({ [key]: value });
  return {
    pointer: "",
    get: () => work.now()[key],
    type: (value, field) => work.type(only(value), field),
    change: (value, said) => work.change(only(value), said),
  };
}

/**
 * @param {Slot} owner
 * @param {string | number} key
 * @returns {Slot}
 */
export function part(owner, key) {
  return {
    pointer: below(owner.pointer, key),
    get: () => partOf(owner.get(), key),
    type: (value, field) => owner.type(withPart(owner.get(), key, value), field),
    change: (value, said) => owner.change(withPart(owner.get(), key, value), said),
  };
}

/**
 * @param {Slot} slot
 * @returns {unknown[]}
 */
export function itemsIn(slot) {
  const value = slot.get();
  return Array.isArray(value) ? value : [];
}
