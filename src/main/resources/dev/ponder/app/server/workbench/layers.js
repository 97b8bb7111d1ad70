// A search, layer by layer: every state if there are few, and otherwise the layers' sizes.

/** @import { Digest, Search, State } from "./types.js" */

import { json, ofPack } from "./api.js";
import { card, html, svg } from "./dom.js";

import { labelsFor } from "./labels.js";
import { findPack, may } from "./live.js";
import { layOut } from "./tree-layout.js";
import { count, number } from "./words.js";

const MOST_STATES = 250;
const WIDEST = 16;
const MOST_BARS = 100;
const ROW = 40;
const MARGIN = 34;

/** @typedef {{ element: Element, caption: string, show: (made: number) => void }} Drawing */

/**
 * Fetches the states of a small search. Without them, or if other rules are now live, the sizes alone are drawn.
 * @param {Digest} digest
 * @returns {Promise<Search | undefined>}
 */
export async function statesOf({ pack, rules, problem, layers = [] }) {
  const states = layers.reduce((sum, size) => sum + size, 0);
  if (
    states === 0 ||
    !may("decide") ||
    findPack(pack)?.hash !== rules.hash ||
    states > MOST_STATES ||
    Math.max(...layers) > WIDEST
  ) {
    return undefined;
  }
  const search = await json(ofPack(pack, "layers"), { body: JSON.stringify(problem) }).catch(() => undefined);
  return search?.hash === rules.hash ? search : undefined;
}

/**
 * @param {Digest} digest
 * @param {Search | undefined} search
 * @param {(made: number) => void} onpick is told of a click on a state of the plan
 */
export function layersCard(digest, search, onpick) {
  const sizes = digest.layers ?? [];
  const byVolume = /** @type {{ minimize?: string }} */ (digest.problem).minimize === "volume";
  const moves = digest.answer.moves?.length;
  const drawing = search ? tree(search, onpick) : bars(sizes, byVolume ? undefined : moves);
  const states = sizes.reduce((sum, size) => sum + size, 0);
  const summary = `${count(states, "state")} in ${count(sizes.length, "layer")}, by ${byVolume ? "the volume poured" : "moves from the start"}.`;
  drawing.element.setAttribute("aria-label", summary);
  const scroller = html(
    "div",
    { class: "scroller tall", tabindex: 0, role: "group", "aria-label": "The layers" },
    drawing.element,
  );

  /** Keeps the plan's state, or else the start, in sight. Only the drawing scrolls, never the page. */
  function follow() {
    const state = (scroller.querySelector(".current") ?? scroller.querySelector(".state"))?.getBoundingClientRect();
    const frame = scroller.getBoundingClientRect();
    if (state) {
      scroller.scrollBy(state.x - frame.x - (frame.width - state.width) / 2, state.y - frame.y - frame.height / 2);
    }
  }

  /** @param {number} made */
  function show(made) {
    drawing.show(made);
    follow();
  }

  new ResizeObserver(follow).observe(scroller);
  const element = card("The search", scroller, html("p", { class: "quiet" }, `${summary} ${drawing.caption}`));
  return { element, show };
}

/**
 * @param {Search} search
 * @param {(made: number) => void} onpick
 * @returns {Drawing}
 */
function tree(search, onpick) {
  const { layers } = search;
  const all = layers.flatMap((layer) => layer.states);
  const box = 16 + 7.5 * Math.min(24, Math.max(...all.map((state) => state.text.length)));
  const label = labelsFor(
    all.map((state) => state.text),
    24,
  );
  const slot = box + 14;
  const cells = [...layOut(search)];
  const width = 2 * MARGIN + Math.max(240, ...cells.map(([, { column }]) => (2 * Math.abs(column) + 1) * slot));
  /** @type {Map<number | null, { x: number, y: number }>} */
  const places = new Map(
    cells.map(([id, { row, column }]) => [id, { x: width / 2 + column * slot, y: (row + 0.5) * ROW }]),
  );
  const edges = all.map((state) => {
    const [from, to] = [places.get(state.from), places.get(state.id)];
    const middle = from && from.y + ROW / 2;
    return (
      from &&
      to &&
      svg("path", {
        class: state.move === null ? "edge" : "edge plan",
        d: `M${from.x} ${from.y + 11}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${from.y + ROW - 11}V${to.y - 11}`,
      })
    );
  });
  const nodes = all.map(({ id, text, move }) =>
    svg(
      "g",
      {
        class: move === null ? "state" : "state plan",
        transform: `translate(${places.get(id)?.x} ${places.get(id)?.y})`,
        onclick: () => move !== null && onpick(move),
      },
      svg("title", {}, text),
      svg("rect", { x: -box / 2, y: -11, width: box, height: 22, rx: 6 }),
      svg("text", {}, label(text)),
    ),
  );
  const rows = layers.flatMap(({ cost }, row) => [
    row % 2 === 0 && svg("rect", { class: "band", y: row * ROW, width, height: ROW, rx: 4 }),
    svg("text", { class: "depth", x: 16, y: (row + 0.5) * ROW }, cost),
  ]);
  const height = layers.length * ROW;
  return {
    element: svg(
      "svg",
      { class: "tree", role: "img", width, height, viewBox: `0 0 ${width} ${height}` },
      rows,
      edges,
      nodes,
    ),
    caption: all.some((state) => state.move !== null)
      ? "The heavy line is the plan."
      : "Each hangs from the one that led to it.",
    show: (made) => {
      nodes.forEach((node, i) => {
        node.classList.toggle("current", all[i]?.move === made);
      });
    },
  };
}

/**
 * @param {number[]} sizes
 * @param {number | undefined} moves of a plan that has one state in each layer
 * @returns {Drawing}
 */
function bars(sizes, moves) {
  const each = Math.ceil(sizes.length / MOST_BARS);
  const heights = Array.from({ length: Math.ceil(sizes.length / each) }, (_, i) =>
    sizes.slice(i * each, (i + 1) * each).reduce((most, size) => Math.max(most, size), 0),
  );
  const most = Math.max(...heights);
  const slot = 500 / heights.length;
  const marker = svg("path", { class: "marker moving", d: "M0 144l-7 12h14zM0 144V20" });
  const element = svg(
    "svg",
    { class: "bars", role: "img", viewBox: "-10 0 520 180" },
    svg("text", { class: "start", x: 0, y: 9 }, `The widest has ${count(most, "state")}`),
    heights.map((size, i) => {
      const height = Math.max(1, (120 * size) / most);
      return svg("rect", { x: (i + 0.1) * slot, y: 142 - height, width: 0.8 * slot, height });
    }),
    moves !== undefined && marker,
    svg("text", { class: "start", x: 0, y: 168 }, "the start"),
    svg("text", { class: "end", x: 500, y: 168 }, `layer ${number(sizes.length - 1)}`),
  );
  return {
    element,
    caption:
      moves === undefined
        ? "The bars are their sizes."
        : "The bars are their sizes. The plan has one state in each, and the pointer follows it.",
    show: (made) => {
      marker.style.transform = `translateX(${(Math.floor(made / each) + 0.5) * slot}px)`;
    },
  };
}
