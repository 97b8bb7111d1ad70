// The field for one plain value: a text, a number, a date, a choice or a flag.

/** @import { Kind } from "./schema.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Schema } from "./types.js" */

import { html, select } from "./dom.js";
import { HALF_TYPED, isHalfTyped, readLoosely } from "./draft.js";
import { keysOf, partOf, textOf } from "./exact-json.js";
import { entry } from "./notes.js";
import { TYPED } from "./schema.js";
import { inWords } from "./values.js";
import { capitalize } from "./words.js";

const DAY = "\\d{4}-\\d\\d-\\d\\d";
const CLOCK = "\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,3})?)?";

/** The browser's picker for each format, the values that it can hold, and what it leaves off them. */
const PICKERS = new Map([
  ["date", { type: "date", holds: DAY, zone: "" }],
  ["time-local", { type: "time", holds: CLOCK, zone: "" }],
  ["date-time-local", { type: "datetime-local", holds: `${DAY}T${CLOCK}`, zone: "" }],
  ["date-time", { type: "datetime-local", holds: `${DAY}T${CLOCK}Z`, zone: "Z" }],
]);

/** @typedef {{ label: string, schema: Schema, kind: Kind, slot: Slot, required: boolean, hint?: string }} Wanted */

/** @param {Wanted} wanted */
export function plainField(wanted) {
  const { label, kind, slot, required } = wanted;
  const control =
    kind === "flag" && required
      ? checkbox(slot)
      : kind === "flag" || kind === "choice"
        ? choice(wanted)
        : kind === "any"
          ? anyValue(wanted)
          : (picker(wanted) ?? text(wanted));
  control.setAttribute("name", keysOf(slot.pointer).at(-1) ?? "");
  control.dataset.key = slot.pointer;
  control.dataset.pointer = slot.pointer;
  return entry(label, control, wanted.hint ?? hintFor(wanted, control));
}

/**
 * @param {Wanted} wanted
 * @param {HTMLElement} control
 */
function hintFor({ schema, kind, required }, control) {
  const [least, most] = [schema.minimum, schema.maximum].map(textOf);
  const range = least && most ? `${least} to ${most}` : least ? `at least ${least}` : most && `at most ${most}`;
  const kinds = { whole: "A whole number", number: "A number", any: "A number, a text, or JSON" };
  const form = schema.format === "duration" ? "Such as PT90M or P3M" : partOf(kinds, kind);
  const zone = schema.format === "date-time" && control.matches("[type=datetime-local]") && "In UTC";
  const otherwise = schema.default === undefined ? "optional" : `if left empty, ${inWords(schema.default)}`;
  return capitalize([form || zone, range, !required && otherwise].filter(Boolean).join("; "));
}

/** @param {Slot} slot */
function checkbox(slot) {
  const box = html("input", { type: "checkbox", checked: slot.get() === true });
  box.addEventListener("input", () => slot.type(box.checked, slot.pointer));
  return box;
}

/** @param {Wanted} wanted */
function choice({ schema, slot, required }) {
  const chosen = slot.get() === "" ? undefined : (slot.get() ?? undefined);
  const known = (schema.enum ?? [true, false]).filter((each) => each !== null);
  const listed = chosen === undefined || known.some((each) => textOf(each) === textOf(chosen));
  const values = listed ? known : [...known, chosen];
  const labels = values.map((each) => /** @type {[string, string]} */ ([textOf(each), inWords(each)]));
  const list = select({}, [["", required ? "Choose…" : "—"], ...labels], textOf(chosen));
  list.addEventListener("change", () =>
    slot.type(values[list.selectedIndex - 1] ?? (required ? "" : undefined), slot.pointer),
  );
  return list;
}

/**
 * Returns nothing for a value that a picker would lose.
 * @param {Wanted} wanted
 */
function picker({ schema, slot, required }) {
  const value = isHalfTyped(slot.get()) ? "" : textOf(slot.get());
  const { type, holds, zone = "" } = PICKERS.get(schema.format ?? "") ?? {};
  if (!type || !new RegExp(`^(${holds})?$`).test(value)) {
    return undefined;
  }
  const seconds = /:\d\d:(?!00Z?$)/.test(value);
  const latest = { date: "9999-12-31", "datetime-local": "9999-12-31T23:59" }[type];
  const input = html("input", { type, max: latest, step: seconds && "any", value: value.replace(/Z$/, "") });
  const read = () => {
    const whole = zone && input.value.length === "2026-03-01T09:30".length ? `${input.value}:00` : input.value;
    return input.validity.badInput ? HALF_TYPED : whole ? whole + zone : required ? "" : undefined;
  };
  let last = slot.get() === HALF_TYPED ? HALF_TYPED : read();
  // A picker says nothing of a date until it is whole.
  for (const event of ["input", "keyup", "blur"]) {
    input.addEventListener(event, () => {
      if (last !== read() && input.isConnected) {
        last = read();
        slot.type(last, slot.pointer);
      }
    });
  }
  return value && !input.value ? undefined : input;
}

/** @param {Wanted} wanted */
function text({ kind, slot, required }) {
  const input = textBox(textOf(slot.get()));
  input.inputMode = kind === "whole" || kind === "number" ? "decimal" : "";
  input.addEventListener("input", () =>
    slot.type(input.value || (required && kind !== "text" ? "" : undefined), slot.pointer),
  );
  return input;
}

/** @param {Wanted} wanted */
function anyValue({ slot, required }) {
  const value = slot.get();
  const input = textBox(textOf(partOf(value, TYPED) ?? (isBare(value) ? value : JSON.stringify(value))));
  input.addEventListener("input", () =>
    slot.type(input.value || required ? { [TYPED]: input.value } : undefined, slot.pointer),
  );
  return input;
}

/**
 * Returns whether a value is a text that needs no quotes to be read as that text.
 * @param {unknown} value
 */
function isBare(value) {
  try {
    return typeof value === "string" && value !== "" && readLoosely(value, "") === value;
  } catch {
    return false;
  }
}

/** @param {string} value */
function textBox(value) {
  const box = html(value.includes("\n") ? "textarea" : "input", { autocomplete: "off", spellcheck: "false" });
  box.value = value;
  return box;
}
