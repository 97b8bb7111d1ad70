// The form for the vessels and the goal.

/** @import { PouringProblem, Vessel } from "./types.js" */

import { Refusal } from "./api.js";
import { button, card, field, fill, html, prevented, select } from "./dom.js";
import { errorSlot } from "./errors.js";
import { factsField } from "./facts-field.js";

const MOST_VESSELS = 16;

/**
 * @param {string} name
 * @param {string | number} value
 * @param {string} [label]
 */
function numberInput(name, value, label) {
  return html("input", { name, value, inputmode: "numeric", autocomplete: "off", "aria-label": label });
}

/**
 * Returns a whole number as JSON. It is never a JavaScript number on the way, which could round it.
 * @param {string} text
 * @param {string} what
 * @param {string} pointer
 */
function whole(text, what, pointer) {
  const digits = text
    .normalize("NFKC")
    .trim()
    .replace(/,(?=\d{3}(,|$))/g, "");
  if (!/^\d+$/.test(digits)) {
    throw new Refusal(`${what} is ${digits ? `“${text}”` : "empty"}; expected a whole number, 0 or more`, pointer);
  }
  return String(BigInt(digits));
}

/** @param {() => void} onchange */
export function pouringForm(onchange) {
  /** @type {ReturnType<typeof vesselRow>[]} */
  let rows = [];
  const table = html("div", { class: "vessel-rows" });
  const tap = html("input", { type: "checkbox", name: "tap" });
  const drain = html("input", { type: "checkbox", name: "drain" });
  const kind = select("goal", [
    ["split", "Split equally"],
    ["measure", "Measure an amount"],
    ["amounts", "Reach exact amounts"],
    ["reachable", "Visit every state"],
  ]);
  const values = {
    split: numberInput("split", 2),
    measure: numberInput("measure", 4),
    amounts: html("input", { name: "amounts", value: "4, 4, 0" }),
  };
  const within = html("input", { name: "in", placeholder: "any", autocomplete: "off" });
  const minimize = select("minimize", [
    ["moves", "fewest moves"],
    ["volume", "least volume"],
  ]);
  /** @type {[HTMLElement, string[]][]} */
  const goalFields = [
    [field("Parts", values.split), ["split"]],
    [field("Amount", values.measure), ["measure"]],
    [field("In the vessel", within), ["measure"]],
    [field("One for each vessel", values.amounts), ["amounts"]],
    [field("With the", minimize), ["split", "measure", "amounts"]],
  ];
  const facts = factsField();
  const errors = { goal: errorSlot(), facts: errorSlot(), other: errorSlot() };

  /** @param {Vessel} vessel */
  function vesselRow(vessel) {
    const name = html("input", { name: "name", value: vessel.name, autocomplete: "off", "aria-label": "Name" });
    const capacity = numberInput("capacity", vessel.capacity, "Capacity");
    const amount = numberInput("amount", vessel.amount, "Starts with");
    const remove = button("✕", () => setRows(rows.filter((row) => row.name !== name)), {
      class: "remove",
      "aria-label": "Remove this vessel",
    });
    const error = errorSlot();
    return {
      name,
      capacity,
      amount,
      error,
      element: html("div", { role: "group", "aria-label": "Vessel" }, name, capacity, amount, remove, error.element),
    };
  }

  /** @param {typeof rows} next */
  function setRows(next, tell = true) {
    rows = next;
    const headings = ["Name", "Capacity", "Starts with"].map((heading) => html("span", {}, heading));
    fill(
      table,
      html("div", { class: "quiet", "aria-hidden": true }, headings),
      rows.map((row) => row.element),
    );
    adder.disabled = rows.length >= MOST_VESSELS;
    if (tell) {
      onchange();
    }
  }

  const adder = button("Add a vessel", () => {
    const name = [..."ABCDEFGHIJKLMNOP"].find((letter) => rows.every((row) => row.name.value !== letter)) ?? "";
    setRows([...rows, vesselRow({ name, capacity: 1, amount: 0 })]);
    rows.at(-1)?.capacity.select();
  });

  function showGoalFields() {
    for (const [element, kinds] of goalFields) {
      element.hidden = !kinds.includes(kind.value);
    }
  }

  function goal() {
    switch (kind.value) {
      case "split":
        return `"split":${whole(values.split.value, "the number of parts", "/goal/split")}`;
      case "measure":
        return `"measure":${whole(values.measure.value, "the amount", "/goal/measure")},"in":${JSON.stringify(within.value.trim() || null)}`;
      case "amounts": {
        const amounts = values.amounts.value.trim().split(/\s*[,;]\s*|\s+/);
        return `"amounts":[${amounts.map((amount) => whole(amount, "an amount", "/goal/amounts"))}]`;
      }
      default:
        return '"reachable":true';
    }
  }

  /** Returns the problem's JSON. */
  function read() {
    const vessels = rows.map(({ name, capacity, amount }, i) => {
      const most = whole(capacity.value, "the capacity", `/vessels/${i}/capacity`);
      const held = whole(amount.value || "0", "the amount", `/vessels/${i}/amount`);
      return `{"name":${JSON.stringify(name.value.trim() || null)},"capacity":${most},"amount":${held}}`;
    });
    const least = kind.value === "reachable" ? "moves" : minimize.value;
    return facts.addTo(
      `{"vessels":[${vessels}],"tap":${tap.checked},"drain":${drain.checked},"goal":{${goal()}},"minimize":"${least}"}`,
    );
  }

  /** @param {PouringProblem} problem */
  function set(problem) {
    setRows(problem.vessels.map(vesselRow), false);
    tap.checked = problem.tap;
    drain.checked = problem.drain;
    minimize.value = problem.minimize;
    within.value = problem.goal.in ?? "";
    kind.value = "reachable";
    for (const name of /** @type {const} */ (["split", "measure", "amounts"])) {
      if (problem.goal[name] !== undefined) {
        kind.value = name;
        values[name].value = [problem.goal[name]].flat().join(", ");
      }
    }
    facts.set(problem.facts);
    showGoalFields();
  }

  function clearErrors() {
    for (const slot of [...Object.values(errors), ...rows.map((row) => row.error)]) {
      slot.clear();
    }
  }

  /** @param {unknown} failure */
  function showError(failure) {
    clearErrors();
    const [, part, key = "", name] = failure instanceof Refusal ? failure.pointer.split("/") : [];
    const row = part === "vessels" && key ? rows[Number(key)] : undefined;
    const named = (/** @type {Element} */ scope, /** @type {string} */ which) =>
      scope.querySelector(`[name="${CSS.escape(which)}"]`);
    if (row) {
      row.error.show(failure, named(row.element, name ?? (/ amount /.test(String(failure)) ? "amount" : "name")));
    } else if (part === "goal" || part === "facts") {
      errors[part].show(failure, named(form, part === "goal" ? key : part));
    } else {
      errors.other.show(failure);
    }
  }

  const changed = prevented(() => {
    showGoalFields();
    onchange();
  });
  const form = html(
    "form",
    { onsubmit: changed, onchange: changed },
    table,
    html("div", { class: "row" }, adder, html("label", {}, tap, "A tap"), html("label", {}, drain, "A drain")),
    html(
      "div",
      { class: "row" },
      field("Goal", kind),
      goalFields.map(([element]) => element),
    ),
    errors.goal.element,
    facts.element,
    errors.facts.element,
    html("button", { class: "primary" }, "Decide"),
    errors.other.element,
  );
  return { element: card("Set up", form), facts, read, set, showError, clearErrors };
}
