// A rule as its author wrote it: lines of DRL, or a row on its sheet.

/** @import { Marks } from "./sheet.js" */
/** @import { Rule, RuleFile } from "./types.js" */

import { ruleFiles } from "./api.js";
import { fill, html } from "./dom.js";
import { linesOf, listing } from "./drl.js";
import { errorText } from "./errors.js";
import { may } from "./live.js";
import { isSheet, sheetAround } from "./sheet.js";

/** @param {Rule} rule */
export function placeOf({ file, line, sheet }) {
  return sheet ? `${sheet}, row ${line}` : `${file}:${line}`;
}

/**
 * @param {RuleFile} file
 * @param {Rule} rule
 * @param {Marks} [marks]
 */
function ruleIn(file, rule, marks = { rows: [rule.line], cells: [] }) {
  return isSheet(file.path) ? sheetAround(file, marks) : listing(linesOf(file, rule), rule.line, rule.name);
}

/**
 * Returns what shows the rules with a hash. They are fetched now: those of a trial may be replaced at any time.
 * @param {string} hash
 */
export function ruleTexts(hash) {
  const files = may("read") ? ruleFiles(hash) : undefined;
  files?.catch(() => {});
  return (/** @type {Rule} */ rule, /** @type {Marks | undefined} */ marks = undefined) => {
    if (!files) {
      return html("p", { class: "quiet" }, "Your token may not read the text of the rules.");
    }
    const place = html("div", { "aria-busy": true });
    files
      .then(
        (all) => ruleIn(all.find(({ path }) => path === rule.file) ?? { path: "", text: "" }, rule, marks),
        errorText,
      )
      .then((shown) => {
        fill(place, shown);
        place.removeAttribute("aria-busy");
      });
    return place;
  };
}
