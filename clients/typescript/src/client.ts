import { createParser } from "eventsource-parser";
import createClient from "openapi-fetch";

import { Emitter } from "./emitter.ts";
import { ApiError } from "./errors.ts";
import { IdempotencyKeys } from "./idempotency.ts";
import { retry } from "./retry.ts";
import type { Arguments, Method, Reply, RequestOptions, Route } from "./types.ts";

const TIMEOUT_MS = 15_000;

export interface ClientOptions {
  /** Where the server is, with its path if it has one. */
  baseUrl: string;
  /** The player's token. It is asked for as each request begins. */
  token?: () => string | null | undefined;
  /** May change each reply and event in place before anything else sees it. */
  transform?: (data: unknown) => void;
  fetch?: (request: Request) => Promise<Response>;
}

/** The options of any route. The public methods hold each route to its own. */
interface AnyOptions extends RequestOptions {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}
type AnyPaths = Record<string, Record<Method, { parameters: Pick<AnyOptions, "path" | "query"> }>>;

/** Typed requests. Each resolves to the reply's JSON, or rejects with an `ApiError`. */
export class Client {
  /** Whether the server can be reached, whenever that changes. */
  readonly reachability = new Emitter<boolean>();
  /** A token that the server has refused. */
  readonly unauthorized = new Emitter<string>();

  readonly get = this.#method("get");
  readonly post = this.#method("post");
  readonly put = this.#method("put");
  readonly patch = this.#method("patch");
  readonly delete = this.#method("delete");

  readonly #options: ClientOptions;
  readonly #http;
  readonly #keys = new IdempotencyKeys();
  #reachable = true;

  constructor(options: ClientOptions) {
    this.#options = options;
    const { baseUrl, fetch = send } = options;
    // Following a redirect would turn a POST into a GET, whose reply would pass for its own.
    this.#http = createClient<AnyPaths>({ baseUrl: addressOf(baseUrl), fetch, redirect: "manual" });
  }

  /**
   * Make a channel or a game, or take a hint. Asking again for one whose reply was lost gives that
   * one, not a second.
   */
  create<R extends Route<"post">>(route: R, ...[options]: Arguments<"post", R>) {
    const given = (options ?? {}) as AnyOptions;
    return this.#keys.use([route, given.path, given.body], (idempotencyKey) =>
      this.#request("post", route, { idempotencyKey, ...given }),
    ) as Promise<Reply<"post", R>>;
  }

  /** Read a reply that is a file. */
  download<R extends Route<"get">>(route: R, ...[options]: Arguments<"get", R>) {
    return this.#request("get", route, options, "blob") as Promise<Blob>;
  }

  /** Hear a channel's events after a cursor. Resolves when the stream ends, for whatever reason. */
  async stream(
    channel_id: string,
    after: string,
    hear: (event: { id: string; type: string; data: unknown }) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const parser = createParser({
      onEvent: ({ id = "", event = "", data }) => {
        if (!signal.aborted) hear({ id, type: event, data: this.#transform(JSON.parse(data)) });
      },
    });
    // Not `EventSource`, which cannot send a token.
    const reply = await this.#http
      .GET("/v1/channels/{channel_id}/events", {
        params: { path: { channel_id }, query: { after } },
        headers: { Accept: "text/event-stream", ...bearer(this.#options.token?.()) },
        // Chromium's cache makes a request wait while another to the same address is open.
        ...({ cache: "no-store" } as object),
        parseAs: "stream",
        signal,
      })
      .catch(() => null);
    if (!reply?.response.ok) return;
    const reader = reply.response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const text = (await reader?.read().catch(() => null))?.value;
      if (text === undefined) return;
      parser.feed(text);
    }
  }

  #method<M extends Method>(method: M) {
    return <R extends Route<M>>(route: R, ...[options]: Arguments<M, R>) =>
      this.#request(method, route, options) as Promise<Reply<M, R>>;
  }

  #request(method: Method, route: string, options: AnyOptions = {}, parseAs?: "blob") {
    // A retry is the same player's, whoever has signed in since.
    const { signal, token = this.#options.token?.() } = options;
    const attempt = async () => {
      signal?.throwIfAborted();
      const outcome = await this.#send(method, route, { ...options, token }, parseAs);
      const error = outcome instanceof ApiError ? outcome : null;
      const reachable = !error?.outage;
      if (this.#reachable !== reachable) this.reachability.emit((this.#reachable = reachable));
      if (token && error?.code === "unauthorized") this.unauthorized.emit(token);
      signal?.throwIfAborted();
      if (error) throw error;
      return this.#transform(outcome);
    };
    return options.retry ? retry(attempt, signal) : attempt();
  }

  /** The reply's content, or an `ApiError`. */
  async #send(method: Method, route: string, options: AnyOptions, parseAs?: "blob") {
    const { path, query, body, token, idempotencyKey, keepalive, signal } = options;
    const timeout = new AbortController();
    const giveUp = () => timeout.abort();
    const timer = setTimeout(giveUp, TIMEOUT_MS + Number(query?.wait ?? 0) * 1000);
    if (query?.wait) signal?.addEventListener("abort", giveUp);
    const isFile = body instanceof Blob;
    try {
      const { data, error, response } = await this.#http.request(method, route, {
        params: { path, query },
        body: body as never,
        ...(isFile && { bodySerializer: () => body }),
        headers: {
          ...bearer(token),
          ...(isFile && { "Content-Type": "application/octet-stream" }),
          "Idempotency-Key": idempotencyKey,
        },
        keepalive,
        parseAs,
        signal: timeout.signal,
      });
      if (response.ok) return data as unknown;
      const moved = response.headers.get("Location");
      if (moved)
        return new ApiError({ detail: `The server has moved to ${moved}.` }, response.status);
      // A proxy in front of the server answers with a page of its own.
      const problem = (typeof error === "object" && (error as object | null)) || {};
      const retryAfter = Number(response.headers.get("Retry-After")) || 0;
      return new ApiError(problem, response.status, retryAfter * 1000);
    } catch {
      if (query?.wait) signal?.throwIfAborted();
      return new ApiError({ code: "offline" });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
  }

  #transform(data: unknown): unknown {
    this.#options.transform?.(data);
    return data;
  }
}

/** A server's address with no slash at its end, and no page's fragment. */
export function addressOf(baseUrl: string): string {
  if (!/^https?:\/\//.test(baseUrl)) {
    throw new TypeError(`A server's address begins with http:// or https://, unlike "${baseUrl}".`);
  }
  return baseUrl.replace(/\/?(#.*)?$/, "");
}

/** Firefox ignores `keepalive` on the request itself. */
function send(request: Request) {
  return fetch(request, { keepalive: request.keepalive });
}

function bearer(token: string | null | undefined) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}
