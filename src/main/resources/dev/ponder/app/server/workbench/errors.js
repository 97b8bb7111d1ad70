// Shows an error, and keeps a late reply from overwriting a newer one.

import { html } from "./dom.js";
import { refusalsIn } from "./refusal.js";

/** @param {unknown} failure */
export function errorText(failure) {
  return html(
    "p",
    { class: "error", role: "alert" },
    refusalsIn(failure)
      .map((each) => each.sentence())
      .join(" "),
  );
}

/**
 * Returns a runner of requests for one part of the page. Only the newest is heard, and the part is busy until then.
 * @param {HTMLElement} part
 */
export function newest(part) {
  let turn = 0;
  /**
   * @template Reply
   * @param {(isNewest: () => boolean) => Promise<Reply>} work
   * @param {(reply: Reply) => unknown} [done]
   * @param {(error: unknown) => unknown} [failed]
   */
  return async (work, done, failed) => {
    const mine = ++turn;
    part.setAttribute("aria-busy", "true");
    try {
      await work(() => mine === turn).then(
        (reply) => mine === turn && done?.(reply),
        (error) => mine === turn && failed?.(error),
      );
    } finally {
      part.setAttribute("aria-busy", String(mine !== turn && part.getAttribute("aria-busy")));
    }
  };
}
