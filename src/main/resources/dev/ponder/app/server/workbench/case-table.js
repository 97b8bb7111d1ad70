// Decides each row of a CSV file or a workbook, and offers the results as a file.

/** @import { Answer, Fact, Schema } from "./types.js" */

import { json, ofPack } from "./api.js";
import { button, card, download, field, fill, html, select, table } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { partOf } from "./exact-json.js";
import { live } from "./live.js";
import { Refusal, refusalsIn } from "./refusal.js";
import { typesOf } from "./schema.js";
import { columnsOf, inWords } from "./values.js";
import { count, labelOf } from "./words.js";

/** As Base64 it must fit the 16 MB of a request. */
const MOST_MB = 11;

/** @typedef {{ row: number, fact?: Fact, headline?: string, answer?: Answer, error?: string }} Row */

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MB * 2 ** 20) {
      throw new Refusal(`${file.name} is over ${MOST_MB} MB; expected it in parts, or given to ponder decide`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:.*?(base64,|$)/, ""));
    reader.onerror = () => reject(new Refusal(`${file.name} has changed, or cannot be read; expected it chosen again`));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} pack
 * @param {(wanted: (fact: unknown) => boolean) => Record<string, unknown>} inForm gives the form's problem, with some of its facts
 * @param {(problem: unknown, said: string) => void} open
 */
export function caseTable(pack, inForm, open) {
  const picker = html("input", { type: "file", name: "table", accept: ".csv,.tsv,.txt,.xlsx,.xlsm" });
  const each = html("select", { name: "each" });
  const joined = html("input", { type: "checkbox", name: "joined" });
  const settings = [
    select({ name: "decimal" }, [
      ["", "Either"],
      [".", "Point: 1,250.50"],
      [",", "Comma: 1.250,50"],
    ]),
    select({ name: "dates" }, [
      ["", "Either"],
      ["dmy", "Day first"],
      ["mdy", "Month first"],
    ]),
    html("input", { name: "sheet", autocomplete: "off" }),
    html("input", { name: "encoding", placeholder: "UTF-8", autocomplete: "off" }),
  ];
  const results = html("div", { class: "results" });
  const state = html("p", { class: "said", role: "status" });
  const element = card(
    "A table of cases",
    html(
      "p",
      { class: "quiet" },
      "Drop a CSV or .xlsx file here, with a header and one case a row. Nothing is recorded.",
    ),
    html("div", { class: "row" }, field("File", picker), field("Each row is", each)),
    html("label", { class: "joined" }, joined, "Add the form's facts of other types to each row"),
    html(
      "div",
      { class: "row settings" },
      settings.map((control) => field(labelOf(control.name), control)),
    ),
    html("div", { class: "row" }, button("Decide the table", decide)),
    state,
    results,
  );
  const run = newest(results);
  /** @type {File | undefined} */
  let file;
  /** What the results that are shown were decided with. */
  let decidedWith = "";

  function shared() {
    try {
      return inForm((fact) => joined.checked && partOf(fact, "type") !== each.value);
    } catch (failure) {
      throw new Refusal(`each row also takes a part of the form above, where ${refusalsIn(failure)[0]?.message}`);
    }
  }

  function circumstances() {
    try {
      return JSON.stringify([live().loaded, shared()]);
    } catch {
      return "refused";
    }
  }

  function decide() {
    const chosen = file;
    decidedWith = "";
    fill(state, chosen ? `Deciding ${chosen.name}…` : "Choose a file first.");
    fill(results);
    return run(
      async () => {
        const before = circumstances();
        const set = Object.fromEntries(
          settings.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value.trim()]),
        );
        const asked = chosen && { ...set, each: each.value, with: shared(), table: await inBase64(chosen) };
        return (
          asked && {
            before,
            common: asked.with,
            reply: await json(ofPack(pack, "tables"), { body: JSON.stringify(asked) }),
          }
        );
      },
      (made) => {
        if (made && chosen) {
          decidedWith = made.before;
          fill(results, resultsOf(chosen.name, made.reply, made.common, open));
          check();
        }
      },
      (failure) => {
        fill(state);
        fill(results, errorText(failure));
      },
    );
  }

  /** Marks the results as stale once the rules, or what the rows share, have changed. */
  function check() {
    const stale = decidedWith !== "" && decidedWith !== circumstances();
    results.inert = stale;
    if (decidedWith) {
      fill(state, stale && "Out of date: the rules or the form have changed. Decide the table again.");
    }
  }

  /** @param {File | undefined} chosen */
  function take(chosen) {
    if (chosen) {
      file = chosen;
      decide();
    }
  }

  // Otherwise the browser says nothing when the same file is chosen again, after an edit.
  picker.addEventListener("click", () => {
    picker.value = "";
  });
  element.addEventListener("change", ({ target }) => (target === picker ? take(picker.files?.[0]) : file && decide()));
  // Anywhere on the page, since the browser would otherwise leave it for the file.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      if (element.isConnected && event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        if (name === "drop") {
          picker.files = event.dataTransfer.files;
          take(event.dataTransfer.files[0]);
          element.scrollIntoView();
        }
      }
    });
  }

  /** @param {Schema} schema */
  function offer(schema) {
    const types = typesOf(schema.properties?.facts?.items ?? {}, schema).map(({ definition }) => definition.title);
    const chosen = each.value;
    fill(
      each,
      types.map((type) => html("option", { selected: type === chosen }, type)),
    );
    element.hidden = types.length === 0;
    joined.parentElement?.toggleAttribute("hidden", types.length < 2);
    check();
  }

  return { element, offer, check };
}

/**
 * @param {string} name the file's
 * @param {{ rows: Row[], csv?: string }} reply
 * @param {Record<string, unknown>} common
 * @param {(problem: unknown, said: string) => void} open
 */
function resultsOf(name, { rows, csv }, common, open) {
  const failed = rows.filter((row) => row.error).length;
  const columns = columnsOf(rows.flatMap((row) => row.fact ?? []));
  const opener = (/** @type {Row} */ { row, fact }) =>
    button(
      "Open",
      () =>
        open(
          { ...common, facts: [fact, ...[common.facts].flat()] },
          `Row ${row} is in the form. Undo brings back what was there.`,
        ),
      { class: "chip", "aria-label": `Open row ${row}` },
    );
  const outcome = (/** @type {Row} */ { answer, headline, error }) =>
    error
      ? html("span", { class: "error" }, new Refusal(error).sentence())
      : answer?.facts?.length
        ? answer.facts.map((fact) => html("div", {}, inWords(fact)))
        : headline;
  const save = () => download(`${name.replace(/\.\w+$/, "")}-results.csv`, `\ufeff${csv}`);
  return [
    csv !== undefined && html("div", { class: "row" }, button("Download the results", save, { class: "primary" })),
    table(
      `${name}: ${count(rows.length, "case")}${failed > 0 ? `, ${count(failed, "error")}` : ""}`,
      ["Case", "Answer", ...columns.map(labelOf)],
      rows,
      (row) => [
        html("span", { class: "case" }, `${row.row} `, row.fact && opener(row)),
        html("div", { class: "told" }, outcome(row)),
        ...columns.map((key) => (row.fact && Object.hasOwn(row.fact, key) ? inWords(row.fact[key]) : "")),
      ],
    ),
  ];
}
