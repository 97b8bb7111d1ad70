// The form for the vessels and the goal.

/** @import { State } from "./pouring-problem.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Work } from "./work.js" */

import { button, card, html, select } from "./dom.js";
import { textOf } from "./exact-json.js";
import { entry, note } from "./notes.js";
import { remover } from "./schema-form.js";
import { part, slotIn } from "./slot.js";

const NAMES = [..."ABCDEFGHIJKLMNOP"];

/** @type {[string, string][]} */
const GOALS = [
  ["split", "Split equally"],
  ["measure", "Measure an amount"],
  ["total", "Hold a total"],
  ["amounts", "Reach exact amounts"],
  ["reachable", "Visit every state"],
];

/**
 * @param {Slot} slot
 * @param {string} name
 * @param {string} pointer
 * @param {import("./dom.js").Attributes} [attributes]
 */
function input(slot, name, pointer, attributes = { inputmode: "numeric" }) {
  /** @type {HTMLInputElement} */
  const box = html("input", {
    name,
    value: textOf(slot.get()),
    autocomplete: "off",
    "data-key": pointer,
    "data-pointer": pointer,
    oninput: () => slot.type(box.value, pointer),
    ...attributes,
  });
  return box;
}

/** @param {Work<State>} work */
export function pouringForm(work) {
  const state = work.now();
  const vessels = slotIn(work, "vessels");

  /**
   * @param {"goal" | "minimize"} key
   * @param {[string, string][]} choices
   */
  function choice(key, choices) {
    const list = select(
      { name: key, "data-key": key, onchange: () => work.change({ [key]: list.value }) },
      choices,
      state[key],
    );
    return list;
  }

  /**
   * @param {"tap" | "drain"} key
   * @param {string} label
   */
  function flag(key, label) {
    const onchange = () => work.change({ [key]: !work.now()[key] });
    return html(
      "label",
      {},
      html("input", { type: "checkbox", name: key, "data-key": key, checked: state[key], onchange }),
      label,
    );
  }

  const columns = [
    { key: "name", heading: "Name" },
    { key: "capacity", heading: "Capacity" },
    { key: "amount", heading: "Starts with" },
    ...(state.goal === "amounts" ? [{ key: "wanted", heading: "Ends with" }] : []),
  ];

  /** @param {number} i */
  function vesselRow(i) {
    const boxes = columns.map(({ key, heading }) =>
      input(part(part(vessels, i), key), key, key === "wanted" ? `/goal/amounts/${i}` : `/vessels/${i}/${key}`, {
        "aria-label": `Vessel ${i + 1}: ${heading}`,
        inputmode: key !== "name" && "numeric",
      }),
    );
    const row = html("div", { role: "group", "aria-label": `Vessel ${i + 1}`, "data-pointer": `/vessels/${i}` });
    row.append(html("div", { class: "cells" }, boxes, remover(`vessel ${i + 1}`, vessels, i)), note([row, ...boxes]));
    return row;
  }

  function add() {
    const now = work.now().vessels;
    const name = NAMES.find((letter) => now.every((vessel) => vessel.name !== letter)) ?? "";
    work.change({ vessels: [...now, { name, capacity: "1", amount: "0", wanted: "0" }] });
  }

  const goal = choice("goal", GOALS);
  goal.dataset.pointer = "/goal";
  const { goal: kind } = state;
  const labels = { split: "Parts", measure: "Amount", total: "In all the vessels together" };
  return card(
    "Set up",
    html(
      "div",
      { class: "row" },
      button("Add a vessel", add, { disabled: state.vessels.length >= NAMES.length }),
      flag("tap", "A tap, to fill from"),
      flag("drain", "A drain, to empty into"),
    ),
    html(
      "div",
      { class: "vessel-rows" },
      html(
        "div",
        { class: "cells quiet", "aria-hidden": true },
        columns.map(({ heading }) => html("span", {}, heading)),
      ),
      state.vessels.map((_, i) => vesselRow(i)),
    ),
    html(
      "div",
      { class: "fields" },
      entry("Goal", goal),
      kind !== "amounts" &&
        kind !== "reachable" &&
        entry(labels[kind], input(slotIn(work, kind), kind, `/goal/${kind}`)),
      kind === "measure" &&
        entry("In the vessel", input(slotIn(work, "within"), "in", "/goal/in", { placeholder: "any" })),
      kind !== "reachable" &&
        entry(
          "With the",
          choice("minimize", [
            ["moves", "fewest moves"],
            ["volume", "least volume"],
          ]),
        ),
    ),
  );
}
