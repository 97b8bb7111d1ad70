// Says in which column each state of a search is drawn. Its row is its layer.

/** @import { Search, State } from "./types.js" */

/**
 * Returns each state's row and column, by its id. The columns are counted from the middle.
 * @param {Search} search
 */
export function layOut({ layers }) {
  const rows = new Map(layers.flatMap(({ states }, row) => states.map((state) => [state.id, row])));
  const rowOf = (/** @type {number | null} */ id) => rows.get(id ?? 0) ?? 0;
  const all = layers.flatMap((layer) => layer.states);
  const skipsLayers = all.some((state) => rowOf(state.id) > rowOf(state.from) + 1);
  const columns = skipsLayers ? byBranch(all) : byLayer(layers.map((layer) => layer.states));
  return new Map(all.map(({ id }) => [id, { row: rowOf(id), column: columns.get(id) ?? 0 }]));
}

/**
 * Packs each layer, with its states in their parents' order, so that no lines cross.
 * @param {State[][]} layers
 */
function byLayer(layers) {
  /** @type {Map<number | null, number>} */
  const columns = new Map();
  const parent = (/** @type {State} */ state) => columns.get(state.from) ?? 0;
  for (const states of layers) {
    for (const [i, state] of states.toSorted((one, other) => parent(one) - parent(other)).entries()) {
      columns.set(state.id, i - (states.length - 1) / 2);
    }
  }
  return columns;
}

/**
 * Gives each branch a column of its own, so that a line that skips a layer runs through no state.
 * @param {State[]} all
 */
function byBranch(all) {
  /** @type {Map<number | null, number>} */
  const columns = new Map();
  let used = 0;
  /** @param {number | null} parent */
  function placeChildren(parent) {
    const children = all.filter((state) => state.from === parent);
    for (const child of children.toSorted((one, other) => Number(one.move === null) - Number(other.move === null))) {
      columns.set(child.id, used);
      placeChildren(child.id);
    }
    used += children.length === 0 ? 1 : 0;
  }
  placeChildren(null);
  return new Map([...columns].map(([id, column]) => [id, column - (used - 1) / 2]));
}
