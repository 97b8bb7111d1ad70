// Keeps what is being worked on across a reload, until the tab is closed.

/**
 * @param {string} pack
 * @param {unknown} draft
 */
export function keepDraft(pack, draft) {
  try {
    sessionStorage.removeItem(`draft ${pack}`);
    sessionStorage.setItem(`draft ${pack}`, JSON.stringify(draft));
  } catch {
    // It is too large, or storage is turned off. The page works without.
  }
}

/** @param {string} pack */
export function recallDraft(pack) {
  try {
    return JSON.parse(sessionStorage.getItem(`draft ${pack}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
