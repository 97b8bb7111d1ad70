// Why something cannot be done, in words for the user.

import { capitalize } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {string} [pointer] to the part of the problem at fault
   */
  constructor(detail, pointer = "") {
    super(detail);
    this.pointer = pointer;
  }

  /** @param {boolean} [lines] whether the request's line numbers are those of the user's own text */
  sentence(lines = false) {
    const cause = this.message.replace(lines ? /^the request, / : /^the request, line \d+: /, "");
    return capitalize(/[.?]$/.test(cause) ? cause : `${cause}.`);
  }
}

/** A field that needs a value has none yet. */
export class Unfilled extends Refusal {}

/**
 * Returns the refusals in what was thrown. Anything else is a fault of the page's, and is thrown on.
 * @param {unknown} failure
 * @returns {Refusal[]}
 */
export function refusalsIn(failure) {
  if (failure instanceof AggregateError) {
    return failure.errors.flatMap(refusalsIn);
  }
  if (failure instanceof Refusal) {
    return [failure];
  }
  throw failure;
}

/**
 * Reads a form, and throws the mistakes in all its fields at once.
 * @template Read
 * @param {(attempt: Attempt) => Read} reading
 */
export function readAll(reading) {
  /** @type {Refusal[]} */
  const faults = [];
  const read = reading((work, otherwise) => {
    try {
      return work();
    } catch (failure) {
      faults.push(...refusalsIn(failure));
      return otherwise;
    }
  });
  if (faults.length > 0) {
    throw new AggregateError(faults);
  }
  return read;
}

/** @typedef {(work: () => unknown, otherwise?: unknown) => unknown} Attempt Reads one field, and goes on if that is refused. */
