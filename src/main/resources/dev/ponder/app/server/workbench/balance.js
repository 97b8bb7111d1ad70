// The drawing of the balance.

/** @import { Mark, Pans, Result } from "./types.js" */

import { fill, svg } from "./dom.js";
import { count, names } from "./words.js";

const PIVOT = { x: 280, y: 46 };
const ARM = 165;
const CORD = 122;
const TILT_DEGREES = 9;
const COIN = 16;
const ROWS = [5, 4, 3];
const MOST_DRAWN = 12;

/** @type {Record<Result, { sign: string, words: string, tilt: number }>} */
export const RESULTS = {
  "left-heavy": { sign: ">", words: "the left pan is heavier", tilt: -1 },
  balanced: { sign: "=", words: "the pans balance", tilt: 0 },
  "right-heavy": { sign: "<", words: "the right pan is heavier", tilt: 1 },
};

/** @typedef {{ markOf: (coin: string) => Mark | undefined, labelOf: (coin: string) => string }} Faces */

export function balance() {
  const beam = svg("g", { class: "moving" }, svg("path", { class: "beam", d: `M${-ARM} 0H${ARM}M0 0V-30` }));
  const pans = { left: pan("left"), right: pan("right") };
  const element = svg(
    "svg",
    { class: "balance", viewBox: "0 0 560 250", role: "img" },
    svg("path", { class: "cord", d: `M${PIVOT.x - 14} 12Q${PIVOT.x} 6 ${PIVOT.x + 14} 12M${PIVOT.x} 5v7` }),
    svg("path", {
      class: "stand",
      d: `M${PIVOT.x - 4} ${PIVOT.y}h8l4 180h-16zM${PIVOT.x - 62} 240q6-16 30-16h64q24 0 30 16z`,
    }),
    beam,
    svg("circle", { class: "pivot", cx: PIVOT.x, cy: PIVOT.y, r: 8 }),
    pans.left.element,
    pans.right.element,
  );

  /**
   * @param {Pans & { result?: Result }} weighing without a result, the beam is held level
   * @param {Faces} faces
   */
  function show({ left, right, result }, faces) {
    const angle = ((result ? RESULTS[result].tilt : 0) * TILT_DEGREES * Math.PI) / 180;
    beam.style.transform = `translate(${PIVOT.x}px, ${PIVOT.y}px) rotate(${angle}rad)`;
    pans.left.show(left, -ARM, angle, faces);
    pans.right.show(right, ARM, angle, faces);
    const side = (/** @type {string[]} */ coins) => names(coins) || "nothing";
    element.setAttribute(
      "aria-label",
      `${side(left)} against ${side(right)}${result ? `: ${RESULTS[result].words}` : ""}.`,
    );
  }

  return { element, show };
}

/** @param {"left" | "right"} side */
function pan(side) {
  const load = svg("g");
  const element = svg(
    "g",
    { class: "moving pan", "data-pan": side },
    svg("rect", { class: "target", x: -104, y: -10, width: 208, height: CORD + 44, rx: 12 }),
    svg("path", { class: "cord", d: `M-94 ${CORD}L0 0L94 ${CORD}` }),
    svg("circle", { class: "pivot", r: 4.5 }),
    load,
    svg("path", { class: "dish", d: `M-98 ${CORD}h196q-14 20-60 20h-76q-46 0-60-20z` }),
  );

  /**
   * @param {string[]} coins
   * @param {number} arm
   * @param {number} angle
   * @param {Faces} faces
   */
  function show(coins, arm, angle, faces) {
    element.style.transform = `translate(${PIVOT.x + arm * Math.cos(angle)}px, ${PIVOT.y + arm * Math.sin(angle)}px)`;
    fill(load, coins.length > MOST_DRAWN ? heap(coins.length) : stack(coins, faces));
  }

  return { element, show };
}

/**
 * @param {string[]} coins
 * @param {Faces} faces
 */
function stack(coins, { markOf, labelOf }) {
  const rest = [...coins];
  return ROWS.flatMap((most, level) =>
    rest.splice(0, most).map((coin, i, row) =>
      svg(
        "g",
        {
          class: `coin ${markOf(coin) ?? ""}`,
          "data-coin": coin,
          transform: `translate(${(i - (row.length - 1) / 2) * (2 * COIN + 1)} ${CORD - COIN - level * (2 * COIN - 1)})`,
        },
        svg("title", {}, coin),
        svg("circle", { r: COIN - 1 }),
        svg("text", { class: labelOf(coin).length > 2 && "fine" }, labelOf(coin)),
      ),
    ),
  );
}

/** @param {number} coins */
function heap(coins) {
  return svg(
    "g",
    { class: "coin unknown" },
    svg("path", { d: `M-76 ${CORD}q16-58 76-58t76 58z` }),
    svg("text", { y: CORD - 22 }, count(coins, "coin")),
  );
}
