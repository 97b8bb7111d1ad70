// The page for coin problems: weigh, and watch the marks come in.

/** @import { CoinProblem, Packs, Pans, Result } from "./types.js" */

import { Refusal, trial } from "./api.js";
import { coinForm } from "./coin-form.js";
import { coinScene } from "./coin-scene.js";
import { button, card, fill, html } from "./dom.js";
import { keepDraft, recallDraft } from "./drafts.js";
import { enableDragging, nearest } from "./drag.js";
import { errorSlot, newest } from "./errors.js";
import { decisionParts } from "./proof.js";
import { count } from "./words.js";

/** @typedef {"left" | "right"} Side */

/** @type {CoinProblem} */
const EXAMPLE = {
  coins: [..."ABCDEFGHIJKL"],
  weighings: [
    { left: [..."ABCD"], right: [..."EFGH"], result: "balanced" },
    { left: [..."ABIJ"], right: [..."EFGH"], result: "balanced" },
    { left: [..."ABCI"], right: [..."EFJK"], result: "left-heavy" },
  ],
};

/** @type {Record<string, Side | undefined>} */
const KEYS = { l: "left", r: "right", delete: undefined, backspace: undefined };

export function coinsView() {
  const recalled = recallDraft("coins");
  /** @type {CoinProblem} */
  let problem = recalled?.problem ?? EXAMPLE;
  /** @type {Pans | undefined} */
  let draft;
  /** @type {Side | undefined} */
  let clickPutsOn;

  const parts = decisionParts(
    () => !form.isRefused() && !element.querySelector(".setup [aria-busy=true], .answer[aria-busy=true]"),
  );
  const error = errorSlot();
  const controls = html("div", { class: "controls" });
  const form = coinForm(
    () => problem,
    (next, reveal) => decide(next).then(() => reveal && parts.answer.scrollIntoView({ block: "nearest" })),
  );
  if (recalled) {
    form.set(problem);
    form.list.value = recalled.list;
    form.facts.input.value = recalled.facts;
  }
  const scene = coinScene({
    draft: () => draft,
    dropDraft: () => setDraft(undefined),
    click: (coin) => {
      if (clickPutsOn) {
        place(coin, draft?.[clickPutsOn].includes(coin) ? undefined : clickPutsOn);
      }
      return Boolean(clickPutsOn);
    },
    // Not by its number: the list on the page may be a reply behind.
    remove: (gone) => decide({ ...problem, weighings: problem.weighings.filter((weighing) => weighing !== gone) }),
    after: (number) => sourceOf({ ...problem, weighings: problem.weighings.slice(0, number) }),
  });
  const modes = html("fieldset", { class: "modes" });
  const stage = card(
    "The balance",
    scene.figure,
    controls,
    error.element,
    modes,
    scene.coins,
    html("p", { class: "quiet hint" }, "You can also drag a coin to a pan, or press L, R or Delete on it."),
    scene.history,
  );
  const element = html(
    "div",
    { class: "bench" },
    parts.answer,
    html("div", { class: "scene" }, stage),
    html("div", { class: "side" }, scene.question, parts.proof),
    html("div", { class: "setup" }, form.element),
  );
  const run = newest(parts.answer);

  /**
   * @param {CoinProblem} asked
   * @param {boolean} advise
   */
  function sourceOf({ coins, fake, weighings }, advise = false) {
    return trial("coins", form.facts.addTo(JSON.stringify({ coins, fake, advise, weighings })));
  }

  /** @param {CoinProblem} next */
  function decide(next, advise = false) {
    problem = next;
    return run(
      async () => {
        const source = sourceOf(next, advise);
        return { source, digest: await source.digest() };
      },
      async (decided) => {
        form.factsError.clear();
        const list = form.isRefused() ? next.coins.join(", ") : form.list.value;
        keepDraft("coins", { problem: next, list, facts: form.facts.input.value });
        parts.show(decided.digest, decided.source);
        await scene.show(next, decided);
        setDraft(decided.digest.answer.next ?? undefined);
        if (advise && decided.digest.answer.next === undefined) {
          parts.answer.append(html("p", {}, "There is nothing left to weigh."));
        }
      },
      async (failure) => {
        parts.withdraw();
        parts.answer.append(button("Try again", () => decide(next, advise)));
        await scene.show(next);
        const inFacts = failure instanceof Refusal && failure.pointer.startsWith("/facts");
        (inFacts ? form.factsError : error).show(failure, inFacts ? form.facts.input : null);
      },
    );
  }

  /** @param {Pans | undefined} pans */
  function setDraft(pans) {
    draft = pans && pans.left.length + pans.right.length > 0 ? pans : undefined;
    error.clear();
    const lead = { class: "primary", "data-key": "first" };
    fill(
      controls,
      draft
        ? [
            button("Left is heavier", () => weigh("left-heavy"), lead),
            button("They balance", () => weigh("balanced"), { class: "primary" }),
            button("Right is heavier", () => weigh("right-heavy"), { class: "primary" }),
            button("Clear", () => setDraft(undefined), { "aria-label": "Clear the pans" }),
          ]
        : [
            button("What should I weigh next?", () => decide(problem, true), { "data-key": "first" }),
            button("Start afresh", () => decide({ ...problem, weighings: [] }).then(form.retry)),
          ],
    );
    scene.draw();
  }

  /**
   * @param {string} coin
   * @param {Side | undefined} side
   */
  function place(coin, side) {
    const pan = (/** @type {Side} */ which) => [
      ...(draft?.[which] ?? []).filter((other) => other !== coin),
      ...(which === side ? [coin] : []),
    ];
    setDraft({ left: pan("left"), right: pan("right") });
  }

  /** @param {Result} result */
  function weigh(result) {
    const { left = [], right = [] } = draft ?? {};
    if (left.length === right.length) {
      setDraft(undefined);
      decide({ ...problem, weighings: [...problem.weighings, { left, right, result }] });
    } else {
      error.show(
        new Refusal(
          `the left pan has ${count(left.length, "coin")} and the right ${right.length}; they need equally many`,
        ),
      );
    }
  }

  const mode = (/** @type {string} */ label, /** @type {Side | undefined} */ side) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name: "mode", checked: !side, onchange: () => (clickPutsOn = side) }),
      label,
    );
  fill(
    modes,
    html("legend", {}, "A click on a coin"),
    mode("asks why", undefined),
    mode("puts it left", "left"),
    mode("puts it right", "right"),
  );
  enableDragging(stage, place);
  stage.addEventListener("keydown", (event) => {
    const coin = nearest(event.target, "data-coin");
    const key = event.key.toLowerCase();
    if (coin && Object.hasOwn(KEYS, key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      place(coin, KEYS[key]);
    }
  });

  /**
   * @param {Packs} packs
   * @param {CoinProblem} [other] a logged problem to work on
   */
  async function enter(packs, other) {
    form.facts.offer(packs.packs.find(({ pack }) => pack === "coins"));
    if (other) {
      form.set(other);
    }
    const kept = other ? undefined : draft;
    await decide(other ?? problem);
    if (kept) {
      setDraft(kept);
    }
  }

  return { element, enter };
}
