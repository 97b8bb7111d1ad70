// The list of a coin problem's weighings. On the coins page each can be edited where it stands, or removed.

/** @import { Entered } from "./coin-problem.js" */
/** @import { Pans, Result } from "./types.js" */

import { RESULTS } from "./balance.js";
import { asTyped } from "./coin-problem.js";
import { button, fill, html, scroller, select } from "./dom.js";
import { note } from "./notes.js";
import { names } from "./words.js";

/**
 * @typedef {object} Editing
 * @property {(position: number, changed: Partial<Entered>, field?: string) => void} change with a field, it was typed
 * @property {(position: number) => Entered | undefined} now
 * @property {(position: number) => unknown} finish
 * @property {(position: number) => unknown} remove
 */

/**
 * @param {(number: number) => unknown} onshow
 * @param {Editing} [editing]
 */
export function weighingList(onshow, editing) {
  const list = html("ol", { class: "weighings" });
  const element = scroller("The weighings", list);
  element.classList.add(editing ? "fixed" : "tall");
  /** @type {Entered[]} */
  let drawn = [];

  /**
   * @param {Entered} weighing
   * @param {number} position
   */
  function row({ left, right, result, id, notes = {} }, position) {
    const number = position + 1;
    const remarks = [id, ...Object.entries(notes).map(([name, text]) => `${name}: ${text}`)].filter(Boolean);
    return [
      html(
        "button",
        { type: "button", class: "weighing", "data-key": `weighing ${number}`, onclick: () => onshow(number) },
        html("span", { class: "id" }, number),
        html(
          "span",
          { class: "says" },
          html("bdi", {}, names(left)),
          html("b", { "aria-hidden": true }, ` ${RESULTS[result].sign} `),
          html("span", { class: "unseen" }, " against "),
          html("bdi", {}, names(right)),
          remarks.length > 0 && html("small", { class: "remarks" }, remarks.join(" · ")),
        ),
        html("small", { class: "result" }, html("span", {}, RESULTS[result].words), html("strong")),
      ),
      editing &&
        button("Edit", () => editing.change(position, { typed: {} }), {
          class: "chip",
          "data-key": `edit ${number}`,
          "aria-label": `Edit weighing ${number}`,
        }),
      // With no key, the keyboard's focus does not pass to the next one.
      editing &&
        button("✕", () => editing.remove(position), {
          class: "remove",
          "data-key": undefined,
          "aria-label": `Remove weighing ${number}`,
        }),
    ];
  }

  /** @param {Entered[]} weighings */
  function draw(weighings) {
    if (weighings !== drawn || list.querySelector(".editor")) {
      const grown = weighings.length > drawn.length && drawn.length > 0 && weighings[0] === drawn[0];
      drawn = weighings;
      fill(
        list,
        weighings.map((each, i) => html("li", {}, editing && each.typed ? editor(each, i, editing) : row(each, i))),
      );
      element.scrollTop = grown ? element.scrollHeight : element.scrollTop;
    }
  }

  /**
   * @param {number} shown the number of the one on the balance, from 1
   * @param {Map<number, string>} flags what is to be said of some, by their numbers
   */
  function mark(shown, flags) {
    [...list.children].forEach((item, i) => {
      item.classList.toggle("conflict", flags.has(i + 1));
      item.querySelector(".weighing")?.setAttribute("aria-pressed", String(i + 1 === shown));
      item.querySelector("strong")?.replaceChildren(flags.get(i + 1) ?? "");
    });
  }

  return { element, draw, mark };
}

/**
 * @param {Entered} weighing
 * @param {number} position
 * @param {Editing} editing
 */
function editor(weighing, position, editing) {
  const number = position + 1;
  const pointer = `/weighings/${position}`;
  const pan = (/** @type {keyof Pans} */ side) => {
    /** @type {HTMLInputElement} */
    const input = html("input", {
      name: side,
      value: weighing.typed?.[side] ?? asTyped(weighing[side]),
      autocomplete: "off",
      "aria-label": `The ${side} pan of weighing ${number}`,
      "data-key": side === "left" ? `edit ${number}` : `right ${number}`,
      "data-pointer": `${pointer}/${side}`,
      oninput: () =>
        editing.change(position, { typed: { ...editing.now(position)?.typed, [side]: input.value } }, pointer + side),
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        ["Enter", "Escape"].includes(event.key) && editing.finish(position),
    });
    return input;
  };
  const result = select(
    { name: "result", "aria-label": `The result of weighing ${number}`, "data-key": `result ${number}` },
    [
      ["left-heavy", "is heavier than"],
      ["balanced", "balances"],
      ["right-heavy", "is lighter than"],
    ],
    weighing.result,
  );
  result.addEventListener("change", () => editing.change(position, { result: /** @type {Result} */ (result.value) }));
  const [left, right] = [pan("left"), pan("right")];
  const done = button("Done", () => editing.finish(position), { "data-key": `edit ${number}` });
  const group = html("div", {
    class: "editor",
    role: "group",
    "aria-label": `Weighing ${number}`,
    "data-pointer": pointer,
  });
  group.append(left, result, right, done, note([group, left, right]));
  return group;
}
