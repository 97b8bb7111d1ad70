// The page for a pack that is only DRL: its problem as JSON.

/** @import { FactType, Pack } from "./types.js" */

import { Refusal } from "./api.js";
import { button, card, field, fill, html, prevented } from "./dom.js";
import { keepDraft, recallDraft } from "./drafts.js";
import { errorSlot } from "./errors.js";
import { blankFact } from "./facts-field.js";
import { trialBench } from "./trial-bench.js";

/** @param {string} name */
export function packView(name) {
  const input = html("textarea", { name: "problem", rows: 8, spellcheck: "false" });
  input.value = recallDraft(name) ?? "";
  addEventListener("pagehide", () => keepDraft(name, input.value));
  const error = errorSlot({ lines: true });
  const kinds = html("ul", { class: "kinds" });
  const onsubmit = prevented(() => bench.decide());
  const form = html(
    "form",
    { onsubmit },
    field("The problem, as JSON", input),
    error.element,
    kinds,
    html("button", { class: "primary" }, "Decide"),
  );
  const bench = trialBench(name, {
    element: card("Set up", form),
    read: () => input.value,
    showError: (failure) => error.show(failure, input),
    clearErrors: error.clear,
  });
  fill(bench.answer, html("h1", {}, name), html("p", { class: "quiet" }, "State the problem's facts, and decide."));

  /** @param {object[]} facts */
  function write(facts) {
    const line = (/** @type {object} */ fact) =>
      `  {${Object.entries(fact)
        .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
        .join(", ")}}`;
    return facts.map(line).join(",\n");
  }

  /**
   * Adds to the text without rewriting it, so that nothing typed is lost.
   * @param {FactType} kind
   */
  function add(kind) {
    const [, before] = /^(.*?)\s*\]\s*\}\s*$/s.exec(input.value.trim() || '{"facts": []}') ?? [];
    if (before === undefined) {
      error.show(new Refusal("there is no list to add to; expected the text to end with ]}"), input);
    } else {
      input.value = `${before}${before.endsWith("[") ? "" : ","}\n${write([blankFact(kind)])}\n]}`;
    }
  }

  /**
   * @param {Pack} pack
   * @param {{ facts?: object[] }} [other] a logged problem to work on
   */
  async function enter(pack, other) {
    const given = pack.facts.filter((kind) => kind.given);
    fill(
      kinds,
      given.map((kind) =>
        html(
          "li",
          {},
          button(`Add a ${kind.type}`, () => add(kind)),
          html("code", {}, kind.fields.map((each) => `${each.name} : ${each.type}`).join(", ")),
        ),
      ),
    );
    if (other || !input.value) {
      input.value = `{"facts": [\n${write(other ? (other.facts ?? []) : given.map(blankFact))}\n]}`;
    }
    if (other) {
      await bench.decide();
    }
  }

  return { element: bench.element, enter };
}
