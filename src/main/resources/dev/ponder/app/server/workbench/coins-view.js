// The page for coin problems: weigh, and watch the marks come in.

/** @import { Decided } from "./api.js" */
/** @import { Entered, State } from "./coin-problem.js" */
/** @import { CoinProblem, Pans, Result } from "./types.js" */

import { trial } from "./api.js";
import { bench } from "./bench.js";
import { coinForm } from "./coin-form.js";
import { coinsOf, EMPTY_PANS, EXAMPLE, packFor, problemOf, stateOf, weighingOf } from "./coin-problem.js";
import { coinScene } from "./coin-scene.js";
import { button, card, fill, html } from "./dom.js";
import { enableDragging, nearest } from "./drag.js";
import { newest } from "./errors.js";
import { extrasCard } from "./extras.js";
import { schemaOf } from "./live.js";
import { blame, note } from "./notes.js";
import { slotIn } from "./slot.js";
import { count } from "./words.js";
import { keptWork } from "./work.js";

/** @typedef {keyof Pans} Side */

/** @type {Record<string, Side | undefined>} */
const KEYS = { l: "left", r: "right", delete: undefined, backspace: undefined };

/** @type {[Result, string][]} */
const RESULTS = [
  ["left-heavy", "Left is heavier"],
  ["balanced", "They balance"],
  ["right-heavy", "Right is heavier"],
];

