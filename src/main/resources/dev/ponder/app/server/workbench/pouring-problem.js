// The work on the pouring page, and the problem that it states.

/** @import { PouringProblem, Schema } from "./types.js" */

import { textOf } from "./exact-json.js";
import { extrasOf, readExtras } from "./extras.js";
import { readNumber } from "./numerals.js";
import { readAll } from "./refusal.js";

/** @typedef {"split" | "measure" | "total" | "amounts" | "reachable"} GoalKind */

/**
 * @typedef {object} State All as it was typed.
 * @property {{ name: string, capacity: string, amount: string, wanted: string }[]} vessels
 * @property {boolean} tap
 * @property {boolean} drain
 * @property {GoalKind} goal
 * @property {string} split
 * @property {string} measure
 * @property {string} total
 * @property {string} within
 * @property {string} minimize
 * @property {unknown} extras
 */

/** @type {State} */
export const EXAMPLE = {
  vessels: [
    { name: "A", capacity: "8", amount: "8", wanted: "4" },
    { name: "B", capacity: "5", amount: "0", wanted: "4" },
    { name: "C", capacity: "3", amount: "0", wanted: "0" },
  ],
  tap: false,
  drain: false,
  goal: "split",
  split: "2",
  measure: "4",
  total: "4",
  within: "",
  minimize: "moves",
  extras: {},
};

/**
 * A failed attempt is in the log as it was sent, so it may lack defaults.
 * @param {unknown} logged
 * @returns {Partial<State>}
 */
export function stateOf(logged) {
  const { vessels = [], tap, drain, goal = {}, minimize } = /** @type {Partial<PouringProblem>} */ (logged);
  const kind = /** @type {const} */ (["split", "measure", "total", "amounts"]).find((each) => textOf(goal[each]));
  return {
    vessels: vessels.map(({ name, capacity, amount }, i) => ({
      name: textOf(name),
      capacity: textOf(capacity),
      amount: textOf(amount),
      wanted: textOf(goal.amounts?.[i]),
    })),
    tap: tap === true,
    drain: drain === true,
    goal: kind ?? "reachable",
    ...(kind && kind !== "amounts" && { [kind]: textOf(goal[kind]) }),
    within: textOf(goal.in),
    minimize: minimize ?? "moves",
    extras: extrasOf(logged),
  };
}

/**
 * @param {State} state
 * @param {Schema} schema
 */
export function problemOf(state, schema) {
  const { vessels, tap, drain, goal } = state;
  return readAll((attempt) => {
    const whole = (/** @type {string} */ text, /** @type {string} */ pointer) =>
      attempt(() => readNumber(text, pointer));
    return {
      vessels: vessels.map(({ name, capacity, amount }, i) => ({
        name: name.trim() || null,
        capacity: whole(capacity, `/vessels/${i}/capacity`),
        amount: whole(amount.trim() || "0", `/vessels/${i}/amount`),
      })),
      tap,
      drain,
      goal:
        goal === "reachable"
          ? { reachable: true }
          : goal === "amounts"
            ? { amounts: vessels.map(({ wanted }, i) => whole(wanted, `/goal/amounts/${i}`)) }
            : {
                [goal]: whole(state[goal], `/goal/${goal}`),
                ...(goal === "measure" && { in: state.within.trim() || null }),
              },
      minimize: goal === "reachable" ? "moves" : state.minimize,
      ...readExtras(schema, state.extras, attempt),
    };
  });
}
