// The ways to keep a decision: in the log, or as a file.

/** @import { Decided } from "./api.js" */

import { recordAddress } from "./addresses.js";
import { json, ofPack } from "./api.js";
import { button, download, fill, html } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { catchUp, may } from "./live.js";
import { Refusal } from "./refusal.js";

const SALT = "record-salt";

/**
 * Returns the same key for the same decision for as long as the tab is open, so that it is recorded once. Should two
 * problems ever share a key, the service refuses the second.
 * @param {string} decision
 */
function keyFor(decision) {
  const salt = sessionStorage.getItem(SALT) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(SALT, salt);
  // The browser's own hashes are not there over plain HTTP.
  const hash = (/** @type {number} */ prime) =>
    new TextEncoder().encode(decision).reduce((sum, byte) => Math.imul(sum ^ byte, prime) >>> 0, decision.length);
  return `${salt}-${hash(0x01000193)}-${hash(0x5bd1e995)}`;
}

/**
 * @param {() => Promise<Decided | undefined>} current gives the decision of what the page shows
 * @param {HTMLInputElement} [subject] says whom a record is about; without it, nothing can be recorded
 */
export function keepingBar(current, subject) {
  const status = html("div", { class: "said", role: "status" });

  const run = newest(status);

  /** @param {string} undone says what is not done if there is none */
  async function required(undone) {
    const decided = await current();
    if (!decided) {
      throw new Refusal(`nothing was ${undone}: the problem is not decided`);
    }
    return decided;
  }

  async function record() {
    const about = subject?.value.trim();
    const shown = await required("recorded");
    await catchUp();
    if (shown !== (await current())) {
      throw new Refusal("nothing was recorded: the rules or the problem have just changed");
    }
    const { pack, rules, problem } = shown.digest;

    const body = JSON.stringify(problem);
    const headers = {
      "Idempotency-Key": keyFor(JSON.stringify([pack, rules, about, body])),
      // A header is bytes.
      ...(about && { "Ponder-Subject": String.fromCharCode(...new TextEncoder().encode(about)) }),
    };
    const made = await json(ofPack(pack, "decisions"), { body, headers });
    return [
      made.rules.hash === rules.hash ? "Recorded. " : "Recorded, but under rules that have just changed. ",
      may("read") && html("a", { href: recordAddress(made.id) }, "Open it in the log"),
    ];
  }

  /** @param {"json" | "html"} format */
  async function save(format) {
    const { digest, source } = await required("saved");
    download(`${digest.pack}-decision.${format}`, await source.file(format));
    return [];
  }

  /** @param {() => Promise<import("./dom.js").Child[]>} work */
  const attempt = (work) => () =>
    run(
      work,
      (said) => fill(status, said),
      (failure) => fill(status, errorText(failure)),
    );
  const element = html(
    "div",
    { class: "keeping" },
    html(
      "div",
      { class: "row actions" },
      subject,
      subject && button("Record", attempt(record), { class: "primary", title: "Write this decision to the log" }),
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
  );
  return { element, clear: () => fill(status) };
}
