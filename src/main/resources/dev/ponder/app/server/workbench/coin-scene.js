// The balance, the coins and the weighings of a decision, and questions about them.

/** @import { Source } from "./api.js" */
/** @import { Answer, CoinProblem, Digest, Pans, Weighing } from "./types.js" */

import { balance, RESULTS } from "./balance.js";
import { fill, html } from "./dom.js";
import { nearest } from "./drag.js";
import { errorSlot, newest } from "./errors.js";
import { askByName, questionPanel } from "./question.js";
import { MOST_IN_TRAY, marksOf, tray } from "./tray.js";
import { weighingList } from "./weighings.js";

/**
 * @typedef {object} Editor What a scene needs of a page where the problem can be changed.
 * @property {() => Pans | undefined} draft the coins on the pans for a weighing not yet made
 * @property {() => void} dropDraft
 * @property {(coin: string) => boolean} click returns whether it has dealt with the click
 * @property {(weighing: Weighing) => void} remove
 * @property {(weighings: number) => Source} after the problem as it stood after so many weighings
 */

/** @param {Editor} [editor] */
export function coinScene(editor) {
  const scales = balance();
  const caption = html("figcaption", { "aria-live": "polite" });
  const coins = html("div");
  const history = html("div");
  const error = errorSlot();
  const figure = html("figure", {}, scales.element, caption);
  const run = newest(coins);
  const byName = askByName(ask);
  const question = questionPanel(() => {
    coins.querySelector(/** @type {"button"} */ ("[aria-current=true]"))?.focus();
    asked = undefined;
    draw();
  });

  /** @type {CoinProblem} */
  let problem = { coins: [], weighings: [] };
  /** @type {{ answer: Answer, source: Source } | undefined} */
  let whole;
  /** What the marks are taken from: the whole problem, or the part up to the weighing that is shown. */
  let marked = whole;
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
      question.ask(marked.source, coin, marked === whole ? "" : `, after weighing ${shown}`);
    }
  }

  /** @param {number} number */
  function look(number) {
    const source = number < problem.weighings.length ? editor?.after(number) : undefined;
    return run(
      async () => (source ? { source, answer: (await source.digest()).answer } : whole),
      (found) => {
        marked = found;
        shown = number;
        asked = undefined;
        error.clear();
        question.close();
        draw();
      },
      error.show,
    );
  }

  function draw() {
    const draft = editor?.draft();
    const weighing = problem.weighings[shown - 1];
    scales.show(draft ?? weighing ?? { left: [], right: [] }, marksOf(marked?.answer));
    caption.textContent = draft
      ? `Weighing ${problem.weighings.length + 1}: what do the pans do?`
      : weighing
        ? `Weighing ${shown}: ${RESULTS[weighing.result].words}.${marked === whole ? "" : " The marks are as they stood then."}`
        : "Nothing has been weighed yet.";
    fill(
      coins,
      tray(problem.coins, marked?.answer, { placed: draft, asked }),
      problem.coins.length > MOST_IN_TRAY && byName,
      error.element,
    );
    fill(
      history,
      weighingList(problem.weighings, {
        shown: draft ? 0 : shown,
        conflict: whole?.answer.conflict ?? [],
        onshow: (number) => {
          editor?.dropDraft();
          look(number);
        },
        onremove: editor?.remove,
      }),
    );
  }

  /**
   * @param {CoinProblem} next
   * @param {{ digest: Digest, source: Source }} [decided]
   */
  function show(next, decided) {
    problem = next;
    whole = decided && { answer: decided.digest.answer, source: decided.source };
    return look(next.weighings.length);
  }

  figure.addEventListener("click", click);
  coins.addEventListener("click", click);
  return { figure, coins, history, question: question.element, show, draw };
}
