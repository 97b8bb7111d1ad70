// Reads a number as people type it, and refuses one that can be read in two ways. It is never rounded on the way.

import { parse } from "./exact-json.js";
import { Refusal, Unfilled } from "./refusal.js";

const SIGNED = /^([-+]?) ?[$€£¥₹]? ?([\d.,'’ ]*\d[.,]?)([eE][-+]?\d{1,4})? ?[$€£¥₹]?$/;
const GROUPED = /^(\d*|[1-9]\d{0,2}(\D)(\d{2,3}\2)*\d{3})$/;
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * @param {string} typed
 * @param {string} pointer to its field
 * @param {boolean} [whole] whether it may have no fraction
 * @returns {unknown}
 */
export function readNumber(typed, pointer, whole = true) {
  const text = typed.normalize("NFKC").replace("−", "-").trim();
  const wanted = whole ? "a whole number such as 1250" : "a number such as 1250.10";
  if (!text) {
    throw new Unfilled(`this is empty; expected ${wanted}`, pointer);
  }
  const [, sign, digits = "", exponent = ""] = SIGNED.exec(text) ?? [];
  const either = EITHER.test(digits);
  // 4.125 is a fraction as it is commonly typed, but 25.000 would be typed as 25.
  if (either && (digits.includes(whole ? "." : ",") || (!whole && digits.endsWith("0")))) {
    const readings = `${digits.replace(/\D/, "")} or ${Number(digits.replace(",", "."))}`;
    throw new Refusal(`“${text}” may be ${readings}; expected one of those`, pointer);
  }
  const mark = Math.max(digits.lastIndexOf("."), digits.lastIndexOf(","));
  const hasFraction = mark >= 0 && digits.indexOf(digits.charAt(mark)) === mark && !(either && whole);
  const [before, after] = hasFraction ? [digits.slice(0, mark), digits.slice(mark + 1)] : [digits, ""];
  if (!digits || !GROUPED.test(before) || !(whole ? /^0*$/ : /^\d*$/).test(after) || (whole && exponent)) {
    throw new Refusal(`this is “${text}”; expected ${wanted}`, pointer);
  }
  const fraction = after && !whole ? `.${after}` : "";
  return parse(`${sign === "-" ? "-" : ""}${BigInt(before.replace(/\D/g, ""))}${fraction}${exponent}`);
}
