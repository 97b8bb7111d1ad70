// A decision's answer, and its proof with the checker's word and the ways to keep it.

/** @import { Source } from "./api.js" */
/** @import { Digest } from "./types.js" */

import { json, ofPack, Refusal } from "./api.js";
import { button, card, fill, html } from "./dom.js";
import { errorSlot } from "./errors.js";
import { stepList } from "./steps.js";
import { capitalize, count } from "./words.js";

const MOST_NAMED = 40;

/** @type {Record<string, string>} */
const SIGNS = { certified: "✓", traced: "≈", unchecked: "?", rejected: "✗" };

/**
 * Makes the two parts of the page that every decision fills.
 * @param {(problem: string) => boolean} [isInForm] whether the page's form still states this problem
 */
export function decisionParts(isInForm = () => true) {
  const answer = html("div", { class: "answer", "aria-live": "polite" });
  const proof = html("div", { class: "proof" });

  /**
   * @param {Digest} digest
   * @param {Source} source
   */
  function show(digest, source) {
    const first = headline(digest);
    fill(
      answer,
      html("h1", { class: first.length > 110 && "long" }, first),
      digest.lead.slice(1).map((sentence) => html("p", {}, sentence)),
    );
    fill(
      proof,
      card(
        `The proof, in ${count(digest.steps, "step")}`,
        checkersWord(digest),
        html("p", { class: "quiet" }, "Select a step to see what it rests on, and the rule that made it."),
        stepList(digest),
        actions(digest, source, isInForm),
        provenance(digest),
      ),
    );
  }

  /** An earlier problem's answer must not stand beside a problem that has none. */
  function withdraw() {
    fill(answer, html("h1", { class: "quiet" }, "This problem is not decided."));
    fill(proof);
  }

  return { answer, proof, show, withdraw };
}

/** @param {Digest} digest */
function headline({ lead: [first = ""], answer }) {
  const suspects = Object.values(answer.marks ?? {}).filter((mark) => mark !== "genuine").length;
  return suspects > MOST_NAMED ? `Ambiguous: the counterfeit coin is one of ${count(suspects, "coin")}.` : first;
}

/** @param {Digest} digest */
function checkersWord({ check }) {
  return (
    check &&
    html(
      "p",
      { class: `check ${check.status}` },
      html("strong", {}, `${SIGNS[check.status]} ${capitalize(check.status)}`),
      `: ${check.message}.`,
    )
  );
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

/**
 * @param {Digest} digest
 * @param {Source} source
 * @param {(problem: string) => boolean} isInForm
 */
function actions(digest, source, isInForm) {
  const error = errorSlot();
  const status = html("p", { role: "status" });
  // One key for this decision, so that a second press or a retry adds no second record.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");

  /** @param {string} problem */
  async function record(problem) {
    if (!isInForm(problem)) {
      throw new Refusal("nothing was recorded: the form has changed since this was decided; decide it first");
    }
    const made = await json(ofPack(digest.pack, "decisions"), { body: problem, key });
    fill(
      status,
      made.rules.hash === digest.rules.hash
        ? "Recorded. "
        : "Recorded, but under rules that have changed since this trial. ",
      html("a", { href: `#/decisions/${made.id}` }, "Open it in the log"),
    );
  }

  /** @param {"json" | "html"} format */
  async function save(format) {
    const address = URL.createObjectURL(await (await source.file(format)).blob());
    html("a", { href: address, download: `${digest.pack}-decision.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }

  const attempt = (/** @type {() => Promise<void>} */ work) => () => work().then(error.clear, error.show);
  const { problem } = source;
  return [
    html(
      "div",
      { class: "row actions" },
      problem !== undefined &&
        button(
          "Record",
          attempt(() => record(problem)),
          { class: "primary", title: "Write this decision to the log" },
        ),
      button(
        "Save as JSON",
        attempt(() => save("json")),
      ),
      button(
        "Save as HTML",
        attempt(() => save("html")),
      ),
    ),
    status,
    error.element,
  ];
}
