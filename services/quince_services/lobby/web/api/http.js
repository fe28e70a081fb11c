/** Requests to the API. */

import { translateNames } from "../messages/names.js";
import { refusal, t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { Emitter } from "./emitter.js";
import { session } from "./session.js";

const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 2000;

/** Says whether the server can be reached, whenever that changes. @type {Emitter<boolean>} */
export const connection = new Emitter();
/** The same, for views. */
export const network = observable({ reachable: true });

export class ApiError extends Error {
  /**
   * @param {Partial<Schema<"Problem">>} problem As the server sent it.
   * @param {number} [status] 0 if no reply came.
   */
  constructor(problem, status = 0, retryAfterMs = 0) {
    const { code = "unknown", reason = code } = problem;
    const values = /** @type {Record<string, string | number>} */ (problem.values ?? {});
    super(
      status
        ? (refusal({ code, reason, values }) ?? t("errors.status", { status }))
        : t("errors.offline"),
    );
    this.code = code;
    this.reason = reason;
    this.values = values;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the server is out of reach or out of order, and has not just refused this request. */
  get outage() {
    return this.passing && this.status !== 429 && this.reason === this.code;
  }

  /** Whether the same request may work later. */
  get passing() {
    return (
      [0, 408, 429].includes(this.status) || (this.status >= 500 && this.code !== "no_archive")
    );
  }
}

/** @param {unknown} error @param {string[]} codes */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] Sent as JSON, unless it is a Blob.
 * @property {AbortSignal} [signal] Once it aborts, the reply is dropped and the request rejects.
 * @property {string | null} [token] In place of the player's. Null sends none.
 * @property {string} [key] An Idempotency-Key.
 * @property {boolean} [keepalive] Let the request outlive the page.
 */

/**
 * One attempt.
 * @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  const { body, signal, key, keepalive, token = session.player?.token } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  const bytes = body instanceof Blob;
  if (body !== undefined)
    headers.set("Content-Type", bytes ? "application/octet-stream" : "application/json");

  signal?.throwIfAborted();
  const init = { method, headers, keepalive, body: bytes ? body : JSON.stringify(body) };
  const outcome = await exchange(path, init);
  const failed = outcome instanceof ApiError;
  const reachable = !(failed && outcome.outage);
  if (network.reachable !== reachable) connection.emit((network.reachable = reachable));
  if (token && hasCode(outcome, "unauthorized")) session.refuse(token);
  signal?.throwIfAborted();
  if (failed) throw outcome;
  return outcome;
}

/**
 * Try until the server gives an answer that will not change. Only for what is safe to repeat.
 * @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function insist(method, path, options = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request(method, path, options);
    } catch (error) {
      if (!(error instanceof ApiError && (error.passing || error.code === "results_pending"))) {
        throw error;
      }
      const backOff = Math.min(250 * 2 ** attempt, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
      await sleep(Math.max(error.retryAfterMs, backOff));
    }
  }
}

/**
 * Makes channels or games. Asking again for one whose reply was lost gives that one, not a second.
 * @param {string} path
 */
export function maker(path) {
  let last = { json: "", key: "" };
  return async (/** @type {object} */ body) => {
    const json = JSON.stringify(body);
    // `crypto.randomUUID` is absent over plain HTTP.
    const key =
      json === last.json ? last.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
    last = { json, key };
    const made = await request("POST", path, { body, key });
    last = { json: "", key: "" };
    return made;
  };
}

/** @param {number} ms @returns {Promise<void>} */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The reply's JSON, or an ApiError. @param {string} path @param {RequestInit} init */
async function exchange(path, init) {
  // Not `AbortSignal.timeout`: without it, an old Safari would say that the server is out of reach.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, { ...init, signal: patience.signal });
    if (response.ok) return response.status === 204 ? null : translateNames(await response.json());
    // A proxy in front of the server answers with a page of its own.
    const problem = await response.json().catch(() => ({}));
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return new ApiError(problem, response.status, retryAfter * 1000);
  } catch {
    return new ApiError({ code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}
