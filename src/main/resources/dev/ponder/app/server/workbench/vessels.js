// The drawing of the vessels. All are equally wide, so a level's height is to scale with its amount.

/** @import { Move, PouringProblem } from "./types.js" */

import { fill, html, svg } from "./dom.js";
import { roughly } from "./exact-json.js";
import { labelsFor } from "./labels.js";
import { number } from "./words.js";

const SLOT = 110;
const WIDTH = 72;
const TALLEST = 170;
const FLOOR = 235;
const MOST_TICKS = 30;

/**
 * Returns the levels that the goal marks on a vessel.
 * @param {PouringProblem} problem
 * @param {number} position
 */
function wanted({ vessels, goal }, position) {
  const total = vessels.reduce((sum, vessel) => sum + vessel.amount, 0);
  const measure = goal.in === undefined || goal.in === vessels[position]?.name ? goal.measure : undefined;
  const level =
    goal.amounts?.[position] ?? measure ?? (goal.split && total % goal.split === 0 ? total / goal.split : undefined);
  return level === undefined ? undefined : roughly(level);
}

/** @param {PouringProblem} problem */
export function vesselDrawing(problem) {
  const { vessels } = problem;
  const label = labelsFor(
    vessels.map(({ name }) => name),
    12,
  );
  const largest = Math.max(1, ...vessels.map((vessel) => vessel.capacity));
  const y = (/** @type {number} */ amount) => FLOOR - (amount * TALLEST) / largest;
  const centre = (/** @type {string | undefined} */ name) =>
    (vessels.findIndex((vessel) => vessel.name === name) + 0.5) * SLOT;
  const parts = vessels.map(({ name, capacity }, position) => {
    const liquid = svg("rect", { class: "liquid moving", x: -WIDTH / 2, y: -TALLEST, width: WIDTH, height: TALLEST });
    const amount = svg("text", { class: "amount", y: FLOOR + 38 });
    const goal = wanted(problem, position);
    const ticks = Array.from({ length: largest > MOST_TICKS ? 0 : capacity }, (_, i) => `M${-WIDTH / 2} ${y(i + 1)}h7`);
    const element = svg(
      "g",
      { transform: `translate(${centre(name)} 0)` },
      svg("title", {}, name),
      liquid,
      svg("path", { class: "cord", d: ticks.join("") || undefined }),
      goal !== undefined &&
        goal <= capacity &&
        svg("path", { class: "goal", d: `M${-WIDTH / 2 - 8} ${y(goal)}h${WIDTH + 16}` }),
      svg("path", { class: "glass", d: `M${-WIDTH / 2} ${y(capacity)}V${FLOOR}h${WIDTH}V${y(capacity)}` }),
      svg("text", { class: "name", y: FLOOR + 18 }, label(name)),
      amount,
    );
    return { element, liquid, amount, capacity };
  });
  const stream = svg("g", { class: "stream" });
  const drawing = svg(
    "svg",
    { class: "vessels", viewBox: `0 0 ${vessels.length * SLOT} ${FLOOR + 66}`, role: "img" },
    parts.map((part) => part.element),
    stream,
  );
  drawing.style.minWidth = `${vessels.length * 4}rem`;

  /**
   * An arrow over the rims. The tap's comes from above, and the drain's leaves from below.
   * @param {Move} move
   */
  function arrow({ from, to }) {
    const rim = (/** @type {string} */ name) => y(vessels.find((vessel) => vessel.name === name)?.capacity ?? 0) - 8;
    if (to !== undefined) {
      const start =
        from === undefined
          ? `M${centre(to)} 24V`
          : `M${centre(from)} ${rim(from)}V44C${centre(from)} 4 ${centre(to)} 4 ${centre(to)} 44V`;
      return [
        svg("path", { d: `${start}${rim(to)}m-6 -8l6 8l6 -8` }),
        from === undefined && svg("text", { x: centre(to), y: 12 }, "tap"),
      ];
    }
    const x = centre(from) + WIDTH / 2;
    return from === undefined
      ? []
      : [
          svg("path", { d: `M${x} ${FLOOR - 6}q12 0 12 14v42m-6 -8l6 8l6 -8` }),
          svg("text", { x: x - 14, y: FLOOR + 58 }, "drain"),
        ];
  }

  /** @param {Move} [move] the one just made; none at the start */
  function show(move) {
    const amounts = move?.amounts ?? vessels.map((vessel) => vessel.amount);
    parts.forEach(({ liquid, amount, capacity }, i) => {
      liquid.style.transform = `translateY(${FLOOR}px) scaleY(${(amounts[i] ?? 0) / largest})`;
      amount.textContent = largest < 10_000 ? `${amounts[i]} of ${capacity}` : number(amounts[i] ?? 0);
    });
    fill(stream, move && arrow(move));
    drawing.setAttribute(
      "aria-label",
      vessels.map(({ name, capacity }, i) => `${name} holds ${amounts[i]} of ${capacity}`).join(", "),
    );
  }

  return { element: html("div", { class: "scroller", tabindex: vessels.length > 5 && 0 }, drawing), show };
}
