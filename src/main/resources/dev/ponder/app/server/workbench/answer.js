// A decision's answer, and the checker's word on it.

/** @import { Answer, Digest } from "./types.js" */

import { button, html, scroller, table } from "./dom.js";
import { factTables, namedValues } from "./values.js";
import { capitalize, count, inRanges, names } from "./words.js";

const LONGEST_HEADLINE = 400;

/** @type {Record<string, { sign: string, meaning: string }>} */
const WORDS = {
  certified: {
    sign: "✓",
    meaning: "These rules give this answer by these steps, and a check that does not use the rule engine agrees.",
  },
  traced: {
    sign: "≈",
    meaning:
      "The steps fit together, but they could not be checked against the rules. A careful forgery would pass too.",
  },
  unchecked: { sign: "?", meaning: "A limit stopped the check. That says nothing for or against the answer." },
  rejected: { sign: "✗", meaning: "The check found a fault. Do not rely on this answer." },
};

/** @param {Digest} digest */
export function headlineOf({ headline, answer }) {
  const suspects = Object.values(answer.marks ?? {}).filter((mark) => mark !== "genuine").length;
  return headline.length > LONGEST_HEADLINE && answer.status === "ambiguous"
    ? `Ambiguous: ${count(suspects, "coin")} may still be false.`
    : headline;
}

/**
 * @param {Answer} answer
 * @param {(position: number) => unknown} [why] asks about one of its facts
 */
export function answerTables({ facts = [], globals = {}, candidates = [], next }, why) {
  const asker = (/** @type {number} */ position) =>
    button("Why?", () => why?.(position), {
      class: "chip",
      "data-key": `why ${position}`,
      "aria-label": `Why? ${facts[position]?.type}, fact ${position + 1}`,
    });
  return [
    ...factTables(facts, why && asker),
    ...namedValues(globals),
    next && html("div", { class: "advice" }, pan("Left pan", next.left), pan("Right pan", next.right)),
    candidates.length > 1 &&
      candidates[0]?.coins &&
      table("What still fits", ["False coins", "Weight", "Weighings that would be wrong"], candidates, (each) => [
        names(each.coins ?? [], Infinity) || "none",
        each.weight ?? "",
        each.lies?.join(", ") || "none",
      ]),
  ];
}

/**
 * @param {string} label
 * @param {string[]} coins
 */
function pan(label, coins) {
  const items = inRanges(coins).map((name) => html("li", {}, html("bdi", {}, name)));
  return scroller(label, html("b", {}, `${label}: ${count(coins.length, "coin")}`), html("ol", {}, items));
}

/** @param {Digest} digest */
export function checkersWord({ check }) {
  return (
    check &&
    html(
      "div",
      { class: `check ${check.status}` },
      html(
        "p",
        {},
        html("strong", {}, `${WORDS[check.status]?.sign} ${capitalize(check.status)}.`),
        ` ${WORDS[check.status]?.meaning}`,
      ),
      html("p", { class: "quiet" }, `${capitalize(check.message)}.`),
    )
  );
}
