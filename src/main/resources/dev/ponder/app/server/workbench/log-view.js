// Past decisions. The filters and the page are in the address, so Back and a shared link both work.

/** @import { Heading, Packs } from "./types.js" */

import { json } from "./api.js";
import { field, html, prevented, select } from "./dom.js";
import { errorSlot } from "./errors.js";
import { number, time } from "./words.js";

const PAGE = "20";
const STATUSES = ["identified", "ambiguous", "contradiction", "solved", "impossible", "explored", "concluded"];

/** @param {Record<string, string>} query */
function address(query) {
  return `#/log?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
}

/**
 * @param {URLSearchParams} query
 * @param {Packs} packs
 */
export async function logView(query, { packs }) {
  const get = (/** @type {string} */ name) => query.get(name) ?? "";
  const filters = { pack: get("pack"), status: get("status"), rule: get("rule"), since: get("since") };
  const anyOf = (/** @type {"pack" | "status"} */ name, /** @type {string[]} */ known) =>
    select(
      name,
      [...new Set(["", ...known, filters[name]])].map((value) => [value, value || "any"]),
      filters[name],
    );
  const rules = new Set(
    packs.flatMap((pack) => pack.rules.filter((rule) => !rule.bookkeeping).map((rule) => rule.name)),
  );
  const onsubmit = prevented(() => {
    const wanted = address(Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])));
    if (wanted === location.hash) {
      dispatchEvent(new HashChangeEvent("hashchange"));
    }
    location.hash = wanted;
  });
  const form = html(
    "form",
    { class: "row filters", onsubmit },
    field(
      "Pack",
      anyOf(
        "pack",
        packs.map(({ pack }) => pack),
      ),
    ),
    field("Status", anyOf("status", STATUSES)),
    field("Used the rule", html("input", { name: "rule", list: "rules", value: filters.rule, placeholder: "any" })),
    field(
      "Since (UTC)",
      html("input", { name: "since", type: /^(.{10})?$/.test(filters.since) ? "date" : "text", value: filters.since }),
    ),
    html("button", { class: "primary" }, "Filter"),
    html(
      "datalist",
      { id: "rules" },
      [...rules].map((value) => html("option", { value })),
    ),
  );
  const error = errorSlot();
  /** @type {{ decisions: Heading[], next: string | null } | undefined} */
  const page = await json("decisions", { query: { ...filters, cursor: get("cursor"), limit: PAGE } }).catch(
    (failure) => void error.show(failure),
  );
  const nothing =
    Object.values(filters).some(Boolean) || get("cursor")
      ? "No decision matches."
      : "The log is empty. Press Record under a proof to add to it.";
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, "The decision log"),
    form,
    error.element,
    page &&
      (page.decisions.length > 0
        ? html("ol", { class: "card records" }, page.decisions.map(entry))
        : html("p", { class: "card quiet" }, nothing)),
    html(
      "nav",
      { class: "row pages", "aria-label": "Pages" },
      get("cursor") && html("a", { href: address(filters) }, "← Newest"),
      page?.next && html("a", { href: address({ ...filters, cursor: page.next }) }, "Older →"),
    ),
  );
}

/** @param {Heading} record */
function entry(record) {
  return html(
    "li",
    {},
    html("span", { class: "id" }, number(record.number)),
    html("a", { href: `#/decisions/${encodeURIComponent(record.id)}`, title: record.headline }, record.headline),
    html("small", {}, `${record.pack} · ${record.answer.status}`),
    html("time", { datetime: record.time }, time(record.time)),
  );
}
