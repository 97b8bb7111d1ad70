// Each pack's page for trying problems. It is made once and kept, so that leaving it loses nothing.

import { packAddress } from "./addresses.js";
import { coinsView } from "./coins-view.js";
import { findPack, live, packNamed } from "./live.js";
import { packView } from "./pack-view.js";
import { pouringView } from "./pouring-view.js";

/** @typedef {{ element: HTMLElement, enter: () => Promise<void>, open: (problem: unknown, said: string) => void }} Bench */

/** @type {Map<string, Bench>} */
const made = new Map();

/**
 * Returns the pack on whose page a pack's problems are tried. The two about coins share one.
 * @param {string} name
 */
export function homeOf(name) {
  return name === "fakes" && findPack(name)?.own === false && findPack("coins")?.own === false ? "coins" : name;
}

/** Returns the packs that have a page. */
export function homes() {
  return [...new Set(live().packs.map(({ pack }) => homeOf(pack)))];
}

/** @param {string} name */
export async function benchOf(name) {
  const { pack, own } = packNamed(homeOf(name));
  const key = `${pack} ${own}`;
  const bench = made.get(key) ?? (await (own ? packView(pack) : pack === "pouring" ? pouringView() : coinsView(pack)));
  made.set(key, made.get(key) ?? bench);
  return made.get(key) ?? bench;
}

/**
 * Puts a logged problem in its own pack's page, and goes there.
 * @param {string} pack
 * @param {unknown} problem
 * @param {string} what names it
 */
export async function vary(pack, problem, what) {
  const bench = await benchOf(pack);
  await bench.enter();
  bench.open(problem, `This is ${what}. Undo brings back what was here.`);
  location.hash = packAddress(homeOf(pack));
}
