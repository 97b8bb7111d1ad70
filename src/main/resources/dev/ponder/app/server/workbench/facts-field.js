// A problem's own facts, of the types that its rules declare.

/** @import { FactType, Pack } from "./types.js" */

import { Refusal } from "./api.js";
import { field, html } from "./dom.js";

/**
 * Returns a fact to fill in. A field with a default is left out.
 * @param {FactType} kind
 */
export function blankFact(kind) {
  const blank = (/** @type {string} */ type) =>
    /^(java\.util\.)?(List|Set)\b|\[\]$/.test(type)
      ? []
      : /^boolean$/i.test(type)
        ? false
        : /^(int|integer|long|short|byte|double|float|(java\.math\.)?big\w+)$/i.test(type)
          ? 0
          : "";
  const fields = kind.fields.filter((each) => each.default === null);
  return {
    type: kind.type,
    ...Object.fromEntries(fields.map(({ name, type }) => [name === "type" ? "type_" : name, blank(type)])),
  };
}

/** Makes a field for them in the form of a shipped pack. It is hidden unless there is a use for it. */
export function factsField() {
  const input = html("textarea", { name: "facts", rows: 3, spellcheck: "false" });
  const element = field("Facts for your own rules, as a JSON list", input);

  /** @param {Pack | undefined} pack */
  function offer(pack) {
    const given = pack?.facts.filter((kind) => kind.given) ?? [];
    element.hidden = given.length === 0 && !input.value;
    input.placeholder = JSON.stringify(given.map(blankFact));
  }

  /**
   * Returns a problem's JSON with the facts in it as they were typed, so that no long number is rounded.
   * @param {string} problem
   */
  function addTo(problem) {
    if (!input.value.trim()) {
      return problem;
    }
    try {
      JSON.parse(input.value);
    } catch (error) {
      throw new Refusal(`the facts are not valid JSON: ${/** @type {Error} */ (error).message}`, "/facts");
    }
    return `${problem.slice(0, -1)},"facts":${input.value}}`;
  }

  /** @param {object[] | undefined} facts */
  function set(facts) {
    input.value = facts ? JSON.stringify(facts) : "";
    element.hidden &&= !facts;
  }

  return { element, input, offer, addTo, set };
}
