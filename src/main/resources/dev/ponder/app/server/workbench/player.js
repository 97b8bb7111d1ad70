// Plays a plan, or steps through it.

/** @import { Move } from "./types.js" */

import { button, html } from "./dom.js";
import { number } from "./words.js";

const MILLIS_A_MOVE = 1100;

/**
 * @param {Move[]} moves
 * @param {(made: number) => void} onstep is told how many moves have been made
 */
export function player(moves, onstep) {
  const caption = html("p", { class: "move", "aria-live": "polite" });
  const slider = html("input", { type: "range", min: 0, max: moves.length, value: 0, "aria-label": "Moves made" });
  const play = button("Play", toggle, { class: "primary" });
  let timer = 0;

  /** @param {number} wanted */
  function go(wanted) {
    const made = Math.max(0, Math.min(moves.length, wanted));
    const move = moves[made - 1];
    slider.valueAsNumber = made;
    caption.textContent = move ? `Move ${number(made)} of ${number(moves.length)}: ${move.text}` : "The start.";
    onstep(made);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
  }

  function toggle() {
    if (timer) {
      pause();
      return;
    }
    play.textContent = "Pause";
    timer = setInterval(advance, MILLIS_A_MOVE);
    advance();
  }

  function advance() {
    go((slider.valueAsNumber + 1) % (moves.length + 1));
    if (slider.valueAsNumber === moves.length || !element.isConnected) {
      pause();
    }
  }

  /** @param {number} made */
  function jump(made) {
    pause();
    go(made);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const element = html(
    "div",
    { class: "player" },
    html(
      "div",
      { class: "row" },
      button("Back", () => jump(slider.valueAsNumber - 1), { "data-repeats": true }),
      play,
      button("Next", () => jump(slider.valueAsNumber + 1), { "data-repeats": true }),
      slider,
    ),
    caption,
  );
  return { element, jump };
}
