// The balance, the coins and the weighings of a decision, and questions about them.

/** @import { Decided } from "./api.js" */
/** @import { Answer, Pans, Weighing } from "./types.js" */
/** @import { Editing } from "./weighings.js" */

import { balance, RESULTS } from "./balance.js";
import { fill, html } from "./dom.js";
import { nearest } from "./drag.js";
import { errorText, newest } from "./errors.js";
import { labelsFor } from "./labels.js";
import { askByName, questionPanel } from "./question.js";
import { MOST_IN_TRAY, marksOf, tray } from "./tray.js";
import { weighingList } from "./weighings.js";

/**
 * @typedef {object} Editor What a scene needs of a page where the problem can be changed.
 * @property {() => Pans | undefined} pans the coins that are on them for a weighing not yet made
 * @property {(coin: string) => boolean} click returns whether it has dealt with the click
 * @property {(whole: Decided, weighings: number) => Promise<Decided>} after decides the problem as it stood after so many
 * @property {Editing} weighings
 */

/**
 * @param {Answer | undefined} answer
 * @returns {Map<number, string>}
 */
function flagsOf(answer) {
  const { conflict = [], setAside = [], candidates = [] } = answer ?? {};
  const doubted = new Set(candidates.flatMap(({ lies = [] }) => lies));
  const isWrong = (/** @type {number} */ number) => candidates.every(({ lies }) => lies?.includes(number));
  const flag = (/** @type {number} */ number, /** @type {string} */ words) =>
    /** @type {[number, string]} */ ([number, `⚠ ${words}`]);
  return new Map([
    ...[...doubted].map((number) => flag(number, isWrong(number) ? "wrong" : "may be wrong")),
    ...setAside.map(({ weighing }) => flag(weighing, "set aside")),
    ...conflict.map((number) => flag(number, "in conflict")),
  ]);
}

/** @param {Editor} [editor] */
export function coinScene(editor) {
  const scales = balance();
  const caption = html("figcaption", { "aria-live": "polite" });
  const coins = html("div", { class: editor ? "coins fixed" : "coins" });
  const figure = html("figure", {}, scales.element, caption);
  const list = weighingList((number) => look(number === shown && editor?.pans() ? 0 : number), editor?.weighings);
  const run = newest(coins);
  const byName = askByName(ask);
  const question = questionPanel(() => {
    coins.querySelector(/** @type {"button"} */ ("[aria-current=true]"))?.focus();
    asked = undefined;
    draw();
  });

  /** @type {{ coins: string[], weighings: Weighing[] }} */
  let problem = { coins: [], weighings: [] };
  /** @type {Decided | undefined} */
  let whole;
  /** What the marks are taken from: the whole problem, or the part up to the weighing that is shown. */
  let marked = whole;
  /** The number of the weighing on the balance, or 0 for the next one. */
  let shown = 0;
  /** @type {string | undefined} */
  let asked;

  /** @param {MouseEvent} event */
  function click(event) {
    const coin = nearest(event.target, "data-coin");
    if (coin && !editor?.click(coin)) {
      ask(coin);
    }
  }

  /** @param {string} coin */
  function ask(coin) {
    if (marked) {
      asked = coin;
      draw();
      question.ask(marked, coin, marked === whole ? "" : `, after weighing ${shown}`);
    }
  }

  /** @param {number} number */
  function look(number) {
    const earlier = whole && editor && number > 0 && number < problem.weighings.length && editor.after(whole, number);
    const showAs = (/** @type {Decided | undefined} */ found) => {
      marked = found;
      shown = number;
      asked = undefined;
      question.close();
      draw();
    };
    showAs(earlier ? undefined : whole);
    return run(
      async () => earlier,
      (found) => found && showAs(found),
      (failure) => fill(caption, errorText(failure)),
    );
  }

  function draw() {
    const pans = shown === 0 ? editor?.pans() : undefined;
    const weighing = problem.weighings[shown - 1];
    const onPans = pans ?? weighing ?? { left: [], right: [] };
    const answer = marked?.digest.answer;
    const labelOf = labelsFor(
      problem.coins.length > MOST_IN_TRAY ? [...onPans.left, ...onPans.right].slice(0, MOST_IN_TRAY) : problem.coins,
      4,
    );
    scales.show(onPans, { markOf: marksOf(answer), labelOf });
    caption.textContent = pans
      ? `Weighing ${problem.weighings.length + 1}: what do the pans do?`
      : weighing
        ? `Weighing ${weighing.id ?? shown}: ${RESULTS[weighing.result].words}.${marked === whole ? "" : " The marks are as they stood then."}`
        : "Nothing has been weighed yet.";
    fill(coins, problem.coins.length > MOST_IN_TRAY && byName, tray(problem.coins, answer, { placed: pans, asked }));
    list.mark(shown, flagsOf(whole?.digest.answer));
  }

  /**
   * @param {typeof problem} next
   * @param {Decided} [decided] without one, no coin has a mark
   */
  function show(next, decided) {
    problem = next;
    whole = decided;
    return look(editor?.pans() ? 0 : next.weighings.length);
  }

  figure.addEventListener("click", click);
  coins.addEventListener("click", click);
  return { figure, coins, list, question: question.element, show, isOnNext: () => shown === 0 };
}
