// What the service has now: its packs, any refused change, and what this caller may do.

/** @import { Packs, Schema } from "./types.js" */

import { json, ofPack } from "./api.js";
import { Refusal } from "./refusal.js";

const MILLIS_BETWEEN_LOOKS = 3000;

/** @type {Packs | undefined} */
let known;
/** @type {() => unknown} */
let onchange = () => undefined;

export function live() {
  if (!known) {
    throw new Refusal("the service has not answered yet");
  }
  return known;
}

/** Asks again, and returns whether anything has changed. */
export async function look() {
  const before = known;
  /** @type {Packs} */
  const now = await json("packs");
  if (before && JSON.stringify(before.caller) !== JSON.stringify(now.caller)) {
    // Nothing that one caller was shown is left for the next.
    location.reload();
    return false;
  }
  known = now;
  return before !== undefined && (before.loaded !== now.loaded || before.refused?.time !== now.refused?.time);
}

/** Asks again, and brings the page up to date. */
export async function catchUp() {
  if (await look()) {
    await onchange();
  }
}

/**
 * Keeps looking while the page is in sight. A service that is away is reported when it is next needed.
 * @param {() => unknown} listener
 */
export function watch(listener) {
  onchange = listener;
  setTimeout(async () => {
    if (known && !document.hidden) {
      await catchUp().catch(() => {});
    }
    watch(listener);
  }, MILLIS_BETWEEN_LOOKS);
}

/** @param {"decide" | "read"} role */
export function may(role) {
  return live().caller.roles.includes(role);
}

/** @param {string} name */
export function findPack(name) {
  return live().packs.find((each) => each.pack === name);
}

/** @param {string} name from the page's address, so it may be any text */
export function packNamed(name) {
  const pack = findPack(name);
  if (!pack) {
    throw new Refusal(`there is no pack “${name}”`);
  }
  return pack;
}

/** @type {Map<string, { loaded: string, schema: Schema }>} */
const schemas = new Map();

/** @param {string} pack */
export async function schemaOf(pack) {
  const { loaded } = live();
  const kept = schemas.get(pack);
  /** @type {Schema} */
  const schema = kept?.loaded === loaded ? kept.schema : await json(ofPack(pack, "schema"));
  schemas.set(pack, { loaded, schema });
  return schema;
}
