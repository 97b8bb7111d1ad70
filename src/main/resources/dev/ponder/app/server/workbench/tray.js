// All the coins, each with its mark.

/** @import { Answer, Mark, Pans } from "./types.js" */

import { html } from "./dom.js";
import { labelsFor } from "./labels.js";
import { number } from "./words.js";

export const MOST_IN_TRAY = 130;

/** @type {Record<Mark, { sign: string, word: string, meaning: string }>} */
const MARKS = {
  genuine: { sign: "✓", word: "genuine", meaning: "genuine" },
  light: { sign: "↑", word: "light?", meaning: "genuine or light" },
  heavy: { sign: "↓", word: "heavy?", meaning: "genuine or heavy" },
  unknown: { sign: "↕", word: "either?", meaning: "genuine, light or heavy" },
  suspect: { sign: "?", word: "suspect", meaning: "genuine or false" },
  false: { sign: "✗", word: "false", meaning: "false" },
};

/**
 * @param {Answer | undefined} answer
 * @returns {(coin: string) => Mark | undefined}
 */
export function marksOf(answer) {
  const marks = answer?.marks ?? {};
  return (coin) => (Object.hasOwn(marks, coin) ? marks[coin] : undefined);
}

/**
 * @param {string[]} coins
 * @param {Answer | undefined} answer
 * @param {{ placed?: Pans | undefined, asked?: string | undefined }} state
 */
export function tray(coins, answer, { placed, asked }) {
  const markOf = marksOf(answer);
  if (coins.length > MOST_IN_TRAY) {
    return summary(coins, markOf);
  }
  const labelOf = labelsFor(coins, 14);
  return html(
    "div",
    { class: "tray", role: "group", "aria-label": "The coins" },
    coins.map((coin) => {
      const mark = markOf(coin);
      const found = answer?.coin === coin || mark === "false";
      const side = placed?.left.includes(coin) ? "left" : placed?.right.includes(coin) ? "right" : undefined;
      const { sign = "", word = "no mark", meaning = "no mark" } = mark ? MARKS[mark] : {};
      const verdict = found ? `false${mark === "light" || mark === "heavy" ? `, ${mark}` : ""}` : meaning;
      return html(
        "button",
        {
          type: "button",
          class: ["coin", mark, found && "found", side && "placed"].filter(Boolean).join(" "),
          "data-coin": coin,
          "data-key": `coin ${coin}`,
          title: `${coin}: ${verdict}`,
          "aria-current": coin === asked,
        },
        html("bdi", { class: "face" }, labelOf(coin)),
        labelOf(coin) !== coin && html("span", { class: "unseen" }, coin),
        html("small", {}, side ? `on ${side}` : `${sign} ${found ? "false" : word}`),
      );
    }),
  );
}

/**
 * @param {string[]} coins
 * @param {ReturnType<typeof marksOf>} markOf
 */
function summary(coins, markOf) {
  return html(
    "div",
    { class: "tally" },
    html("p", { class: "quiet" }, `${number(coins.length)} coins are too many to lay out.`),
    Object.entries(MARKS).map(([mark, { sign, meaning }]) => {
      const marked = coins.filter((coin) => markOf(coin) === mark).length;
      return marked > 0 && html("p", {}, html("strong", {}, `${sign} ${number(marked)}`), ` ${meaning}`);
    }),
  );
}
