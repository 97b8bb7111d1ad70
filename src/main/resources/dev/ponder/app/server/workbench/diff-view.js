// Two decisions side by side, with what differs: two records, or one and what today's rules make of its problem.

/** @import { Child } from "./dom.js" */
/** @import { Answer, Diff, Difference } from "./types.js" */

import { rulesAddress } from "./addresses.js";
import { answerTables } from "./answer.js";
import { json, logged, ofRecord } from "./api.js";
import { card, html, table } from "./dom.js";
import { errorText } from "./errors.js";
import { valueAt } from "./exact-json.js";
import { headingOf, stamp } from "./records.js";
import { isSheet, textIn } from "./sheet.js";
import { inWords, placeIn, problemTables } from "./values.js";
import { shortHash } from "./words.js";

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {Child} origin
 * @property {string} pack
 * @property {string} headline
 * @property {{ hash: string }} rules
 * @property {unknown} problem
 * @property {Answer} answer
 */

/**
 * @param {string} id
 * @returns {Promise<Side>}
 */
async function sideOf(id) {
  const [record, { digest }] = await Promise.all([headingOf(id), logged(id)]);
  return { ...digest, name: `Record ${record.number}`, origin: stamp(record) };
}

/** @param {Side} side */
function column({ name, origin, pack, headline, rules, problem, answer }) {
  return card(
    name,
    html("h3", {}, headline),
    origin,
    html(
      "p",
      { class: "quiet" },
      "Under the rules ",
      html("a", { href: rulesAddress(pack, rules.hash) }, shortHash(rules.hash)),
      ".",
    ),
    answerTables(answer),
    html("h3", {}, "The problem"),
    problemTables(problem),
  );
}

/**
 * Names the fields as the form does, where the service has pointers.
 * @param {Diff} diff
 * @param {Side} one
 * @param {Side} [other]
 */
function causeOf({ cause }, one, other = one) {
  const longestFirst = cause.fields.filter(Boolean).toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((text, pointer) => {
    const problem = valueAt(other.problem, pointer) === undefined ? one.problem : other.problem;
    return text.replace(pointer, () => placeIn(problem, pointer));
  }, cause.text);
}

/**
 * @param {Diff} diff
 * @param {Side} one
 * @param {Side} other
 */
function differences({ problem, answer, rules, cause }, one, other) {
  const changes = (/** @type {"problem" | "answer"} */ part, /** @type {Difference[]} */ all) =>
    all.length === 0
      ? html("p", { class: "quiet" }, `The ${part} is the same.`)
      : table(`The ${part}`, ["Where", one.name, other.name], all, ({ pointer, before, after }) => [
          [
            placeIn(valueAt(other[part], pointer) === undefined ? one[part] : other[part], pointer),
            part === "problem" && cause.fields.includes(pointer) && html("span", { class: "badge" }, "the cause"),
          ],
          inWords(before),
          html("b", {}, inWords(after)),
        ]);
  return card(
    "What differs",
    changes("answer", answer),
    changes("problem", problem),
    rules.length === 0
      ? html("p", { class: "quiet" }, "The text of the rules is the same.")
      : table("The rules", ["Where", "Change", "Text"], rules, ({ file, line, change, text }) => [
          `${file}${isSheet(file) ? ", row " : ":"}${line}`,
          html("span", { class: change }, change),
          html("code", {}, isSheet(file) && text.startsWith("[") ? JSON.parse(text).map(textIn).join(" | ") : text),
        ]),
  );
}

/**
 * @param {string} id
 * @param {string} [otherId]
 */
export async function diffView(id, otherId) {
  const one = await sideOf(id);
  const second = otherId ? await sideOf(otherId) : undefined;
  const route = `${ofRecord(id)}/${otherId ? `diff/${encodeURIComponent(otherId)}` : "replay"}`;
  /** @type {Diff | HTMLElement} */
  const diff = await json(route).catch(errorText);
  const title = second ? `${one.name} and ${second.name.toLowerCase()}` : `${one.name}, under today's rules`;
  const trial = html("p", { class: "quiet" }, "A trial, which is not recorded.");
  const failed = diff instanceof HTMLElement;
  const other = second ?? (!failed && diff.today ? { ...one, ...diff.today, name: "Today", origin: trial } : undefined);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, title),
    failed
      ? [!second && html("p", {}, "Today's rules give no answer to this problem."), diff]
      : html("p", { class: "cause" }, causeOf(diff, one, other)),
    !failed && other && differences(diff, one, other),
    html("div", { class: "pair" }, column(one), other && column(other)),
  );
}
