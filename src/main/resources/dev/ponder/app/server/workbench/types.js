// The shapes of the service's JSON, as openapi.json gives them. This file has no code, and no browser loads it.

/** @typedef {"balanced" | "left-heavy" | "right-heavy"} Result */
/** @typedef {{ left: string[], right: string[] }} Pans */
/** @typedef {Pans & { result: Result, id?: string, notes?: Record<string, string> }} Weighing */
/** @typedef {"genuine" | "light" | "heavy" | "unknown" | "false" | "suspect"} Mark */
/** @typedef {{ type: string } & Record<string, unknown>} Fact */

/**
 * @typedef {object} CoinProblem
 * @property {string[]} coins
 * @property {Weighing[]} weighings
 * @property {string} [fake]
 * @property {boolean} [advise]
 * @property {number | { min: number, max: number }} [fakes]
 * @property {number} [lies]
 * @property {string[]} [genuine]
 * @property {string} [find]
 * @property {{ note: string, text: string }[]} [void]
 * @property {string} [by]
 */

/** @typedef {unknown} Amount A number, which exact-json.js may have kept as its digits. */
/** @typedef {{ name: string, capacity: number, amount: number }} Vessel */
/** @typedef {{ split?: number, measure?: Amount, total?: Amount, in?: string, amounts?: Amount[], reachable?: true }} Goal */

/**
 * @typedef {object} PouringProblem
 * @property {Vessel[]} vessels
 * @property {boolean} tap
 * @property {boolean} drain
 * @property {Goal} goal
 * @property {string} minimize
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
 * @property {{ coins?: string[], weight: string | null, lies?: number[] }[]} [candidates]
 * @property {{ weighing: number }[]} [setAside]
 * @property {Fact[]} [facts]
 * @property {Record<string, unknown>} [globals]
 */

/** @typedef {{ name: string, file: string, line: number, sheet?: string }} Rule */
/** @typedef {{ rule: Rule, test: string, values: Record<string, unknown>, cell?: string }} Blocked */

/**
 * @typedef {object} Group Like steps of a proof, told as one.
 * @property {number} id
 * @property {number} count
 * @property {string} text
 * @property {string} fact
 * @property {Rule | null} rule
 * @property {number[]} from
 * @property {string[]} checks
 * @property {string[]} absent
 * @property {string[]} notes
 */

/**
 * @typedef {object} Digest
 * @property {string} pack
 * @property {{ hash: string, custom: string[], off: string[] }} rules
 * @property {unknown} problem
 * @property {Answer} answer
 * @property {string} headline
 * @property {string[]} lead
 * @property {(number | null)[]} [statedBy]
 * @property {Blocked[]} [blocked]
 * @property {{ pointer: string, value: unknown }[]} [wouldTake]
 * @property {number[]} [layers]
 * @property {number} steps
 * @property {Group[]} groups
 * @property {number} omitted
 * @property {{ status: string, message: string } | null} check
 */

/** @typedef {{ id: number, text: string, from: number | null, move: number | null }} State */
/** @typedef {{ hash: string, layers: { cost: number, states: State[] }[] }} Search */
/** @typedef {{ path: string, text: string }} RuleFile */
/** @typedef {{ type: string, place: string, given: boolean, answer: boolean, fields: { name: string }[] }} FactType */

/**
 * @typedef {object} Pack
 * @property {string} pack
 * @property {boolean} own
 * @property {string} [leavesOut]
 * @property {string} hash
 * @property {string[]} custom
 * @property {string[]} off
 * @property {(Rule & { bookkeeping: boolean })[]} rules
 * @property {FactType[]} facts
 */

/**
 * @typedef {object} Packs
 * @property {Pack[]} packs
 * @property {string} loaded
 * @property {{ time: string, cause: string } | null} refused
 * @property {{ name: string | null, roles: string[] }} caller
 */

/**
 * @typedef {object} Schema The part of JSON Schema that the service uses.
 * @property {string} [title]
 * @property {string | string[]} [type]
 * @property {string} [format]
 * @property {unknown[]} [enum]
 * @property {unknown} [minimum]
 * @property {unknown} [maximum]
 * @property {unknown} [default]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 * @property {string} [$ref]
 * @property {Record<string, Schema>} [$defs]
 */

/**
 * @typedef {object} Heading A record of the log, in brief.
 * @property {string} id
 * @property {number} number
 * @property {string} [time]
 * @property {string} pack
 * @property {{ hash: string }} [rules]
 * @property {{ status: string }} answer
 * @property {string} headline
 * @property {string | null} caller
 * @property {string | null} subject
 * @property {string[]} [subjects]
 */

/** @typedef {{ pack: string, hash: string, decisions: number, live: { from: string, until: string | null }[] }} RuleSet */
/** @typedef {{ pointer: string, before?: unknown, after?: unknown }} Difference */

/**
 * @typedef {object} Diff
 * @property {Difference[]} problem
 * @property {{ file: string, line: number, change: "added" | "removed", text: string }[]} rules
 * @property {Difference[]} answer
 * @property {{ in: string, text: string, fields: string[] }} cause
 * @property {{ headline: string, rules: { hash: string }, answer: Answer }} [today]
 */

export {};
