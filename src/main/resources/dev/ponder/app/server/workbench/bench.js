// A form, with the decision of the problem that is in it. From the first keystroke until its reply, that is marked as stale.

/** @import { Decided } from "./api.js" */
/** @import { Refusal } from "./refusal.js" */
/** @import { Work } from "./work.js" */

import { trial } from "./api.js";
import { button, columns, fill, html, prevented } from "./dom.js";
import { newest } from "./errors.js";
import { partOf, textOf, withPart } from "./exact-json.js";
import { keepingBar } from "./keeping.js";
import { live } from "./live.js";
import { locate, showFaults } from "./notes.js";
import { decisionParts } from "./proof.js";
import { refusalsIn, Unfilled } from "./refusal.js";
import { toolbar } from "./toolbar.js";

const TYPING_MILLIS = 300;
const EXAMPLE = "This is a worked example. Change it, or press Start afresh.";

/**
 * @template State
 * @typedef {object} Form
 * @property {HTMLElement} element
 * @property {() => void} draw shows the work as it is now
 * @property {(state: State) => unknown} stated the part of the work that the problem is made from
 * @property {(state: State) => Promise<{ pack: string, problem: string }>} read
 * @property {(problem: unknown) => Partial<State>} stateOf
 * @property {() => Partial<State>} afresh
 * @property {State} [example]
 * @property {(decided: Decided) => Promise<import("./dom.js").Child[]>} [scene] draws a decision
 * @property {(decided?: Decided) => unknown} [onresult] is told of each decision, and when there is none
 */

/**
 * @template State
 * @param {Work<State>} work
 * @param {Form<State>} form
 * @param {{ beside?: HTMLElement, under?: HTMLElement }} [more] what goes over the proof, and under the form
 */
export function bench(work, form, more = {}) {
  const about = (/** @type {string} */ text) => /** @type {Partial<State>} */ (withPart({}, "subject", text));
  const parts = decisionParts((problem) => open(problem, "The change is made. Undo takes it back.", false));
  const subject = html("input", {
    name: "subject",
    placeholder: "Subject (optional)",
    "aria-label": "Whom or what the record is about",
    autocomplete: "off",
    maxlength: 256,
    onchange: work.endTyping,
  });
  subject.addEventListener("input", () => work.type(about(subject.value), "subject"));
  const keeping = keepingBar(settled, subject);
  const tools = toolbar(
    work,
    () => ({ ...form.afresh(), ...about("") }),
    () => parts.answer.scrollIntoView(),
  );
  const scene = html("div", { class: "scene" });
  const reasons = html("div", { class: "reasons" }, more.beside, parts.reasons);
  const outcome = html("div", { class: "outcome", tabindex: -1 }, keeping.element, parts.answer);
  const element = columns(
    [
      html(
        "div",
        { class: "work", onchange: work.endTyping, onsubmit: prevented(insist) },
        tools.element,
        form.element,
      ),
      scene,
      html("div", { class: "more" }, more.under),
    ],
    [outcome, reasons],
  );
  const run = newest(outcome);

  /** What the last request was about. */
  let asked = "";
  let request = Promise.resolve();
  let subjectShown = "";
  /** @type {Decided | undefined} */
  let decided;
  /** @type {Refusal[]} */
  let faults = [];
  /** An empty field is no mistake until the user asks for the answer. */
  let insisted = false;

  const keyOf = (/** @type {State} */ state) =>
    JSON.stringify([live().loaded, form.stated({ ...state, subject: undefined })]);
  const isExample = () => form.example !== undefined && keyOf(form.example) === keyOf(work.now());
  const markFaults = () => showFaults(form.element, insisted ? faults : faults.filter((each) => !isUnfilled(each)));

  /** @param {boolean} stale */
  function setStale(stale) {
    element.classList.toggle("stale", stale);
    for (const part of [parts.answer, scene, reasons]) {
      if (stale && part.contains(document.activeElement)) {
        outcome.focus({ preventScroll: true });
      }
      part.inert = stale;
    }
  }

  function decide(delay = 0) {
    const state = work.now();
    asked = keyOf(state);
    decided = undefined;
    setStale(true);
    keeping.clear();
    tools.sumUp("Deciding…");
    form.onresult?.();
    request = run(
      async (isNewest) => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        const stated = isNewest() ? await form.read(state) : undefined;
        const made = stated && (await trial(stated.pack, stated.problem));
        return made && { made, drawn: await form.scene?.(made) };
      },
      (result) => result && show(result.made, result.drawn),
      withdraw,
    );
  }

  /**
   * @param {Decided} made
   * @param {import("./dom.js").Child[]} [drawn]
   */
  function show(made, drawn = []) {
    decided = made;
    faults = [];
    insisted = false;
    markFaults();
    setStale(false);
    tools.sumUp(parts.show(made, isExample()));
    fill(scene, drawn);
    return form.onresult?.(made);
  }

  /** @param {unknown} failure */
  function withdraw(failure) {
    faults = refusalsIn(failure);
    markFaults();
    setStale(false);
    const located = faults.map((fault) => ({ fault, ...locate(form.element, fault) }));
    const empty = located.filter(({ fault }) => isUnfilled(fault)).map(({ name }) => name);
    const title =
      empty.length === faults.length ? "Fill in the form to get an answer." : "This problem is not decided.";
    tools.sumUp(title);
    parts.withdraw(title, [
      ...located
        .filter(({ fault }) => !isUnfilled(fault))
        .map(({ name, sentence }) => html("p", { class: "error" }, name && html("b", {}, `${name}: `), sentence)),
      empty.length > 0 && html("p", { class: "quiet" }, `Still empty: ${[...new Set(empty)].join(", ")}.`),
      faults.some(({ pointer }) => !pointer) && button("Try again", () => decide()),
    ]);
    fill(scene);
    form.onresult?.();
  }

  function insist() {
    insisted = true;
    markFaults();
    if (!decided) {
      decide();
    }
  }

  /** Waits for the decision of what is in the form. There is none if that is refused, or is changed meanwhile. */
  async function settled() {
    const wanted = asked;
    for (let awaited; awaited !== request; ) {
      awaited = request;
      await awaited;
    }
    return wanted === asked ? decided : undefined;
  }

  /** @param {import("./work.js").Change} change */
  function follow({ said, typed }) {
    if (subjectShown !== textOf(partOf(work.now(), "subject"))) {
      subjectShown = textOf(partOf(work.now(), "subject"));
      keeping.clear();
    }
    if (!typed) {
      form.draw();
      subject.value = subjectShown;
      markFaults();
    }
    tools.say(said ?? (isExample() ? EXAMPLE : ""));
    if (keyOf(work.now()) !== asked) {
      decide(typed ? TYPING_MILLIS : 0);
    }
  }

  /**
   * @param {unknown} problem
   * @param {string} said
   * @param {boolean} [isOther] whether it is another case, which the subject is not of
   */
  function open(problem, said, isOther = true) {
    work.change({ ...form.stateOf(problem), ...(isOther && about("")) }, said);
  }

  /** Draws the form for the rules that are live, unless it was drawn for them. */
  async function enter() {
    if (keyOf(work.now()) !== asked) {
      follow({ said: asked ? "The rules have changed, so this is decided again." : undefined, typed: false });
    }
    await request;
  }

  work.listen(follow);
  return { element, enter, open, settled };
}

/** @param {Refusal} fault */
function isUnfilled(fault) {
  return fault instanceof Unfilled;
}
