// The parts of the page that every decision fills: the answer, then why, then why not.

/** @import { Decided } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Digest } from "./types.js" */

import { answerTables, checkersWord, headlineOf } from "./answer.js";
import { button, card, fill, html, scroller } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { partOf } from "./exact-json.js";
import { stepList } from "./steps.js";
import { whyNotPanel } from "./why-not.js";
import { count, time } from "./words.js";

const LONG_SENTENCE = 600;

/** @param {(problem: unknown) => void} [open] takes up a changed problem */
export function decisionParts(open) {
  const answer = html("div", { class: "answer card", "aria-live": "polite" });
  const proof = html("div", { class: "proof" });
  const whyNot = whyNotPanel(open);
  const run = newest(proof);

  /**
   * @param {Decided} decided
   * @param {Child[]} body
   */
  function showWhy({ digest }, ...body) {
    fill(proof, card("Why", body, provenance(digest)));
  }

  /** @param {Decided} decided */
  function showProof(decided) {
    const hint = `The proof has ${count(decided.digest.steps, "step")}. Select one to see what it rests on, and its rule.`;
    // As a turn of its own, so that the reply to an earlier question is not shown.
    run(async () => {});
    showWhy(decided, html("p", { class: "quiet" }, hint), stepList(decided.digest));
  }

  /**
   * @param {Decided} decided
   * @param {number} position of a fact in the answer
   */
  function why(decided, position) {
    const { digest, source } = decided;
    const step = digest.statedBy?.[position];
    const reveal = (/** @type {Child[]} */ ...body) => {
      const back = button("Show the whole proof", () => showProof(decided));
      showWhy(decided, ...body, html("div", { class: "row" }, back));
      proof.scrollIntoView({ block: "nearest" });
    };
    return run(
      () => source.digest({ why: step ? `step:${step}` : (digest.answer.facts?.[position]?.type ?? "") }),
      (part) => reveal(...part.lead.map((sentence) => html("p", { class: "reply" }, sentence)), stepList(part)),
      (failure) => reveal(errorText(failure)),
    );
  }

  /**
   * Returns the headline.
   * @param {Decided} decided
   */
  function show(decided, isExample = false) {
    const { digest } = decided;
    const headline = headlineOf(digest);
    const asOf = partOf(digest.problem, "asOf");
    fill(
      answer,
      html("h1", { class: headline.length > 80 && "long" }, headline),
      isExample && html("p", { class: "quiet" }, "This is the answer to the example."),
      !digest.answer.facts &&
        digest.lead
          .slice(1)
          .map((sentence) =>
            sentence.length > LONG_SENTENCE
              ? html("div", { class: "lead" }, scroller("A long sentence", sentence))
              : html("p", {}, sentence),
          ),
      answerTables(digest.answer, (position) => why(decided, position)),
      typeof asOf === "string" && html("p", { class: "quiet" }, `As of ${time(asOf)}.`),
      checkersWord(digest),
    );
    showProof(decided);
    whyNot.show(decided);
    return headline;
  }

  /**
   * An earlier problem's answer must not stand beside a problem that has none.
   * @param {string} title
   * @param {Child[]} causes
   */
  function withdraw(title, causes) {
    run(async () => {});
    fill(answer, html("h1", { class: "long" }, title), causes);
    fill(proof);
    whyNot.show(undefined);
  }

  return { answer, reasons: html("div", {}, proof, whyNot.element), show, withdraw };
}

/** @param {Digest} digest */
function provenance({ rules }) {
  return html(
    "p",
    { class: "quiet provenance" },
    "Rules ",
    html("code", {}, rules.hash),
    rules.custom.length + rules.off.length === 0 ? ", as shipped." : ".",
    rules.custom.length > 0 && ` Custom: ${rules.custom.join(", ")}.`,
    rules.off.length > 0 && ` Off: ${rules.off.join("; ")}.`,
  );
}
