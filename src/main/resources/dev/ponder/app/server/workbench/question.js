// Asks a decision why, or why not.

/** @import { Decided } from "./api.js" */

import { button, card, field, fill, html, prevented } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { stepList } from "./steps.js";

/** @param {() => void} onclose */
export function questionPanel(onclose) {
  const element = html("div", { class: "question", "aria-live": "polite" });
  const run = newest(element);

  /**
   * @param {Decided} decided
   * @param {string} coin
   * @param {string} when ends the heading
   * @param {string} [weight] asks why not, at that weight
   */
  function ask(decided, coin, when, weight) {
    const choice = (/** @type {string} */ label, /** @type {string | undefined} */ other) =>
      button(label, () => ask(decided, coin, when, other), { "aria-pressed": other === weight });
    const show = (/** @type {import("./dom.js").Child[]} */ ...reply) => {
      const heading = html("h3", {}, "About ", html("bdi", {}, coin), when);
      const choices = [choice("Why?", undefined), choice("Why not light?", "light"), choice("Why not heavy?", "heavy")];
      const closer = button("Close", () => {
        close();
        onclose();
      });
      fill(element, card("A question", heading, html("div", { class: "row" }, choices, closer), reply));
      element.scrollIntoView({ block: "nearest" });
    };
    return run(
      () => decided.source.digest(weight ? { "why-not": `${coin}:${weight}` } : { why: coin }),
      (digest) => show(...digest.lead.map((sentence) => html("p", { class: "reply" }, sentence)), stepList(digest)),
      (failure) => show(errorText(failure)),
    );
  }

  /** As a turn of its own, so that a reply still on its way is not shown. */
  function close() {
    run(async () => {});
    fill(element);
  }

  return { element, ask, close };
}

/**
 * For coins that are too many to click.
 * @param {(coin: string) => unknown} ask
 */
export function askByName(ask) {
  const input = html("input", { name: "coin", required: true });
  const onsubmit = prevented(() => ask(input.value));
  return html("form", { class: "row", onsubmit }, field("A coin's name", input), html("button", {}, "Ask why"));
}
