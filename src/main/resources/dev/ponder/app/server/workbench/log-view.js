// The log's records, a page at a time. Any two decisions can be picked to be compared.

/** @import { Heading } from "./types.js" */

import { diffAddress, logAddress, recordAddress } from "./addresses.js";
import { json } from "./api.js";
import { button, fill, html } from "./dom.js";
import { errorText } from "./errors.js";
import { filterForm, filtersIn, logPage } from "./log-filters.js";
import { isDecision, statusBadge, subjectsOf, titleOf } from "./records.js";
import { number, time } from "./words.js";

const PAGE = "20";

/** They stay picked from page to page. @type {Heading[]} */
let picked = [];

/** @param {URLSearchParams} query */
export async function logView(query) {
  const filters = filtersIn(query);
  const cursor = query.get("cursor") ?? "";
  const listing = await json("decisions", { query: { ...filters, cursor, limit: PAGE, include: "all" } }).then(
    (page) => listingOf(page, filters, cursor),
    errorText,
  );
  return logPage("", filters, filterForm("", filters), listing);
}

/**
 * @param {{ decisions: Heading[], next: string | null, previous: string | null }} page
 * @param {Record<string, string>} filters
 * @param {string} cursor
 */
function listingOf({ decisions, next, previous }, filters, cursor) {
  const state = html("span", { class: "quiet", role: "status" });
  const compare = button("Compare", () => {
    const [one, other] = picked.toSorted((a, b) => a.number - b.number);
    if (one && other) {
      location.hash = diffAddress(one.id, other.id);
    }
  });
  const list = html(
    "ol",
    { class: "records" },
    decisions.map((record) => entry(record, pick)),
  );

  /** @param {Heading} [record] */
  function pick(record) {
    const others = picked.filter(({ id }) => id !== record?.id);
    picked = record && others.length === picked.length ? [...others.slice(-1), record] : others;
    for (const box of list.querySelectorAll("input")) {
      box.checked = picked.some(({ id }) => id === box.value);
    }
    compare.setAttribute("aria-disabled", String(picked.length < 2));
    fill(
      state,
      picked.length === 0 ? "Tick two records." : `Ticked: ${picked.map((each) => each.number).join(" and ")}.`,
    );
  }

  const turn = (/** @type {string} */ label, /** @type {string | null} */ to) =>
    to === null
      ? html("span", { class: "quiet" }, label)
      : html("a", { href: logAddress({ ...filters, cursor: to }), "data-key": label }, label);
  const headings = ["", "No.", "Outcome", "Subject", "Caller", "Time"].map((heading) => html("span", {}, heading));
  const nothing =
    Object.keys(filters).length > 0 || cursor
      ? "No record matches. A name must be whole, and in its own letter case."
      : "The log is empty. Press Record over an answer to add to it.";
  pick();
  return html(
    "div",
    {},
    html(
      "div",
      { class: "row over-records" },
      html("div", { class: "row" }, compare, state),
      html(
        "nav",
        { class: "row pages", "aria-label": "Pages" },
        turn("Newest", previous && ""),
        turn("← Newer", previous),
        turn("Older →", next),
      ),
    ),
    decisions.length > 0
      ? html("div", { class: "card" }, html("div", { class: "record-headings", "aria-hidden": true }, headings), list)
      : html("p", { class: "card quiet" }, nothing),
  );
}

/**
 * @param {Heading} record
 * @param {(record: Heading) => void} pick
 */
function entry(record, pick) {
  const labelled = (/** @type {string} */ name, /** @type {string | null} */ value) =>
    html(
      "span",
      { class: name.toLowerCase() },
      value && [html("span", { class: "label" }, `${name}: `), html("bdi", {}, value)],
    );
  return html(
    "li",
    {},
    isDecision(record)
      ? html("input", {
          type: "checkbox",
          value: record.id,
          "aria-label": `Compare record ${record.number}`,
          onchange: () => pick(record),
        })
      : html("span"),
    html("span", { class: "id" }, number(record.number)),
    html(
      "span",
      { class: "told" },
      html("a", { href: recordAddress(record.id) }, titleOf(record)),
      html("small", {}, record.pack, statusBadge(record)),
    ),
    labelled("Subject", subjectsOf(record)),
    labelled("Caller", record.caller),
    record.time ? html("time", { datetime: record.time }, time(record.time)) : html("span"),
  );
}
