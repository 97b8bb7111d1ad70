// The page for pouring problems.

/** @import { Packs, PouringProblem } from "./types.js" */

import { keepDraft, recallDraft } from "./drafts.js";
import { pouringForm } from "./pouring-form.js";
import { trialBench } from "./trial-bench.js";

/** @type {PouringProblem} */
const EXAMPLE = {
  vessels: [
    { name: "A", capacity: 8, amount: 8 },
    { name: "B", capacity: 5, amount: 0 },
    { name: "C", capacity: 3, amount: 0 },
  ],
  tap: false,
  drain: false,
  goal: { split: 2 },
  minimize: "moves",
};

export function pouringView() {
  const form = pouringForm(() => bench.decide());
  const bench = trialBench("pouring", form, ({ problem }) =>
    keepDraft("pouring", { problem, facts: form.facts.input.value }),
  );
  const kept = recallDraft("pouring");
  form.set(kept?.problem ?? EXAMPLE);
  form.facts.input.value = kept?.facts ?? "";

  /**
   * @param {Packs} packs
   * @param {PouringProblem} [other] a logged problem to work on
   */
  function enter(packs, other) {
    form.facts.offer(packs.packs.find(({ pack }) => pack === "pouring"));
    if (other) {
      form.set(other);
    }
    return bench.decide();
  }

  return { element: bench.element, enter };
}
