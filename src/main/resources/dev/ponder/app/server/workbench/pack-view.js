// The page for a pack of the user's own: its problem as a form or as JSON, and a table of cases.

/** @import { Schema } from "./types.js" */

import { bench } from "./bench.js";
import { caseTable } from "./case-table.js";
import { button, card, fill, html } from "./dom.js";
import { blankOf, readDraft } from "./draft.js";
import { isObject, parse, partOf } from "./exact-json.js";
import { schemaOf } from "./live.js";
import { blame, entry } from "./notes.js";
import { Refusal, readAll } from "./refusal.js";
import { definitionOf, typesOf } from "./schema.js";
import { schemaFields } from "./schema-form.js";
import { searchScene } from "./search-scene.js";
import { slotIn } from "./slot.js";
import { keptWork } from "./work.js";

const MOST_BLANKS = 4;
const MOST_FACTS_IN_FORM = 200;

/** @typedef {{ draft: unknown, json: string | null }} State While there is JSON, that is the problem. */

/** @param {Schema} schema */
function blankProblem(schema) {
  const types = typesOf(schema.properties?.facts?.items ?? {}, schema);
  const globals = definitionOf(schema.properties?.globals ?? {}, schema, {});
  return {
    facts: types.length > MOST_BLANKS ? [] : types.map(({ definition }) => blankOf(definition, schema, true)),
    ...(globals && { globals: blankOf(globals, schema, false) }),
  };
}

/** @param {string} text */
function problemIn(text) {
  try {
    const problem = parse(text);
    return isObject(problem) && Array.isArray(problem.facts ?? []) ? problem : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export async function packView(name) {
  let schema = await schemaOf(name);
  const work = keptWork(name, /** @type {State} */ ({ draft: blankProblem(schema), json: null }));
  const body = html("div");
  const json = html("textarea", {
    name: "problem",
    rows: 16,
    spellcheck: "false",
    "data-pointer": "",
    "data-lines": true,
  });
  const jsonEntry = entry("The problem, as JSON", json);
  const asForm = button("Form", toForm);
  const asJson = button("JSON", toJson);
  const modes = html(
    "div",
    { class: "row modes-of-form" },
    asForm,
    asJson,
    html("button", { class: "primary" }, "Decide"),
  );
  const element = html("form", { novalidate: true }, card("The case", modes, body));
  json.addEventListener("input", () => work.type({ json: json.value }, "json"));

  const inJson = (/** @type {unknown} */ problem) => JSON.stringify(problem, null, 2);

  function toJson() {
    /** @type {import("./refusal.js").Attempt} */
    const leniently = (read, asTyped) => {
      try {
        return read();
      } catch {
        return asTyped;
      }
    };
    work.change({ json: work.now().json ?? inJson(readDraft(schema, work.now().draft, leniently)) });
  }

  function toForm() {
    const { json: text, draft } = work.now();
    const problem = text === null ? draft : problemIn(text);
    if (problem) {
      work.change({ draft: problem, json: null });
    } else {
      blame(json, "The form can show this once it is a JSON object with a list of facts.");
    }
  }

  function draw() {
    const { json: text } = work.now();
    asForm.setAttribute("aria-pressed", String(text === null));
    asJson.setAttribute("aria-pressed", String(text !== null));
    json.value = text ?? "";
    fill(body, text === null ? schemaFields(schema, slotIn(work, "draft")) : jsonEntry);
  }

  /** @param {unknown} problem */
  function stateOf(problem) {
    const facts = partOf(problem, "facts") ?? [];
    const fits = work.now().json === null && Array.isArray(facts) && facts.length <= MOST_FACTS_IN_FORM;
    return { draft: problem, json: fits ? null : inJson(problem) };
  }

  /**
   * Returns the problem with only some of its facts.
   * @param {(fact: unknown) => boolean} wanted
   */
  function partOfProblem(wanted) {
    const { json: text, draft } = work.now();
    const whole = text === null ? draft : problemIn(text);
    if (!isObject(whole)) {
      throw new Refusal("the problem above is not a JSON object");
    }
    const some = { ...whole, facts: [whole.facts ?? []].flat().filter(wanted) };
    return readAll((attempt) => readDraft(schema, some, attempt));
  }

  const cases = caseTable(name, partOfProblem, (problem, said) => {
    page.open(problem, said);
    page.element.scrollIntoView();
  });
  const page = bench(
    work,
    {
      element,
      draw,
      stated: (state) => state.json ?? state.draft,
      read: async (state) => ({
        pack: name,
        problem: state.json ?? JSON.stringify(readAll((attempt) => readDraft(schema, state.draft, attempt))),
      }),
      stateOf,
      afresh: () => ({ draft: blankProblem(schema), json: null }),
      scene: ({ digest }) => searchScene(digest),
    },
    { under: cases.element },
  );
  work.listen(cases.check);

  async function enter() {
    schema = await schemaOf(name);
    cases.offer(schema);
    await page.enter();
  }

  return { ...page, enter };
}
