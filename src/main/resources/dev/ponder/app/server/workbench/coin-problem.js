// The work on the coins page, and the problem that it states.

/** @import { CoinProblem, Pans, Result, Schema, Weighing } from "./types.js" */

import { json } from "./api.js";
import { textOf } from "./exact-json.js";
import { extrasOf, readExtras } from "./extras.js";
import { findPack } from "./live.js";
import { readNumber } from "./numerals.js";
import { Refusal, readAll, Unfilled } from "./refusal.js";
import { inRanges } from "./words.js";

/** @typedef {Weighing & { typed?: Partial<Record<keyof Pans, string>> }} Entered While it is edited, it has the pans that were typed over. */

/**
 * @typedef {object} State
 * @property {string} list the coins as typed
 * @property {string[] | null} coins their names, unless the list has been typed since
 * @property {string} fake
 * @property {string} fakes
 * @property {string} lies
 * @property {string} genuine
 * @property {boolean} nameOnly
 * @property {string} voids such as "status=VOID; redo=yes"
 * @property {string} ignored
 * @property {string} by
 * @property {Entered[]} weighings
 * @property {boolean} advise
 * @property {unknown} extras
 * @property {Pans} pans for a weighing that has no result yet
 * @property {string} typed weighings that are not taken up yet
 */

/** @type {Pans} */
export const EMPTY_PANS = { left: [], right: [] };

/** @type {State} */
export const EXAMPLE = {
  list: "A-L",
  coins: [..."ABCDEFGHIJKL"],
  fake: "either",
  fakes: "",
  lies: "",
  genuine: "",
  nameOnly: false,
  voids: "",
  ignored: "",
  by: "",
  weighings: [
    { left: [..."ABCD"], right: [..."EFGH"], result: "balanced" },
    { left: [..."ABIJ"], right: [..."EFGH"], result: "balanced" },
    { left: [..."ABCI"], right: [..."EFJK"], result: "left-heavy" },
  ],
  advise: false,
  extras: {},
  pans: EMPTY_PANS,
  typed: "",
};

/** @type {[Result, string[]][]} */
const SPELLINGS = [
  ["balanced", ["even", "="]],
  ["left-heavy", ["up", ">"]],
  ["right-heavy", ["down", "<"]],
];

/** @param {string[]} coins */
export function asTyped(coins) {
  return inRanges(coins).join(", ");
}

/**
 * A failed attempt is in the log as it was sent, so it may lack defaults and have other spellings.
 * @param {unknown} logged
 * @returns {Partial<State>}
 */
export function stateOf(logged) {
  const {
    coins,
    fake,
    fakes,
    lies,
    genuine,
    find,
    advise,
    weighings,
    void: voids,
    by,
  } = /** @type {Partial<CoinProblem>} */ (logged);
  const names = (coins ?? EXAMPLE.coins ?? []).map(textOf);
  return {
    list: asTyped(names),
    coins: names,
    fake: fake ?? "either",
    fakes: typeof fakes === "object" && fakes ? [...new Set([fakes.min ?? 0, fakes.max])].join("-") : textOf(fakes),
    lies: textOf(lies || undefined),
    genuine: asTyped(genuine?.map(textOf) ?? []),
    nameOnly: find === "name",
    voids: (voids ?? []).map(({ note, text }) => `${note}=${text}`).join("; "),
    by: by ?? "",
    weighings: (weighings ?? []).map((each) => ({
      ...each,
      left: each.left.map(textOf),
      right: each.right.map(textOf),
      result: SPELLINGS.find(([result, others]) => [result, ...others].includes(each.result))?.[0] ?? unreadable(),
    })),
    advise: advise ?? false,
    extras: extrasOf(logged),
    pans: EMPTY_PANS,
  };
}

/** @returns {never} */
function unreadable() {
  throw new Refusal("this problem has a weighing with no result that is known");
}

/** @param {State} state */
export function packFor({ fakes, lies, genuine, nameOnly }) {
  return nameOnly || `${fakes}${lies}${genuine}`.trim() || findPack("coins")?.own !== false ? "fakes" : "coins";
}

