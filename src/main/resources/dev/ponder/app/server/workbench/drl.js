// Shows DRL with its line numbers.

/** @import { Rule, RuleFile } from "./types.js" */

import { html } from "./dom.js";

const TOKEN =
  /("(?:\\.|[^"\\])*")|(\/\/.*)|(\$\w+)|(@\w+|\b(?:rule|when|then|end|not|exists|forall|from|collect|accumulate|declare|package|import|global|extends|salience|insert|delete|modify|new)\b)/g;
const KINDS = ["string", "comment", "binding", "keyword"];

/**
 * Returns a rule's lines: from its own, to the first whose code ends with "end".
 * @param {RuleFile} file
 * @param {Rule} rule
 */
export function linesOf(file, rule) {
  const lines = file.text.split("\n").slice(rule.line - 1);
  const code = (/** @type {string} */ line) =>
    line.replace(TOKEN, (all, string, comment) => (string || comment ? "" : all));
  const last = lines.findIndex((line) => /(^|[\s;}])end[\s;]*$/.test(code(line)));
  return last < 0 ? lines : lines.slice(0, last + 1);
}

/**
 * @param {string[]} lines
 * @param {number} first the number of the first
 * @param {string} label
 */
export function listing(lines, first, label) {
  return html(
    "div",
    { class: "drl", role: "group", "aria-label": label },
    lines.map((line, i) => html("div", { "data-line": first + i }, html("code", {}, tokens(line)))),
  );
}

/** @param {string} line */
function tokens(line) {
  const parts = [];
  let end = 0;
  for (const match of line.matchAll(TOKEN)) {
    const kind = KINDS[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(end, match.index), html("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, line.slice(end)];
}
