// Shows an error beside its cause, and keeps a late reply from overwriting a newer one.

import { Refusal } from "./api.js";
import { html } from "./dom.js";
import { capitalize } from "./words.js";

let made = 0;

/**
 * Makes a place for an error.
 * @param {{ lines?: boolean }} [options] with lines, the request's line numbers are those of the user's own text
 */
export function errorSlot({ lines = false } = {}) {
  const element = html("p", { class: "error", role: "alert", id: `error-${++made}` });
  /** @type {Element | null | undefined} */
  let blamed;

  function clear() {
    element.textContent = "";
    blamed?.removeAttribute("aria-invalid");
    blamed?.removeAttribute("aria-describedby");
  }

  /**
   * @param {unknown} error
   * @param {Element | null} [control] the one that holds the mistake
   */
  function show(error, control) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    clear();
    const cause = error.message.replace(lines ? /^the request, / : /^the request, line \d+: /, "");
    element.textContent = capitalize(/[.?]$/.test(cause) ? cause : `${cause}.`);
    blamed = control;
    blamed?.setAttribute("aria-invalid", "true");
    blamed?.setAttribute("aria-describedby", element.id);
  }

  return { element, clear, show };
}

/** @typedef {ReturnType<typeof errorSlot>} ErrorSlot */

/**
 * Returns a runner of requests for one part of the page. Only the newest is heard, and the part is busy until then.
 * @param {HTMLElement} part
 */
export function newest(part) {
  let turn = 0;
  /**
   * @template Reply
   * @param {() => Promise<Reply>} work
   * @param {(reply: Reply) => unknown} done
   * @param {(error: unknown) => unknown} failed
   */
  return async (work, done, failed) => {
    const mine = ++turn;
    part.setAttribute("aria-busy", "true");
    try {
      await work().then(
        (reply) => mine === turn && done(reply),
        (error) => mine === turn && failed(error),
      );
    } finally {
      part.setAttribute("aria-busy", String(mine !== turn && part.getAttribute("aria-busy")));
    }
  };
}
