// One logged decision, as it was made.

/** @import { CoinProblem, Digest, Heading, Packs } from "./types.js" */

import { json, logged } from "./api.js";
import { coinScene } from "./coin-scene.js";
import { button, card, html } from "./dom.js";
import { statesOf } from "./layers.js";
import { decisionParts } from "./proof.js";
import { searchScene } from "./search-scene.js";
import { number, time } from "./words.js";

/**
 * @param {string} id
 * @param {Packs} packs
 * @param {(digest: Digest) => void} vary opens its problem to be changed
 */
export async function decisionView(id, packs, vary) {
  const source = logged(id);
  const digest = await source.digest();
  /** @type {Heading} */
  const record = (await json("decisions", { query: { id } })).decisions[0];
  const live = packs.packs.find(({ pack }) => pack === digest.pack);
  const sameRules = live?.hash === digest.rules.hash;
  const parts = decisionParts();
  parts.show(digest, source);
  parts.answer.append(
    html(
      "div",
      { class: "row stamp" },
      html(
        "p",
        { class: "quiet" },
        `Record ${number(record.number)} of the log, from ${time(record.time)}.`,
        !sameRules && html("strong", {}, " The rules have changed since. Its steps show them as they were."),
      ),
      live && button("Try a variation", () => vary(digest)),
    ),
  );

  const coins = digest.pack === "coins" ? coinScene() : undefined;
  await coins?.show(/** @type {CoinProblem} */ (digest.problem), { digest, source });
  const scene = coins
    ? [
        card(
          "The balance",
          coins.figure,
          coins.coins,
          html("p", { class: "quiet hint" }, "Click a coin to ask why."),
          coins.history,
        ),
      ]
    : searchScene(digest, sameRules ? await statesOf(digest, JSON.stringify(digest.problem)) : undefined);
  return html(
    "div",
    { class: scene.some(Boolean) ? "bench" : "sheet" },
    parts.answer,
    html("div", { class: "scene" }, scene),
    html("div", { class: "side" }, coins?.question, parts.proof),
  );
}
