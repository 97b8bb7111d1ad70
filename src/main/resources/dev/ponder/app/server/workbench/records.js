// What every view of the log says of a record.

/** @import { Heading } from "./types.js" */

import { logAddress, recordAddress } from "./addresses.js";
import { json } from "./api.js";
import { html } from "./dom.js";
import { Refusal } from "./refusal.js";
import { number, time } from "./words.js";

/**
 * @param {string} id
 * @returns {Promise<Heading>}
 */
export async function headingOf(id) {
  const [heading] = (await json("decisions", { query: { id, include: "all" } })).decisions;
  if (!heading) {
    throw new Refusal(`there is no record “${id}”`);
  }
  return heading;
}

/** @param {Heading} record */
export function isDecision({ answer }) {
  return !["failed", "erased", "erasure"].includes(answer.status);
}

/** @param {Heading} record */
export function titleOf({ answer, headline }) {
  return answer.status === "erased" ? "This record has been erased." : headline;
}

/** @param {Heading} record */
export function subjectsOf({ subject, subjects }) {
  return subjects?.join(", ") ?? subject;
}

/** @param {Heading} record */
export function statusBadge(record) {
  return html(
    "span",
    { class: isDecision(record) ? "status" : `status other ${record.answer.status}` },
    record.answer.status,
  );
}

/** @param {Heading} record */
export function stamp(record) {
  const { subject, subjects = subject ? [subject] : [], caller } = record;
  const link = (/** @type {Record<string, string>} */ filter) =>
    html("a", { href: logAddress(filter) }, html("bdi", {}, Object.values(filter)));
  return html(
    "p",
    { class: "quiet stamp" },
    html("a", { href: recordAddress(record.id) }, `Record ${number(record.number)}`),
    ` of the log${record.time ? `, from ${time(record.time)}` : ""}`,
    subjects.flatMap((each, i) => [i === 0 ? ", about " : ", ", link({ subject: each })]),
    caller && [", asked by ", link({ caller })],
    ".",
  );
}
