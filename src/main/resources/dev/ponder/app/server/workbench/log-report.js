// The log's counts, as bars. Each leads to its records.

import { logAddress } from "./addresses.js";
import { json } from "./api.js";
import { card, html } from "./dom.js";
import { errorText } from "./errors.js";
import { live } from "./live.js";
import { filterForm, filtersIn, logPage } from "./log-filters.js";
import { count, number, shortHash } from "./words.js";

const CHARTS = [
  { key: "concluded", filter: "concluded", title: "By what was concluded" },
  { key: "status", filter: "status", title: "By status" },
  { key: "rule", filter: "fired", title: "By rule that fired" },
  { key: "rules", filter: "rules", title: "By rule set" },
];

/** @param {string} hash */
function nameOfRules(hash) {
  const pack = live().packs.find((each) => each.hash === hash);
  return pack ? `${shortHash(hash)} (${pack.pack}, live)` : shortHash(hash);
}

/**
 * @param {{ records: number } & Record<string, Record<string, number>>} report
 * @param {Record<string, string>} filters
 */
function charts(report, filters) {
  const chart = (/** @type {typeof CHARTS[number]} */ { key, filter, title }) => {
    const rows = Object.entries(report[key] ?? {})
      .toSorted(([, one], [, other]) => other - one)
      .map(([name, records]) => {
        const bar = html("span", { class: "bar" });
        const share = (100 * records) / report.records;
        bar.style.width = `${share}%`;
        return html(
          "li",
          {},
          html("a", { href: logAddress({ ...filters, [filter]: name }) }, key === "rules" ? nameOfRules(name) : name),
          html("span", { class: "track", "aria-hidden": true }, bar),
          html("span", { class: "id" }, `${number(records)} (${share < 1 ? "<1" : Math.round(share)}%)`),
        );
      });
    return rows.length > 0 && card(title, html("ol", { class: "chart" }, rows));
  };
  const left = filters.status ? "" : " Failed and erased records count only under their own status.";
  return html(
    "div",
    {},
    html(
      "p",
      { class: "total" },
      html("b", {}, `${count(report.records, "record")}.`),
      ` A bar is a share of these.${left}`,
    ),
    CHARTS.map(chart),
  );
}

/** @param {URLSearchParams} query */
export async function reportView(query) {
  const filters = filtersIn(query);
  const body = await json("report", { query: filters }).then((report) => charts(report, filters), errorText);
  return logPage("report", filters, filterForm("report", filters), body);
}
