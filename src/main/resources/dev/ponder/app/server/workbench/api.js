// Calls the service's public routes.

/** @import { Digest, Pack, RuleFile } from "./types.js" */

import { askForToken, token } from "./token.js";

/** Why something cannot be done, in words for the user. */
export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {string} [pointer] to the part of the problem at fault
   */
  constructor(detail, pointer = "") {
    super(detail);
    this.pointer = pointer;
  }
}

/**
 * Gets a route or, with a body, posts to it.
 * @param {string} path below v1/
 * @param {{ query?: Record<string, string>, body?: string, key?: string }} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, options = {}) {
  const bearer = await token();
  const query = new URLSearchParams(options.query).toString();
  const response = await fetch(`v1/${path}${query && `?${query}`}`, {
    method: options.body === undefined ? "GET" : "POST",
    body: options.body ?? null,
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(options.key && { "Idempotency-Key": options.key }),
    },
  }).catch(() => {
    throw new Refusal("the service cannot be reached; try again when it is running");
  });
  if (response.status === 401) {
    await askForToken(bearer);
    return request(path, options);
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Refusal(problem.detail ?? `the service answered ${response.status}`, problem.pointer);
  }
  return response;
}

/**
 * @param {string} path
 * @param {Parameters<typeof request>[1]} [options]
 */
export async function json(path, options) {
  return (await request(path, options)).json();
}

/**
 * @param {string} pack
 * @param {string} route
 */
export function ofPack(pack, route) {
  return `packs/${encodeURIComponent(pack)}/${route}`;
}

/**
 * @param {Pack[]} live
 * @param {string} name from the page's address, so it may be any text
 */
export function packNamed(live, name) {
  const pack = live.find((each) => each.pack === name);
  if (!pack) {
    throw new Refusal(`there is no pack “${name}”`);
  }
  return pack;
}

/**
 * @typedef {object} Source Where a decision comes from: a trial, or the log.
 * @property {(question?: Record<string, string>) => Promise<Digest>} digest
 * @property {(format: "json" | "html") => Promise<Response>} file
 * @property {string} [problem] the JSON of a trial, which can be recorded
 */

/**
 * @param {string} pack
 * @param {string} problem
 * @returns {Source}
 */
export function trial(pack, problem) {
  const path = ofPack(pack, "previews");
  /** The hash of the first reply. Each request decides the problem anew, and must do so by the same rules. */
  let rules = "";

  /** @param {boolean} same */
  function requireSameRules(same) {
    if (!same) {
      throw new Refusal("the rules have changed since this was decided; reload the page to decide it again");
    }
  }

  return {
    problem,
    digest: async (question) => {
      const digest = await json(path, { body: problem, query: { format: "digest", ...question } });
      rules ||= digest.rules.hash;
      requireSameRules(digest.rules.hash === rules);
      return digest;
    },
    file: async (format) => {
      const reply = await request(path, { body: problem, query: { format } });
      requireSameRules((await reply.clone().text()).includes(rules));
      return reply;
    },
  };
}

/**
 * @param {string} id
 * @returns {Source}
 */
export function logged(id) {
  const path = `decisions/${encodeURIComponent(id)}`;
  return {
    digest: (question) => json(`${path}/explanation`, { query: { format: "digest", ...question } }),
    file: (format) => (format === "json" ? request(path) : request(`${path}/explanation`, { query: { format } })),
  };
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