/**
 * Has the service read what was typed, as the command line does.
 * @param {Record<string, unknown>} typed
 * @returns {Promise<{ coins: string[], weighings: Weighing[], pans: string[][], remarks: string[] }>}
 */
export function readTyped(typed) {
  return json("coins", { body: JSON.stringify(typed) });
}

/**
 * Returns what a problem says of the notes on its weighings.
 * @param {State} state
 */
export function notesOf({ voids, by }) {
  const voidings = voids
    .split(/;(?=[^;]*=)/)
    .filter((each) => each.trim())
    .map((each) => {
      const [, note = "", text = ""] = /^([^=]*)=(.*?)[;\s]*$/.exec(each)?.map((part) => part.trim()) ?? [];
      if (!note || !text) {
        throw new Refusal(`this is “${each.trim()}”; expected a column and its text, such as status=VOID`, "/void");
      }
      return { note, text };
    });
  const column = by.replace(/=.*/, "").trim();
  return { ...(voidings.length > 0 && { void: voidings }), ...(column && { by: column }) };
}

/** @type {{ list: string, coins: string[] } | undefined} */
let lastList;

/** @param {State} state */
export async function coinsOf({ list, coins }) {
  if (!coins && !list.trim()) {
    throw new Unfilled("this is empty; expected a number of coins, or their names", "/list");
  }
  if (!coins && lastList?.list !== list) {
    lastList = { list, coins: (await readTyped({ list })).coins };
  }
  return coins ?? lastList?.coins ?? [];
}

/**
 * @param {string[]} coins
 * @param {string} text
 * @param {string} pointer
 */
async function someOf(coins, text, pointer) {
  const read = await readTyped({ coins, pans: [text] }).catch((failure) => {
    throw failure.pointer ? new Refusal(failure.message, pointer) : failure;
  });
  return read.pans[0] ?? [];
}

/**
 * @param {string[]} coins
 * @param {Entered} entered
 * @param {number} position
 * @returns {Promise<Weighing>}
 */
export async function weighingOf(coins, { typed, ...weighing }, position) {
  const pan = async (/** @type {keyof Pans} */ side) =>
    typed?.[side] === undefined ? weighing[side] : someOf(coins, typed[side], `/weighings/${position}/${side}`);
  return { ...weighing, left: await pan("left"), right: await pan("right") };
}

/**
 * @param {State} state
 * @param {string[]} coins
 * @param {Schema} schema
 */
export async function problemOf(state, coins, schema) {
  const { fake, advise, fakes, lies, genuine, nameOnly } = state;
  const leftOut = packFor(state) === "fakes" && findPack("coins") && findPack("fakes")?.leavesOut;
  if (leftOut) {
    throw new Refusal(`these options cannot be used: ${leftOut}`, "/fakes");
  }
  const weighings = await Promise.all(state.weighings.map((each, i) => weighingOf(coins, each, i)));
  const known = new Set(coins);
  weighings.forEach(({ left, right }, i) => {
    const lost = [...left, ...right].find((coin) => !known.has(coin));
    if (lost !== undefined) {
      throw new Refusal(`weighing ${i + 1} has the coin “${lost}”; keep that coin, or start afresh`, "/list");
    }
  });
  const trusted = genuine.trim() ? await someOf(coins, genuine, "/genuine") : undefined;
  const [least = "", most] = fakes.split(/\s*(?:-|–|\.\.|to|or)\s*(.*)/);
  const count = (/** @type {string} */ text) => readNumber(text, "/fakes");
  return readAll((attempt) => ({
    coins,
    fake,
    advise,
    weighings,
    ...(fakes.trim() && {
      fakes: attempt(() => (most === undefined ? count(least) : { min: count(least), max: count(most) })),
    }),
    ...(lies.trim() && { lies: attempt(() => readNumber(lies, "/lies")) }),
    ...notesOf(state),
    // That field may be filled in for a table that is yet to be taken up.
    ...(!weighings.some(({ notes }) => notes) && { by: undefined }),
    genuine: trusted,
    ...(nameOnly && { find: "name" }),
    ...readExtras(schema, state.extras, attempt),
  }));
}
