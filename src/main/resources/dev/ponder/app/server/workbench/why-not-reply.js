// The reply to "why not": the tests that failed, their rules, and what it would take.

/** @import { Blocked, Digest } from "./types.js" */

import { button, html, table } from "./dom.js";
import { keysOf, valueAt, withValueAt } from "./exact-json.js";
import { placeOf, ruleTexts } from "./rule-text.js";
import { stepList } from "./steps.js";
import { inWords, placeIn } from "./values.js";

const MOST_RULES_SHOWN = 12;

/**
 * @param {Digest} digest
 * @param {(problem: unknown) => void} [open]
 */
export function whyNotReply(digest, open) {
  const { lead, blocked = [], wouldTake = [] } = digest;
  const sentences = lead.map((sentence) => html("p", { class: "reply" }, sentence));
  const steps = digest.steps > 0 && stepList(digest);
  if (blocked.length === 0) {
    return wouldTake.length > 0 ? [...sentences.slice(0, -1), changes(digest, open), steps] : [...sentences, steps];
  }
  return [
    sentences[0],
    table(
      "The tests that failed, nearest miss first",
      ["Rule", "Needs", "Found"],
      blocked,
      ({ rule, test, values, cell }) => [
        [rule.name, html("small", {}, placeOf(rule), cell && `, cell ${cell}`)],
        html("code", {}, test),
        Object.entries(values).map(([name, value]) => html("div", {}, `${name} is `, html("b", {}, inWords(value)))),
      ],
    ),
    wouldTake.length > 0
      ? changes(digest, open)
      : html("p", { class: "quiet" }, "No small change was found that brings it about. There may still be one."),
    ...rulesOf(blocked.slice(0, MOST_RULES_SHOWN), digest.rules.hash),
    (sentences.length > 1 || steps) &&
      html("details", {}, html("summary", {}, "The whole account"), sentences.slice(1), steps),
  ];
}

/**
 * A table's rows are marked on one sheet, and any other rule unfolds.
 * @param {Blocked[]} blocked
 * @param {string} hash
 */
function rulesOf(blocked, hash) {
  const textOf = ruleTexts(hash);
  const keyOf = (/** @type {Blocked} */ { rule }) => (rule.sheet ? rule.file : placeOf(rule));
  return [...new Map(blocked.map((each) => [keyOf(each), each.rule]))].map(([key, rule]) => {
    const alike = blocked.filter((each) => keyOf(each) === key);
    const marks = { rows: alike.map((each) => each.rule.line), cells: alike.flatMap((each) => each.cell ?? []) };
    return rule.sheet
      ? textOf(rule, marks)
      : html("details", {}, html("summary", {}, `The rule “${rule.name}”`), textOf(rule));
  });
}

/**
 * @param {Digest} digest
 * @param {(problem: unknown) => void} [open]
 */
function changes({ problem, wouldTake = [], lead }, open) {
  const changed = () =>
    wouldTake.reduce((whole, { pointer, value }) => withValueAt(whole, keysOf(pointer), value), problem);
  const line = (/** @type {{ pointer: string, value: unknown }} */ { pointer, value }) =>
    html(
      "li",
      {},
      `${placeIn(problem, pointer)}: ${inWords(valueAt(problem, pointer))} → `,
      html("b", {}, inWords(value)),
    );
  return html(
    "div",
    { class: "would-take" },
    html(
      "div",
      {},
      html("h3", {}, "What it would take"),
      html("p", {}, lead.at(-1)),
      // A new list of facts is better told by the sentence.
      html("ul", {}, wouldTake.filter(({ pointer }) => pointer !== "/facts").map(line)),
    ),
    open && button("Apply", () => open(changed()), { class: "primary" }),
  );
}
