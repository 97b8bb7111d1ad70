// Undo, Redo and Start afresh, over a line that says what has just happened.

/** @import { Work } from "./work.js" */

import { button, fill, html } from "./dom.js";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/**
 * @template State
 * @param {Work<State>} work
 * @param {() => Partial<State>} afresh
 * @param {() => void} showAnswer
 */
export function toolbar(work, afresh, showAnswer) {
  const undo = button("Undo", work.undo, { "data-repeats": true });
  const redo = button("Redo", work.redo, { "data-repeats": true });
  const status = html("p", { class: "said", role: "status" });
  // On a narrow screen the answer is under the form, out of sight.
  const peek = button("", showAnswer, { class: "peek", "data-key": "peek" });
  const start = button("Start afresh", () => work.change(afresh(), "Started afresh. Undo brings your work back."));
  const element = html("div", { class: "tools" }, html("div", { class: "row" }, undo, redo, start), peek, status);

  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    const inField = event.target instanceof Element && event.target.matches(TEXT_FIELD);
    if (element.isConnected && !inField && (key === "z" || key === "y")) {
      event.preventDefault();
      (key === "y" || event.shiftKey ? work.redo : work.undo)();
    }
  });

  /** @param {string} said */
  function say(said) {
    undo.setAttribute("aria-disabled", String(!work.canUndo()));
    redo.setAttribute("aria-disabled", String(!work.canRedo()));
    fill(status, said);
  }

  return { element, say, sumUp: (/** @type {string} */ answer) => fill(peek, `↓ ${answer}`) };
}
