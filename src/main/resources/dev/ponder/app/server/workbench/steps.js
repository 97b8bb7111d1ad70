// A proof's steps. Selecting one lights up its premises, and opens its rule under it.

/** @import { Digest, Group } from "./types.js" */

import { button, fill, html } from "./dom.js";
import { placeOf, ruleTexts } from "./rule-text.js";
import { count } from "./words.js";

const MOST_LINKS = 24;
const MOST_UNSCROLLED = 20;

/** @param {Group} group */
function ids(group) {
  return group.count === 1 ? `${group.id}` : `${group.id}–${group.id + group.count - 1}`;
}

/** @param {Digest} digest */
export function stepList(digest) {
  const textOf = ruleTexts(digest.rules.hash);
  const detail = html("div", { class: "detail" });
  const rows = new Map(digest.groups.map((group) => [group.id, { group, ...row(group) }]));
  /** @type {Group | undefined} */
  let selected;

  /** @param {Group} group */
  function row(group) {
    const badge = html("span", { class: "badge" });
    const opener = html(
      "button",
      { type: "button", class: "step", "aria-expanded": false, onclick: () => choose(group) },
      html("span", { class: "id" }, ids(group)),
      html(
        "span",
        { class: "says" },
        group.text,
        badge,
        group.checks.map((check) => html("small", { class: "passed" }, `✓ ${check}`)),
      ),
      html("code", {}, group.rule ? placeOf(group.rule) : "given"),
    );
    return { opener, badge, item: html("li", {}, opener) };
  }

  /** @param {Group} group */
  function choose(group) {
    selected = selected === group ? undefined : group;
    for (const each of rows.values()) {
      const premise = Boolean(selected?.from.includes(each.group.id));
      each.opener.setAttribute("aria-expanded", String(each.group === selected));
      each.item.className = each.group === selected ? "selected" : premise ? "premise" : "";
      each.badge.textContent = premise ? "premise" : "";
    }
    detail.remove();
    if (selected) {
      fill(detail, describe(group));
      rows.get(group.id)?.item.append(detail);
    }
  }

  /** @param {Group} group */
  function describe(group) {
    const premises = group.from.flatMap((id) => rows.get(id) ?? []).slice(0, MOST_LINKS);
    const unlinked = group.from.length - premises.length;
    const links = premises.map((premise) =>
      button(
        ids(premise.group),
        () => {
          choose(premise.group);
          premise.opener.focus();
        },
        { class: "chip", "aria-label": `Go to step ${ids(premise.group)}` },
      ),
    );
    const entry = (/** @type {string} */ term, /** @type {import("./dom.js").Child[]} */ value) =>
      value.some(Boolean) ? [html("dt", {}, term), html("dd", {}, value)] : [];
    return [
      html(
        "dl",
        {},
        entry("Rests on", [...links, unlinked > 0 && ` and ${unlinked} more`]),
        entry(group.count > 1 ? "First fact" : "Fact", [html("code", {}, group.fact)]),
        entry(
          "Absent",
          group.absent.map((pattern) => html("code", { class: "line" }, pattern)),
        ),
      ),
      ...group.notes.map((note) => html("p", { class: "quiet" }, note)),
      group.rule
        ? textOf(group.rule)
        : html("p", { class: "quiet" }, "This is part of the problem, so it needs no rule."),
    ];
  }

  const items = [...rows.values()].map((each) => each.item);
  if (digest.omitted > 0) {
    const gap = `${count(digest.omitted, "step")} are left out here. Save the decision to read them all.`;
    items.splice(-50, 0, html("li", { class: "gap" }, gap));
  }
  const list = html("ol", { class: items.length > MOST_UNSCROLLED ? "steps lengthy" : "steps" }, items);
  list.style.setProperty("--id-width", `${Math.max(1, ...digest.groups.map((group) => ids(group).length))}ch`);
  return list;
}
