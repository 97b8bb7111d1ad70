// A pack's rules, to read: the live ones, or some that the log has. They are code, so the page can never change them.

/** @import { Pack, RuleFile } from "./types.js" */

import { rulesAddress } from "./addresses.js";
import { ruleFiles } from "./api.js";
import { button, card, fill, html } from "./dom.js";
import { linesOf, listing } from "./drl.js";
import { findPack, live, packNamed } from "./live.js";
import { ruleSets } from "./rule-sets.js";
import { isSheet, wholeSheet } from "./sheet.js";
import { count, time } from "./words.js";

/**
 * The log knows when these very rules went live. The service knows only when it last loaded any.
 * @param {Pack} pack
 */
async function liveSince({ hash }) {
  const spell = (await ruleSets().catch(() => [])).find((set) => set.hash === hash)?.live.at(-1);
  return spell?.until === null ? spell.from : live().loaded;
}

/**
 * @param {string} wanted a pack, or "" for the first
 * @param {string} hash or "" for the live one
 */
export async function rulesView(wanted, hash) {
  const { packs, refused } = live();
  const name = wanted || (packs[0]?.pack ?? "");
  const pack = hash && hash !== findPack(name)?.hash ? undefined : packNamed(name);
  const files = await ruleFiles(pack?.hash ?? hash);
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
      packs.map((each) => html("a", { href: rulesAddress(each.pack), "aria-current": each === pack }, each.pack)),
    ),
    html(
      "p",
      { class: "quiet provenance" },
      pack
        ? `${count(pack.rules.length, "rule")}, live since ${time(await liveSince(pack))}, with the hash `
        : `These rules of ${name} are not live. They have the hash `,
      html("code", {}, pack?.hash ?? hash),
    ),
    pack &&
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
 * @param {Pack | undefined} pack
 */
function fileCard(file, pack) {
  const body = html("div");
  const rules = (pack?.rules ?? [])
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
        listing(linesOf(file, rule), rule.line, rule.name),
      ),
    );
  const toggle = button("Whole file", () => show(toggle.getAttribute("aria-pressed") !== "true"));

  /** @param {boolean} whole */
  function show(whole) {
    toggle.setAttribute("aria-pressed", String(whole));
    fill(body, whole ? listing(file.text.trimEnd().split("\n"), 1, file.path) : rules);
  }

  if (isSheet(file.path)) {
    fill(body, wholeSheet(file));
  } else {
    show(rules.length === 0);
  }
  const custom = pack?.custom.includes(file.path) && html("span", { class: "badge" }, "custom");
  return html(
    "section",
    { class: "card file" },
    html("div", { class: "row" }, html("h2", {}, file.path, custom), rules.length > 0 && !isSheet(file.path) && toggle),
    body,
  );
}
