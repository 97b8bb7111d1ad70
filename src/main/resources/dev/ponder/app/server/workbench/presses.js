// A click on a button also ends the edit of a field. That redraws the page, and the button is gone before the click is over.

import { nearest } from "./drag.js";

const MOST_DRIFT = 10;

/**
 * Holds such a click back, and gives it to the button of the same key once the edit is decided.
 * @param {HTMLElement} page
 */
export function keepPresses(page) {
  /** @type {{ key: string, x: number, y: number, held: boolean } | undefined} */
  let press;
  const inForm = (/** @type {Event} */ { target }) => target instanceof Element && target.closest(".setup") !== null;

  page.addEventListener("mousedown", (event) => {
    const key = inForm(event) ? undefined : nearest(event.target, "data-key");
    press = key ? { key, x: event.clientX, y: event.clientY, held: false } : undefined;
  });
  page.addEventListener("change", (event) => {
    if (press && inForm(event)) {
      press.held = true;
    }
  });
  page.addEventListener("click", (event) => press?.held && event.stopPropagation(), { capture: true });
  addEventListener("mouseup", ({ clientX, clientY }) => {
    const ended = press;
    // After the click event, which comes next.
    setTimeout(() => {
      press = undefined;
      if (ended?.held && Math.hypot(clientX - ended.x, clientY - ended.y) <= MOST_DRIFT) {
        clickWhenDecided(ended.key);
      }
    });
  });

  /** @param {string} key */
  function clickWhenDecided(key) {
    if (page.querySelector("[aria-busy=true]")) {
      requestAnimationFrame(() => clickWhenDecided(key));
    } else {
      [...page.querySelectorAll("button")].find((each) => each.dataset.key === key)?.click();
    }
  }
}
