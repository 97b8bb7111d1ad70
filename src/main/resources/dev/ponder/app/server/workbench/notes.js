// The line under a field, with its hint or its error. Its room is always there, so an error moves nothing.

/** @import { Refusal } from "./refusal.js" */

import { html } from "./dom.js";
import { capitalize } from "./words.js";

/** How the service begins a message about one value, as in "facts[0].score is 900". */
const PLACE = /^\w+(?:\[\d+\]|\.[^\s.[]+)+(?= (?:is|has) )/;

let made = 0;

/**
 * @param {HTMLElement[]} controls those that it is about
 * @param {string} [hint]
 */
export function note(controls, hint = "") {
  const id = `note-${++made}`;
  for (const control of controls) {
    control.setAttribute("aria-describedby", id);
  }
  return html("p", { class: "note", id }, html("span", {}, hint));
}

/**
 * A control with its label and its note.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function entry(label, control, hint) {
  control.id = `control-${++made}`;
  return html("div", { class: "entry" }, html("label", { for: control.id }, label), control, note([control], hint));
}

/**
 * @param {Element} control
 * @param {string} [sentence] none takes the error away
 */
export function blame(control, sentence) {
  const root = /** @type {ParentNode} */ (control.getRootNode());
  const line = root.querySelector(`#${control.getAttribute("aria-describedby")}`);
  line?.querySelector(".error")?.remove();
  line?.append(...(sentence ? [html("span", { class: "error" }, sentence)] : []));
  control.classList.toggle("blamed", Boolean(sentence));
  if (control.matches("input, select, textarea")) {
    control.setAttribute("aria-invalid", String(Boolean(sentence)));
  }
}

/**
 * Returns the control whose data-pointer is nearest to a fault's, with its name and the fault in words for it.
 * @param {Element} form
 * @param {Refusal} fault
 */
export function locate(form, fault) {
  const pointerOf = (/** @type {Element} */ control) => control.getAttribute("data-pointer") ?? "";
  const control = [...form.querySelectorAll("[data-pointer]")]
    .filter((each) => `${fault.pointer}/`.startsWith(`${pointerOf(each)}/`))
    .toSorted((one, other) => pointerOf(other).length - pointerOf(one).length)[0];
  const lines = control?.hasAttribute("data-lines");
  const whole = fault.sentence(lines);
  return {
    control,
    name: control?.getAttribute("aria-label") ?? form.querySelector(`label[for="${control?.id}"]`)?.textContent,
    sentence:
      control && !lines && pointerOf(control) === fault.pointer ? capitalize(whole.replace(PLACE, "this")) : whole,
  };
}

/**
 * Puts each fault beside its field, in place of those that were there.
 * @param {Element} form
 * @param {Refusal[]} faults
 */
export function showFaults(form, faults) {
  for (const control of form.querySelectorAll(".blamed[data-pointer]")) {
    blame(control);
  }
  for (const { control, sentence } of faults.toReversed().map((fault) => locate(form, fault))) {
    if (control) {
      blame(control, sentence);
    }
  }
}
