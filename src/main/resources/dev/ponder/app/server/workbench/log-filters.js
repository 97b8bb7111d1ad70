// The log's filters, and the tabs that share them. They are in the address, so Back and a shared link both work.

import { logAddress } from "./addresses.js";
import { field, html, prevented, select } from "./dom.js";
import { live } from "./live.js";
import { shortHash } from "./words.js";

const NAMES = ["subject", "caller", "pack", "status", "concluded", "fired", "rules", "since", "until"];
const STATUSES = "concluded solved impossible explored identified ambiguous contradiction failed erased erasure";

/**
 * @param {URLSearchParams} query
 * @returns {Record<string, string>}
 */
export function filtersIn(query) {
  return Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? ""]).filter(([, value]) => value));
}

/**
 * @param {string} current
 * @param {Record<string, string>} filters
 * @param {...import("./dom.js").Child} body
 */
export function logPage(current, filters, ...body) {
  const tab = (/** @type {string} */ part, /** @type {string} */ label) =>
    html("a", { href: logAddress(filters, part), "aria-current": part === current, "data-key": `tab ${part}` }, label);
  const tabs = [tab("", "Records"), tab("report", "Report"), tab("rule-sets", "Rule sets")];
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, "The decision log"),
    html("nav", { class: "tabs", "aria-label": "The log" }, tabs),
    ...body,
  );
}

/**
 * @param {string} part
 * @param {Record<string, string>} filters
 */
export function filterForm(part, filters) {
  const { packs } = live();
  /**
   * @param {string} name
   * @param {[string, string][]} known
   */
  const anyOf = (name, known, chosen = filters[name] ?? "") =>
    select(
      { name, "data-key": name },
      [...new Map([["", "any"], ...(chosen ? [same(chosen)] : []), ...known])],
      chosen,
    );
  /**
   * @param {string} name
   * @param {string[]} suggested
   */
  const text = (name, suggested = []) =>
    html(
      "span",
      {},
      html("input", {
        name,
        "data-key": name,
        value: filters[name],
        list: `${name}-list`,
        placeholder: "any",
        autocomplete: "off",
      }),
      html(
        "datalist",
        { id: `${name}-list` },
        [...new Set(suggested)].map((value) => html("option", { value })),
      ),
    );
  const day = (/** @type {string} */ name) =>
    html("input", {
      name,
      "data-key": name,
      type: /^(\d{4}-\d\d-\d\d)?$/.test(filters[name] ?? "") ? "date" : "text",
      value: filters[name],
    });
  const onsubmit = prevented(() => {
    const typed = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const wanted = logAddress(Object.fromEntries(typed), part);
    if (wanted === location.hash) {
      dispatchEvent(new HashChangeEvent("hashchange"));
    }
    location.hash = wanted;
  });
  const rules = packs.flatMap((pack) => pack.rules.filter((rule) => !rule.bookkeeping).map((rule) => rule.name));
  const answers = packs.flatMap((pack) => pack.facts.filter((kind) => kind.answer).map((kind) => kind.type));
  /** @type {[string, string][]} */
  const ruleSets = packs.map(({ pack, hash }) => [hash, `${pack}, as it is now`]);
  const form = html(
    "form",
    { class: "filters", onsubmit },
    field("Subject", text("subject")),
    field("Caller", text("caller")),
    field(
      "Pack",
      anyOf(
        "pack",
        packs.map(({ pack }) => same(pack)),
      ),
    ),
    field("Status", anyOf("status", STATUSES.split(" ").map(same))),
    field("Concluded", text("concluded", answers)),
    field("A rule that fired", text("fired", rules)),
    field(
      "Rule set",
      anyOf("rules", [
        ...(filters.rules ? [/** @type {[string, string]} */ ([filters.rules, shortHash(filters.rules)])] : []),
        ...ruleSets,
      ]),
    ),
    field("From (UTC)", day("since")),
    field("Before (UTC)", day("until")),
    html(
      "div",
      { class: "row" },
      html("button", { class: "primary", "data-key": "filter" }, "Filter"),
      html("a", { href: logAddress({}, part) }, "Clear"),
    ),
  );
  return form;
}

/**
 * @param {string} value
 * @returns {[string, string]}
 */
function same(value) {
  return [value, value];
}
