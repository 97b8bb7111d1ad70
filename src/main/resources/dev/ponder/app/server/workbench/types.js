// The shapes of the service's JSON, as openapi.json gives them. This file has no code, and no browser loads it.

/** @typedef {"balanced" | "left-heavy" | "right-heavy"} Result */
/** @typedef {{ left: string[], right: string[] }} Pans */
/** @typedef {Pans & { result: Result }} Weighing */
/** @typedef {"genuine" | "light" | "heavy" | "unknown"} Mark */
/** @typedef {{ coins: string[], fake?: string, advise?: boolean, weighings: Weighing[], facts?: object[] }} CoinProblem */
/** @typedef {{ name: string, capacity: number, amount: number }} Vessel */
/** @typedef {{ split?: number, measure?: number, in?: string, amounts?: number[], reachable?: true }} Goal */

/**
 * @typedef {object} PouringProblem
 * @property {Vessel[]} vessels
 * @property {boolean} tap
 * @property {boolean} drain
 * @property {Goal} goal
 * @property {string} minimize
 * @property {object[]} [facts]
 */

/** @typedef {{ text: string, amounts?: number[], from?: string, to?: string }} Move */

/**
 * @typedef {object} Answer
 * @property {string} status
 * @property {string} [coin]
 * @property {Record<string, Mark>} [marks]
 * @property {number[]} [conflict]
 * @property {Pans | null} [next]
 * @property {Move[]} [moves]
 * @property {string} [reason]
 */

/** @typedef {{ name: string, file: string, line: number }} Rule */

/**
 * @typedef {object} Group Like steps of a proof, told as one.
 * @property {number} id
 * @property {number} count
 * @property {string} text
 * @property {string} fact
 * @property {Rule | null} rule
 * @property {number[]} from
 * @property {string[]} absent
 * @property {string[]} notes
 */

/**
 * @typedef {object} Digest
 * @property {string} pack
 * @property {{ hash: string, custom: string[], off: string[] }} rules
 * @property {unknown} problem
 * @property {Answer} answer
 * @property {string[]} lead
 * @property {number[]} [layers]
 * @property {number} steps
 * @property {Group[]} groups
 * @property {number} omitted
 * @property {{ status: string, message: string } | null} check
 */

/** @typedef {{ id: number, text: string, from: number | null, move: number | null }} State */
/** @typedef {{ hash: string, layers: { cost: number, states: State[] }[] }} Search */
/** @typedef {{ path: string, text: string }} RuleFile */
/** @typedef {{ type: string, given: boolean, fields: { name: string, type: string, default: string | null }[] }} FactType */

/**
 * @typedef {object} Pack
 * @property {string} pack
 * @property {string} hash
 * @property {string[]} custom
 * @property {string[]} off
 * @property {(Rule & { bookkeeping: boolean })[]} rules
 * @property {FactType[]} facts
 */

/** @typedef {{ packs: Pack[], loaded: string, refused: { time: string, cause: string } | null }} Packs */
/** @typedef {{ id: string, time: string, pack: string, answer: { status: string }, headline: string, number: number }} Heading */

export {};
