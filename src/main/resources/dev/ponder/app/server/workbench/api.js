// Calls the service's public routes.

/** @import { Digest, RuleFile } from "./types.js" */

import { parse } from "./exact-json.js";
import { Refusal } from "./refusal.js";
import { askForToken, token } from "./token.js";

/**
 * Gets a route or, with a body, posts to it.
 * @param {string} path below v1/
 * @param {{ query?: Record<string, string>, body?: string, headers?: Record<string, string> }} [options]
 * @returns {Promise<string>}
 */
export async function request(path, options = {}) {
  const bearer = await token();
  const query = new URLSearchParams(options.query).toString();
  const { response, text } = await fetch(`v1/${path}${query && `?${query}`}`, {
    method: options.body === undefined ? "GET" : "POST",
    body: options.body ?? null,
    headers: { ...(bearer && { Authorization: `Bearer ${bearer}` }), ...options.headers },
  })
    .then(async (response) => ({ response, text: await response.text() }))
    .catch(() => {
      throw new Refusal("the service cannot be reached; try again when it is running");
    });
  if (response.status === 401) {
    await askForToken(bearer);
    return request(path, options);
  }
  if (!response.ok) {
    const problem = response.headers.get("Content-Type")?.includes("problem+json") ? parse(text) : {};
    throw new Refusal(problem.detail ?? `the service answered ${response.status}`, problem.pointer);
  }
  return text;
}

/**
 * @param {string} path
 * @param {Parameters<typeof request>[1]} [options]
 */
export async function json(path, options) {
  return parse(await request(path, options));
}

/**
 * @param {string} pack
 * @param {string} route
 */
export function ofPack(pack, route) {
  return `packs/${encodeURIComponent(pack)}/${route}`;
}

/** @param {string} id */
export function ofRecord(id) {
  return `decisions/${encodeURIComponent(id)}`;
}

/**
 * @typedef {object} Source Where a decision comes from: a trial, or the log.
 * @property {(question?: Record<string, string>) => Promise<Digest>} digest
 * @property {(format: "json" | "html") => Promise<string>} file
 */

/** @typedef {{ digest: Digest, source: Source }} Decided */

/**
 * Decides a problem as a trial. Each later request decides it anew: by the same rules, and as it was understood, so that
 * its time is the same too.
 * @param {string} pack
 * @param {string} problem
 * @returns {Promise<Decided>}
 */
export async function trial(pack, problem) {
  const path = ofPack(pack, "previews");
  /** @type {Digest} */
  const digest = await json(path, { body: problem, query: { format: "digest" } });

  /** @param {Record<string, string>} query */
  async function again(query) {
    const reply = await request(path, { body: JSON.stringify(digest.problem), query });
    if (!reply.includes(digest.rules.hash)) {
      throw new Refusal("the rules have changed since this was decided; try again in a moment");
    }
    return reply;
  }

  return {
    digest,
    source: {
      digest: async (question) => parse(await again({ format: "digest", ...question })),
      file: (format) => again({ format }),
    },
  };
}

/**
 * @param {string} id
 * @returns {Promise<Decided>}
 */
export async function logged(id) {
  const path = ofRecord(id);
  /** @type {Source} */
  const source = {
    digest: (question) => json(`${path}/explanation`, { query: { format: "digest", ...question } }),
    file: (format) => (format === "json" ? request(path) : request(`${path}/explanation`, { query: { format } })),
  };
  return { digest: await source.digest(), source };
}

/** @type {Map<string, RuleFile[]>} */
const filesByHash = new Map();

/**
 * A hash names its text for good, so that is fetched once.
 * @param {string} hash
 * @returns {Promise<RuleFile[]>}
 */
export async function ruleFiles(hash) {
  const files = filesByHash.get(hash) ?? (await json(`rules/${encodeURIComponent(hash)}`)).files;
  filesByHash.set(hash, files);
  return files;
}
