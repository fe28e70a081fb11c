/** For a page on the server's own origin: a guest's session outlasts the browser's storage. */

import type { Client } from "./client.ts";
import { hasCode } from "./errors.ts";
import type { Schema } from "./types.ts";

const ROUTE = "/v1/cookie/session";

export class SessionCookie {
  readonly #client: Client;
  #latest = new AbortController();
  #done: Promise<unknown> = Promise.resolve();

  constructor(client: Client) {
    this.#client = client;
  }

  /**
   * Make the cookie hold this token, or with null remove it. It keeps trying until the next call.
   * Calls go one at a time, so that a slow one cannot bring back a guest who has signed out.
   */
  save(token: string | null): Promise<unknown> {
    this.#latest.abort();
    const { signal } = (this.#latest = new AbortController());
    const options = { token, signal, retry: true, keepalive: true };
    const send = () =>
      token ? this.#client.put(ROUTE, options) : this.#client.delete(ROUTE, options);
    // A token that is refused is reported by the client's `unauthorized`.
    return (this.#done = this.#done.then(send).catch(() => {}));
  }

  /** The guest whom the cookie holds, or null. It waits for a server that is out of reach. */
  async restore(signal?: AbortSignal): Promise<Schema<"PlayerWithToken"> | null> {
    try {
      return await this.#client.post(ROUTE, { token: null, retry: true, signal });
    } catch (error) {
      if (hasCode(error, "unauthorized")) return null;
      throw error;
    }
  }
}
