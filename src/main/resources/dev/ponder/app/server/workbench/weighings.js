// The list of a coin problem's weighings.

/** @import { Weighing } from "./types.js" */

import { RESULTS } from "./balance.js";
import { button, html } from "./dom.js";
import { count, names } from "./words.js";

const MOST_LISTED = 40;

/**
 * @param {Weighing[]} weighings
 * @param {object} options
 * @param {number} options.shown the number of the one on the balance, from 1
 * @param {number[]} options.conflict
 * @param {(number: number) => unknown} options.onshow
 * @param {((weighing: Weighing) => unknown) | undefined} options.onremove
 */
export function weighingList(weighings, { shown, conflict, onshow, onremove }) {
  const listed = weighings
    .map((weighing, i) => ({ ...weighing, weighing, number: i + 1 }))
    .filter(({ number }) => number > weighings.length - MOST_LISTED || conflict.slice(0, MOST_LISTED).includes(number));
  const rows = listed.map(({ weighing, left, right, result, number }) =>
    html(
      "li",
      { class: conflict.includes(number) && "conflict" },
      html(
        "button",
        {
          type: "button",
          class: "weighing",
          "data-key": `weighing ${number}`,
          "aria-pressed": number === shown,
          onclick: () => onshow(number),
        },
        html("span", { class: "id" }, number),
        html(
          "span",
          { class: "says" },
          html("bdi", {}, names(left)),
          html("b", { "aria-hidden": true }, ` ${RESULTS[result].sign} `),
          html("span", { class: "unseen" }, " against "),
          html("bdi", {}, names(right)),
        ),
        html("small", {}, conflict.includes(number) && html("strong", {}, "⚠ in conflict: "), RESULTS[result].words),
      ),
      onremove &&
        button("✕", () => onremove(weighing), {
          class: "remove",
          "data-key": `remove ${number}`,
          "aria-label": `Remove weighing ${number}`,
        }),
    ),
  );
  return [
    listed.length < weighings.length &&
      html("p", { class: "quiet" }, `${count(weighings.length - listed.length, "earlier weighing")} are not listed.`),
    html("ol", { class: "weighings" }, rows),
  ];
}
