// The form that names the coins, and takes typed weighings.

/** @import { CoinProblem } from "./types.js" */

import { json, Refusal } from "./api.js";
import { card, field, html, prevented, select } from "./dom.js";
import { errorSlot, newest } from "./errors.js";
import { factsField } from "./facts-field.js";

const COINS_LINE = /^[\s,;"]*coins\s*:(.*)$/im;

/**
 * @param {() => CoinProblem} current
 * @param {(problem: CoinProblem, reveal?: boolean) => void} change with reveal, the answer is brought into view
 */
export function coinForm(current, change) {
  const list = html("input", { name: "coins", value: "A-L", autocomplete: "off", spellcheck: "false" });
  const fake = select("fake", [
    ["either", "light or heavy"],
    ["light", "light"],
    ["heavy", "heavy"],
  ]);
  const typed = html("textarea", {
    name: "typed",
    rows: 4,
    spellcheck: "false",
    placeholder: "ABCD EFGH even\n1 2 3 vs 4 5 6 up\nAB < CD",
  });
  const facts = factsField();
  const listError = errorSlot();
  const typedError = errorSlot({ lines: true });
  const factsError = errorSlot();
  const element = card(
    "Set up",
    html(
      "form",
      { class: "row", onsubmit: prevented(rename) },
      field("Coins, such as A-L, 1-100 or a, b, c", list),
      field("The false one is", fake),
    ),
    listError.element,
    facts.element,
    factsError.element,
    html(
      "form",
      { onsubmit: prevented(useTyped) },
      field("Type or paste weighings, one a line. Up and down say what the right pan did.", typed),
      typedError.element,
      html("button", {}, "Use these weighings"),
    ),
  );
  const run = newest(element);

  /** @returns {Promise<CoinProblem>} */
  function read(text = "") {
    // Last, so that the lines keep their numbers.
    return json("weighings", { body: COINS_LINE.test(text) ? text : `${text}\ncoins: ${list.value}` });
  }

  async function renamed() {
    const { coins } = await read();
    const known = new Set(coins);
    current().weighings.forEach(({ left, right }, i) => {
      const lost = [...left, ...right].find((coin) => !known.has(coin));
      if (lost !== undefined) {
        throw new Refusal(`weighing ${i + 1} has the coin “${lost}”; keep that coin, or first start afresh`);
      }
    });
    return { ...current(), coins };
  }

  function rename() {
    run(renamed, accept, (error) => listError.show(error, list));
  }

  function useTyped() {
    const text = typed.value;
    if (!text.trim()) {
      typedError.show(new Refusal("there is nothing here yet; expected a weighing such as AB CD even"), typed);
      return;
    }
    const named = COINS_LINE.exec(text)?.[1];
    run(
      () => read(text),
      ({ coins, weighings }) => {
        list.value = named?.trim() ?? list.value;
        accept({ ...current(), coins, weighings }, true);
      },
      (error) => {
        const inList = named === undefined && String(error).includes(`line ${text.split("\n").length + 1}:`);
        (inList ? listError : typedError).show(error, inList ? list : typed);
      },
    );
  }

  /** @param {CoinProblem} problem */
  function accept(problem, reveal = false) {
    listError.clear();
    typedError.clear();
    change(problem, reveal);
  }

  /** @param {CoinProblem} problem */
  function set(problem) {
    list.value = problem.coins.join(", ");
    fake.value = problem.fake ?? "either";
    facts.set(problem.facts);
    listError.clear();
  }

  function isRefused() {
    return list.hasAttribute("aria-invalid");
  }

  /** Takes up a list of coins that was refused only because of the weighings. */
  function retry() {
    if (isRefused()) {
      rename();
    }
  }

  list.addEventListener("change", rename);
  fake.addEventListener("change", () => change({ ...current(), fake: fake.value }));
  facts.input.addEventListener("change", () => change(current()));
  return { element, list, facts, factsError, set, retry, isRefused };
}
