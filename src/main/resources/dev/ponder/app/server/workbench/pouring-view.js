// The page for pouring problems.

/** @import { Decided } from "./api.js" */
/** @import { PouringProblem } from "./types.js" */

import { trial } from "./api.js";
import { bench } from "./bench.js";
import { button, card, fill, html } from "./dom.js";
import { extrasCard } from "./extras.js";
import { schemaOf } from "./live.js";
import { pouringForm } from "./pouring-form.js";
import { EXAMPLE, problemOf, stateOf } from "./pouring-problem.js";
import { searchScene } from "./search-scene.js";
import { slotIn } from "./slot.js";
import { keptWork } from "./work.js";

export async function pouringView() {
  let schema = await schemaOf("pouring");
  const work = keptWork("pouring", EXAMPLE);
  const element = html("div");
  const blank = (/** @type {string} */ name) => ({ name, capacity: "", amount: "0", wanted: "" });

  /**
   * With a tap and no drain, nothing can be poured away. The service says whether that is the cause.
   * @param {Decided} decided
   */
  async function drainHint({ digest }) {
    const problem = /** @type {PouringProblem} */ (digest.problem);
    const suspect = digest.answer.status === "impossible" && problem.tap && !problem.drain;
    const drained = suspect
      ? await trial("pouring", JSON.stringify({ ...problem, drain: true })).catch(() => {})
      : undefined;
    return (
      drained?.digest.answer.status === "solved" &&
      card(
        "What it would take",
        html(
          "p",
          {},
          `There is a tap but no drain, so nothing can be poured away. With a drain: ${drained.digest.headline}`,
        ),
        button("Add a drain", () => work.change({ drain: true }), { class: "primary" }),
      )
    );
  }

  const page = bench(work, {
    element,
    draw: () => fill(element, pouringForm(work), extrasCard(schema, slotIn(work, "extras"))),
    stated: (state) => state,
    read: async (state) => ({ pack: "pouring", problem: JSON.stringify(problemOf(state, schema)) }),
    stateOf,
    afresh: () => ({ ...EXAMPLE, vessels: [blank("A"), blank("B")] }),
    example: EXAMPLE,
    scene: async (decided) => [await drainHint(decided), ...(await searchScene(decided.digest))],
  });

  async function enter() {
    schema = await schemaOf("pouring");
    await page.enter();
  }

  return { ...page, enter };
}
