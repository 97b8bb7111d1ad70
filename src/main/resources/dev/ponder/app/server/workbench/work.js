// What a user has entered in one view, with every earlier state of it. It outlasts a reload, until the tab is closed.

import { parse } from "./exact-json.js";
import { live } from "./live.js";

const MOST_STEPS = 200;

let forgotten = false;

/** Forgets all that the tab keeps, the token too. */
export function forgetEverything() {
  forgotten = true;
  sessionStorage.clear();
}

/**
 * @typedef {object} Change
 * @property {string} [said] tells the user what has happened
 * @property {boolean} typed whether it came from a field, which so shows it already
 */

/**
 * @template State
 * @typedef {ReturnType<typeof keptWork<State>>} Work
 */

/**
 * @template State
 * @param {string} name
 * @param {State} initial
 */
export function keptWork(name, initial) {
  const key = `work ${JSON.stringify([live().caller.name, name])}`;
  /** @type {{ past: State[], present: State, future: State[] }} */
  let { past, present, future } = parse(sessionStorage.getItem(key) ?? "null") ?? {
    past: [],
    present: initial,
    future: [],
  };
  /** The field whose keystrokes make up the last step. @type {string | undefined} */
  let typing;
  /** @type {((change: Change) => void)[]} */
  const listeners = [];

  /**
   * @param {State} next
   * @param {Change} change
   */
  function become(next, change) {
    present = next;
    typing = undefined;
    for (const listener of listeners) {
      listener(change);
    }
  }

  /**
   * Returns whether there is anything to take back.
   * @param {State} next
   */
  function addStep(next) {
    const differs = JSON.stringify(next) !== JSON.stringify(present);
    if (differs) {
      past = [...past.slice(1 - MOST_STEPS), present];
      future = [];
    }
    return differs;
  }

  /** Keeps as many steps as there is room for, and returns whether the present one is safe. @returns {boolean} */
  function save(steps = MOST_STEPS) {
    try {
      const kept = { past: past.slice(past.length - Math.min(steps, past.length)), future: future.slice(0, steps) };
      sessionStorage.setItem(key, JSON.stringify({ ...kept, present }));
      return true;
    } catch {
      return steps > 0 && save(steps >> 3);
    }
  }

  addEventListener("beforeunload", (event) => forgotten || save() || event.preventDefault());
  addEventListener("visibilitychange", () => forgotten || save());

  return {
    now: () => present,
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    listen: (/** @type {(change: Change) => void} */ listener) => void listeners.push(listener),

    /**
     * @param {Partial<State>} changed
     * @param {string} [said]
     */
    change(changed, said) {
      addStep({ ...present, ...changed });
      become({ ...present, ...changed }, { said, typed: false });
    },

    /**
     * @param {Partial<State>} changed
     * @param {string} field
     */
    type(changed, field) {
      const hasStep = typing === field || addStep({ ...present, ...changed });
      become({ ...present, ...changed }, { typed: true });
      typing = hasStep ? field : undefined;
    },

    /** The next keystroke begins a step of its own. */
    endTyping() {
      typing = undefined;
    },

    /**
     * Completes the last step.
     * @param {Partial<State>} changed
     */
    amend(changed) {
      become({ ...present, ...changed }, { typed: false });
    },

    undo() {
      const earlier = past.pop();
      if (earlier) {
        future = [present, ...future];
        become(earlier, { said: "Undone.", typed: false });
      }
    },

    redo() {
      const later = future.shift();
      if (later) {
        past = [...past, present];
        become(later, { said: "Redone.", typed: false });
      }
    },
  };
}
