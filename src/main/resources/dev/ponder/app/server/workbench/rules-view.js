// The live rules, to read. They are code, so the page can never change them.

/** @import { Pack, Packs, RuleFile } from "./types.js" */

import { packNamed, ruleFiles } from "./api.js";
import { button, card, fill, html } from "./dom.js";
import { linesOf, listing } from "./drl.js";
import { count, time } from "./words.js";

/**
 * @param {string} name
 * @param {Packs} packs
 */
export async function rulesView(name, { packs, loaded, refused }) {
  const pack = packNamed(packs, name);
  const files = await ruleFiles(pack.hash);
  const own = (/** @type {RuleFile} */ file) => Number(file.path.startsWith(`${name}/`));
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, "The rules"),
    refused &&
      html(
        "section",
        { class: "card refused" },
        html("h2", {}, `⚠ A change was refused at ${time(refused.time)}`),
        html("p", {}, html("code", {}, refused.cause)),
        html("p", { class: "quiet" }, "The rules below stay live until the folders are mended."),
      ),
    html(
      "nav",
      { class: "tabs", "aria-label": "Packs" },
      packs.map((each) =>
        html("a", { href: `#/rules/${encodeURIComponent(each.pack)}`, "aria-current": each === pack }, each.pack),
      ),
    ),
    html(
      "p",
      { class: "quiet provenance" },
      `${count(pack.rules.length, "rule")}, live since ${time(loaded)}, with the hash `,
      html("code", {}, pack.hash),
    ),
    pack.off.length > 0 &&
      card(
        "Shipped rules that are replaced or off",
        html(
          "ul",
          {},
          pack.off.map((rule) => html("li", {}, rule)),
        ),
      ),
    files.toSorted((one, other) => own(other) - own(one)).map((file) => fileCard(file, pack)),
  );
}

/**
 * @param {RuleFile} file
 * @param {Pack} pack
 */
function fileCard(file, pack) {
  const body = html("div");
  const rules = pack.rules
    .filter((rule) => rule.file === file.path)
    .map((rule) =>
      html(
        "details",
        {},
        html(
          "summary",
          {},
          html("span", { class: "says" }, rule.name, rule.bookkeeping && html("small", {}, " bookkeeping")),
          html("code", {}, `line ${rule.line}`),
        ),
        listing(linesOf([file], rule), rule.line, rule.name),
      ),
    );
  const toggle = button("Whole file", () => show(toggle.getAttribute("aria-pressed") !== "true"));

  /** @param {boolean} whole */
  function show(whole) {
    toggle.setAttribute("aria-pressed", String(whole));
    fill(body, whole ? listing(file.text.trimEnd().split("\n"), 1, file.path) : rules);
  }

  show(rules.length === 0);
  const custom = pack.custom.includes(file.path) && html("span", { class: "badge" }, "custom");
  return html(
    "section",
    { class: "card file" },
    html("div", { class: "row" }, html("h2", {}, file.path, custom), toggle),
    body,
  );
}
