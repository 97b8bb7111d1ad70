// A decision table as its sheet. The service keeps one as a line of JSON for each row, and a last one with its name.

/** @import { RuleFile } from "./types.js" */

import { html, scroller } from "./dom.js";

/** The line that begins a table, the kinds of column, the patterns, the templates and the labels. */
const HEAD_ROWS = 5;
const ROWS_AROUND = 5;

/** @typedef {string | { text: string, mergedFrom: number }} Cell */
/** @typedef {{ rows: number[], cells: string[] }} Marks Rows by their numbers, and cells by names such as C14. */

/** @param {string} path */
export function isSheet(path) {
  return /\.drl\.(xlsx?|csv)$/i.test(path);
}

/** @param {Cell | undefined} cell */
export function textIn(cell = "") {
  return typeof cell === "string" ? cell : cell.text;
}

/**
 * @param {number} column from 0
 * @returns {string}
 */
function letters(column) {
  return (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** @param {RuleFile} file */
function read(file) {
  const lines = file.text.trimEnd().split("\n");
  let start = -HEAD_ROWS;
  const rows = lines.slice(0, -1).map((line, i) => {
    /** @type {Cell[]} */
    const cells = JSON.parse(line);
    start = cells.some((cell) => /^\s*ruletable\b/i.test(textIn(cell))) ? i + 1 : start;
    return { cells, number: i + 1, start };
  });
  return { name: String(JSON.parse(lines.at(-1) ?? "{}").sheet), rows };
}

/** @typedef {ReturnType<typeof read>["rows"][number]} Row */

/** @param {RuleFile} file */
export function wholeSheet(file) {
  return draw(file, () => true, { rows: [], cells: [] });
}

/**
 * Shows some rows with their neighbours, under the head of their table.
 * @param {RuleFile} file
 * @param {Marks} marks
 */
export function sheetAround(file, marks) {
  /** @type {(row: Row, all: Row[]) => boolean} */
  const isNear = ({ number, start }, all) =>
    marks.rows.some(
      (marked) =>
        all[marked - 1]?.start === start && (number < start + HEAD_ROWS || Math.abs(number - marked) <= ROWS_AROUND),
    );
  return draw(file, isNear, marks);
}

/**
 * @param {RuleFile} file
 * @param {(row: Row, all: Row[]) => boolean} wanted
 * @param {Marks} marks
 */
function draw(file, wanted, marks) {
  const { name, rows } = read(file);
  const shown = rows.filter((row) => wanted(row, rows));
  const width = shown.reduce((most, row) => Math.max(most, row.cells.length), 1);
  const columns = Array.from({ length: width }, (_, i) => html("th", { scope: "col" }, letters(i)));
  const lines = shown.flatMap((row, i) => [
    i > 0 && shown[i - 1]?.number !== row.number - 1 && html("tr", {}, html("td", { colspan: width + 1 }, "⋮")),
    line(row, width, marks),
  ]);
  const title = `${name}, in ${file.path}`;
  return scroller(
    title,
    html(
      "table",
      { class: "grid" },
      html("caption", {}, title),
      html("thead", {}, html("tr", {}, html("th", {}, html("span", { class: "unseen" }, "Row")), columns)),
      html("tbody", {}, lines),
    ),
  );
}

/**
 * @param {Row} row
 * @param {number} width
 * @param {Marks} marks
 */
function line({ cells, number, start }, width, marks) {
  const marked = marks.rows.includes(number);
  const from = (/** @type {number} */ i) => {
    const cell = cells[i];
    return typeof cell === "object" ? cell.mergedFrom : i;
  };
  const columns = Array.from({ length: width }, (_, i) => i);
  const drawn = columns
    .filter((i) => i === 0 || from(i) !== from(i - 1))
    .map((i) => {
      const failed = marks.cells.includes(`${letters(i)}${number}`);
      return html(
        "td",
        { colspan: columns.filter((other) => from(other) === from(i)).length, class: failed && "failed" },
        textIn(cells[i]),
        failed && html("span", { role: "img", "aria-label": "failed" }, " ✗"),
      );
    });
  const kind = marked ? "marked" : number === start + HEAD_ROWS - 1 ? "labels" : number < start + HEAD_ROWS && "code";
  return html("tr", { class: kind, "aria-current": marked }, html("th", { scope: "row" }, number), drawn);
}
