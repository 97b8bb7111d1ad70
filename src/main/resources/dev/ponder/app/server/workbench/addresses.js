// Where each view is.

/** @param {string} pack */
export function packAddress(pack) {
  return `#/packs/${encodeURIComponent(pack)}`;
}

/** @param {string} id */
export function recordAddress(id) {
  return `#/decisions/${encodeURIComponent(id)}`;
}

/**
 * @param {string} id
 * @param {string} [other] none compares it with what today's rules decide
 */
export function diffAddress(id, other) {
  return `#/compare/${encodeURIComponent(id)}${other ? `/${encodeURIComponent(other)}` : ""}`;
}

/**
 * @param {Record<string, string>} query
 * @param {string} [part] "report" or "rule-sets"
 */
export function logAddress(query, part = "") {
  const filled = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return `#/log${part && `/${part}`}${filled && `?${filled}`}`;
}

/**
 * @param {string} pack
 * @param {string} [hash] of rules that need not be live
 */
export function rulesAddress(pack, hash) {
  return `#/rules/${encodeURIComponent(pack)}${hash ? `/${encodeURIComponent(hash)}` : ""}`;
}
