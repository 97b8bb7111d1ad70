// When each rule set was live.

/** @import { RuleSet } from "./types.js" */

import { logAddress, rulesAddress } from "./addresses.js";
import { json } from "./api.js";
import { card, html } from "./dom.js";
import { findPack } from "./live.js";
import { filtersIn, logPage } from "./log-filters.js";
import { count, shortHash, time } from "./words.js";

/** @returns {Promise<RuleSet[]>} */
export async function ruleSets() {
  return (await json("rule-sets")).ruleSets;
}

/** @param {URLSearchParams} query */
export async function ruleSetsView(query) {
  const all = await ruleSets();
  const moments = all.flatMap(({ live }) => live.flatMap(({ from }) => Date.parse(from)));
  const first = Math.min(...moments);
  const span = Math.max(Date.now(), ...moments) - first || 1;
  const along = (/** @type {string | null} */ moment) => (moment ? (100 * (Date.parse(moment) - first)) / span : 100);

  /** @param {RuleSet} set */
  function row({ pack, hash, decisions, live }) {
    const bars = live.map(({ from, until }) => {
      const bar = html("span", { class: "bar" });
      bar.style.left = `min(${along(from)}%, 100% - 3px)`;
      bar.style.width = `${along(until) - along(from)}%`;
      return bar;
    });
    const open = findPack(pack) ? "and still live" : "and not replaced since";
    const spells = live.map(({ from, until }) =>
      html("div", {}, `From ${time(from)} ${until ? `until ${time(until)}` : open}`),
    );
    return html(
      "li",
      {},
      html("a", { href: rulesAddress(pack, hash), title: "Read these rules" }, shortHash(hash)),
      html("span", { class: "track", "aria-hidden": true }, bars),
      html("a", { href: logAddress({ rules: hash }), class: "id" }, count(decisions, "decision")),
      html("small", { class: "spells" }, spells.length > 0 ? spells : "Live before the log kept a history"),
    );
  }

  const packs = [...new Set(all.map(({ pack }) => pack))];
  const since = moments.length > 0 && ` The bars run from ${time(new Date(first).toISOString())} until now.`;
  return logPage(
    "rule-sets",
    filtersIn(query),
    html("p", { class: "total" }, "Each pack's rule sets, newest first.", since),
    ...packs.map((pack) =>
      card(
        pack,
        html(
          "ol",
          { class: "chart" },
          all
            .filter((set) => set.pack === pack)
            .toReversed()
            .map(row),
        ),
      ),
    ),
  );
}
