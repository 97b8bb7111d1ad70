// Asks why something did not come about. The question stays, and is put to each new decision.

/** @import { Decided } from "./api.js" */
/** @import { Digest, Pack } from "./types.js" */

import { button, card, field, fill, html, prevented } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { findPack } from "./live.js";
import { whyNotReply } from "./why-not-reply.js";

const STATE = "state:";

/**
 * @param {Pack} pack
 * @param {Digest} digest
 * @returns {[group: string, choices: [value: string, label: string][]][]}
 */
function subjectsOf({ facts, rules, custom }, { answer }) {
  const types = (/** @type {typeof facts} */ some) =>
    some.map(({ type }) => /** @type {[string, string]} */ ([type, type]));
  const own = rules.filter((rule) => custom.includes(rule.file) && !rule.bookkeeping);
  const searched = ["solved", "impossible", "explored"].includes(answer.status);
  return [
    ["The search", searched ? [[STATE, "A state"]] : []],
    ["Answers", types(facts.filter((kind) => kind.answer))],
    ["Other facts", types(facts.filter((kind) => !kind.answer && !kind.given && kind.place.includes(":")))],
    ["Rules", own.map(({ name, sheet, line }) => [`rule:${name}`, sheet ? `${name} (${sheet}, row ${line})` : name])],
  ];
}

/** @param {(problem: unknown) => void} [open] takes up a changed problem */
export function whyNotPanel(open) {
  /** @type {HTMLSelectElement} */
  const subject = html("select", { name: "why-not", onchange: () => choose(subject.value) });
  const fields = html("input", { name: "why-not-fields", autocomplete: "off", spellcheck: "false" });
  const shortcuts = html("div", { class: "row shortcuts" });
  const reply = html("div", { "aria-live": "polite" });
  const onsubmit = prevented(() => ask().then(reveal));
  const form = html(
    "form",
    { class: "row", onsubmit },
    field("A type or a rule", subject),
    field("With the values (optional)", fields),
    html("button", {}, "Ask"),
  );
  const element = html("div", { class: "why-not", hidden: true }, card("Why not", shortcuts, form, reply));
  const run = newest(reply);
  /** @type {Decided | undefined} */
  let decided;

  /** @param {string} value */
  function choose(value) {
    subject.value = value;
    fields.value = "";
    ask().then(reveal);
  }

  function reveal() {
    reply.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  function question() {
    const values = fields.value.trim();
    return subject.value === STATE ? values : values && subject.value ? `${subject.value}(${values})` : subject.value;
  }

  function ask() {
    const about = decided;
    const kind = about && findPack(about.digest.pack)?.facts.find(({ type }) => type === subject.value);
    const last = kind?.fields.at(-1)?.name;
    const start = about?.digest.answer.moves?.[0]?.amounts;
    fields.disabled = !subject.value || subject.value.startsWith("rule:");
    fields.placeholder = last ? `${last}: …` : subject.value === STATE ? (start?.join(",") ?? "field: …") : "";
    const wanted = question();
    fill(reply);
    return run(
      async () => (about && wanted ? whyNotReply(await about.source.digest({ "why-not": wanted }), open) : []),
      (told) => fill(reply, told),
      (failure) => fill(reply, errorText(failure)),
    );
  }

  /** @param {Decided | undefined} next */
  function show(next) {
    const pack = next && findPack(next.digest.pack);
    const groups = next && pack ? subjectsOf(pack, next.digest).filter(([, choices]) => choices.length > 0) : [];
    const askable = pack?.hash === next?.digest.rules.hash;
    decided = askable ? next : undefined;
    element.hidden = groups.length === 0;
    form.hidden = !askable;
    if (next && pack) {
      const chosen = subject.value;
      const option = (/** @type {[string, string]} */ [value, label]) =>
        html("option", { value, selected: value === chosen }, label);
      const lacking = pack.facts.filter(
        ({ type, answer }) => answer && !next.digest.answer.facts?.some((fact) => fact.type === type),
      );
      fill(
        subject,
        option(["", "Choose…"]),
        groups.map(([label, choices]) => html("optgroup", { label }, choices.map(option))),
      );
      fill(
        shortcuts,
        askable
          ? lacking.map(({ type }) => button(`Why no ${type}?`, () => choose(type)))
          : html(
              "p",
              { class: "quiet" },
              "This takes another run of the rules that decided it, and they are no longer live.",
            ),
      );
    }
    ask();
  }

  return { element, show };
}