/** @param {string} pack coins or, where only that is served, fakes */
export async function coinsView(pack) {
  let schema = await schemaOf(pack);
  const work = keptWork("coins", EXAMPLE);
  /** The last list that could be read. */
  let coins = work.now().coins ?? [];
  /** @type {Decided | undefined} */
  let decided;
  /** @type {Side | undefined} */
  let clickPutsOn;
  /** The advice that was last shown, as text. */
  let advised = "";

  const form = coinForm(work);
  const scene = coinScene({
    pans,
    click: (coin) => {
      if (clickPutsOn) {
        place(coin, pans()?.[clickPutsOn].includes(coin) ? undefined : clickPutsOn);
      }
      return Boolean(clickPutsOn);
    },
    after: ({ digest }, number) => {
      const problem = /** @type {CoinProblem} */ (digest.problem);
      return trial(
        digest.pack,
        JSON.stringify({ ...problem, advise: false, weighings: problem.weighings.slice(0, number) }),
      );
    },
    weighings: {
      now: (position) => work.now().weighings[position],
      change: changeWeighing,
      finish: finishEditing,
      remove: (position) =>
        work.change(
          { weighings: work.now().weighings.toSpliced(position, 1), advise: false },
          `Removed weighing ${position + 1}. Undo brings it back.`,
        ),
    },
  });
  // Every button is always in its place, whether or not it can do anything.
  const results = RESULTS.map(([result, label]) => button(label, () => weigh(result), { class: "primary" }));
  const clear = button("Clear the pans", () => work.change({ pans: EMPTY_PANS }));
  const controls = html("div", { class: "controls" }, results, button("What should I weigh next?", advise), clear);
  const mode = (/** @type {string} */ label, /** @type {Side | undefined} */ side) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name: "mode", checked: !side, onchange: () => (clickPutsOn = side) }),
      label,
    );
  const stage = card(
    "The balance",
    scene.figure,
    controls,
    note([controls], "Drag a coin to a pan, or press L, R or Delete on it."),
    html(
      "fieldset",
      { class: "modes" },
      html("legend", {}, "A click on a coin"),
      mode("asks why", undefined),
      mode("puts it left", "left"),
      mode("puts it right", "right"),
    ),
    scene.coins,
    scene.list.element,
  );
  const extras = html("div");
  const run = newest(stage);
  const page = bench(
    work,
    {
      element: html("div", {}, stage, form.element, extras),
      draw,
      stated: ({ pans: _pans, typed: _typed, ignored: _ignored, ...stated }) => stated,
      read,
      stateOf,
      afresh: () => ({ weighings: [], pans: EMPTY_PANS, advise: false }),
      example: EXAMPLE,
      onresult: (result) => {
        decided = result;
        followAdvice(result?.digest.answer.next);
        return drawScene();
      },
    },
    { beside: scene.question },
  );

  /** @param {State} state */
  async function read(state) {
    const named = await coinsOf(state);
    coins = state.list === work.now().list ? named : coins;
    const deciding = packFor(state);
    return { pack: deciding, problem: JSON.stringify(await problemOf(state, named, await schemaOf(deciding))) };
  }

  /** Returns the coins that are on the pans, if any. */
  function pans() {
    const known = new Set(coins);
    const [left = [], right = []] = [work.now().pans.left, work.now().pans.right].map((pan) =>
      pan.filter((coin) => known.has(coin)),
    );
    return left.length + right.length > 0 ? { left, right } : undefined;
  }

  function draw() {
    coins = work.now().coins ?? coins;
    form.draw();
    blame(controls);
    scene.list.draw(work.now().weighings);
    fill(extras, extrasCard(schema, slotIn(work, "extras")));
    drawScene();
  }

  function drawScene() {
    for (const control of [...results, clear]) {
      control.setAttribute("aria-disabled", String(!pans()));
    }
    const problem = /** @type {CoinProblem | undefined} */ (decided?.digest.problem);
    return scene.show(problem ?? { coins, weighings: work.now().weighings }, decided);
  }

  /**
   * @param {string} coin
   * @param {Side | undefined} side
   */
  function place(coin, side) {
    const pan = (/** @type {Side} */ which) => [
      ...(pans()?.[which] ?? []).filter((other) => other !== coin),
      ...(which === side ? [coin] : []),
    ];
    work.change({ pans: { left: pan("left"), right: pan("right") } });
  }

  /** @param {Result} result */
  function weigh(result) {
    const { left = [], right = [] } = pans() ?? {};
    if (!pans()) {
      blame(controls, "Put coins on the pans first, or ask what to weigh next.");
    } else if (!scene.isOnNext()) {
      drawScene();
      blame(controls, "These are the coins that wait for a result. Press again to give it.");
    } else if (left.length !== right.length) {
      blame(
        controls,
        `The left pan has ${count(left.length, "coin")} and the right ${right.length}; they need equally many.`,
      );
    } else {
      const weighings = [...work.now().weighings, { left, right, result }];
      work.change({ weighings, pans: EMPTY_PANS, advise: false }, `Weighing ${weighings.length} is entered.`);
    }
  }

  /**
   * Coins that advice put on the pans change with it, or a result would be entered for another weighing than the one made.
   * @param {Pans | null} [next]
   */
  function followAdvice(next) {
    const textOf = (/** @type {Pans} */ { left, right }) => JSON.stringify([left, right]);
    const before = advised;
    advised = next ? textOf(next) : advised;
    if (next && advised !== before && textOf(work.now().pans) === before) {
      work.amend({ pans: { left: next.left, right: next.right } });
    }
  }

  function advise() {
    const before = work.now();
    work.change({ advise: true });
    return run(page.settled, (made) => {
      const next = made?.digest.answer.next;
      if (next && work.now().pans === before.pans) {
        (before.advise ? work.change : work.amend)({ pans: { left: next.left, right: next.right } });
      } else if (made && !next) {
        blame(controls, next === null ? "No weighing can settle it." : "There is nothing left to weigh.");
      }
    });
  }

  /**
   * @param {number} position
   * @param {Partial<Entered>} changed
   * @param {string} [field]
   */
  function changeWeighing(position, changed, field) {
    const weighings = work.now().weighings.map((each, i) => (i === position ? { ...each, ...changed } : each));
    if (field) {
      work.type({ weighings, advise: false }, field);
    } else {
      work.change({ weighings, advise: false });
    }
  }

  /**
   * A weighing that cannot be read stays open, with its error.
   * @param {number} position
   */
  function finishEditing(position) {
    const entered = work.now().weighings[position];
    return run(
      async () => entered && weighingOf(coins, entered, position),
      (weighing) => {
        if (weighing && weighing.left.length === weighing.right.length && entered === work.now().weighings[position]) {
          work.amend({ weighings: work.now().weighings.with(position, weighing) });
        }
      },
    );
  }

  enableDragging(stage, place);
  stage.addEventListener("keydown", (event) => {
    const coin = nearest(event.target, "data-coin");
    const key = event.key.toLowerCase();
    if (coin && Object.hasOwn(KEYS, key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      place(coin, KEYS[key]);
    }
  });

  async function enter() {
    schema = await schemaOf(pack);
    await page.enter();
  }

  return { ...page, enter };
}
