// One record of the log: a decision as it was made, a failed attempt, an erasure, or what is left after one.

/** @import { CoinProblem, Heading } from "./types.js" */

import { diffAddress, logAddress } from "./addresses.js";
import { json, logged, ofRecord } from "./api.js";
import { homeOf, vary } from "./benches.js";
import { coinScene } from "./coin-scene.js";
import { button, card, columns, fill, html } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { partOf } from "./exact-json.js";
import { keepingBar } from "./keeping.js";
import { findPack, may } from "./live.js";
import { decisionParts } from "./proof.js";
import { headingOf, isDecision, stamp, statusBadge, titleOf } from "./records.js";
import { Refusal } from "./refusal.js";
import { searchScene } from "./search-scene.js";
import { namedValues, problemTables } from "./values.js";
import { capitalize, count } from "./words.js";

/**
 * Returns the card that says which record this is, and what opens a problem of it to be changed.
 * @param {Heading} record
 * @param {unknown} problem
 */
function recordCard(record, problem) {
  const live = findPack(record.pack);
  const varies = live !== undefined && problem !== undefined && may("decide");
  const said = html(
    "div",
    { class: "said", role: "status" },
    varies &&
      `A variation replaces what is on the ${capitalize(homeOf(record.pack))} page. Undo there brings that back.`,
  );
  const run = newest(said);
  const open = (/** @type {unknown} */ wanted, what = `record ${record.number}'s problem`) =>
    run(
      () => vary(record.pack, wanted, what),
      undefined,
      (failure) =>
        fill(
          said,
          errorText(failure instanceof TypeError ? new Refusal("the form cannot show this problem") : failure),
        ),
    );
  const element = card(
    "The record",
    stamp(record),
    live?.hash !== record.rules?.hash &&
      html(
        "p",
        {},
        html("strong", {}, "The rules have changed since."),
        isDecision(record) && " Its steps show them as they were.",
      ),
    html(
      "div",
      { class: "row" },
      varies && button("Try a variation", () => open(problem)),
      live &&
        isDecision(record) &&
        html("a", { class: "button", href: diffAddress(record.id) }, "Decide this again under today's rules"),
    ),
    said,
  );
  const openChanged = (/** @type {unknown} */ changed) =>
    void open(changed, `record ${record.number}'s problem, with the change`);
  return { element, openChanged: varies ? openChanged : undefined };
}

/** @param {string} id */
export async function decisionView(id) {
  const record = await headingOf(id);
  if (!isDecision(record)) {
    return otherRecord(record);
  }
  const decided = await logged(id);
  const { digest } = decided;
  const about = recordCard(record, digest.problem);
  const parts = decisionParts(about.openChanged);
  parts.show(decided);

  const coins = partOf(digest.problem, "weighings") ? coinScene() : undefined;
  const problem = /** @type {CoinProblem} */ (digest.problem);
  const { coins: _coins, weighings, ...rest } = problem;
  coins?.list.draw(weighings);
  await coins?.show(problem, decided);
  const hint = html("p", { class: "quiet hint" }, "Click a coin to ask why.");
  const scene = coins
    ? card("The balance", coins.figure, coins.coins, hint, coins.list.element)
    : await searchScene(digest);
  return columns(
    [
      html("div", { class: "work" }, about.element, card("The problem", problemTables(rest))),
      html("div", { class: "scene" }, scene),
    ],
    [
      html("div", { class: "outcome" }, keepingBar(async () => decided).element, parts.answer),
      html("div", { class: "reasons" }, coins?.question, parts.reasons),
    ],
  );
}

/** @param {Heading} record */
async function otherRecord(record) {
  const { status } = record.answer;
  const kept = status === "erased" ? undefined : await json(ofRecord(record.id));
  const title = status === "failed" ? "This attempt failed, and nothing was decided." : titleOf(record);
  const details = {
    failed: () => [
      errorText(new Refusal(kept.answer.reason)),
      recordCard(record, kept.problem).element,
      kept.problem && card("The problem, as it was sent", problemTables(kept.problem)),
    ],
    erasure: () => [
      stamp(record),
      card(
        count(kept.records.length, "record"),
        namedValues({
          by: kept.by,
          why: kept.why,
          numbers: kept.records.map((/** @type {Heading} */ each) => each.number),
        }),
      ),
    ],
    erased: () => [
      stamp(record),
      html(
        "p",
        {},
        "Only its place in the chain is left. ",
        html("a", { href: logAddress({ status: "erasure" }) }, "The erasures"),
        " say who erased it, and why.",
      ),
    ],
  }[status];
  return html("div", { class: "sheet" }, html("h1", {}, title, statusBadge(record)), details?.());
}
