/** Not `crypto.randomUUID`, which a browser lacks over plain HTTP. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A request keeps its key until it succeeds, so repeating it after a lost reply makes nothing twice. */
export class IdempotencyKeys {
  readonly #unanswered = new Map<string, string>();

  /** `request` is anything that tells this request from another, as JSON. */
  async use<T>(request: unknown, send: (key: string) => Promise<T>): Promise<T> {
    const name = JSON.stringify(request);
    const key = this.#unanswered.get(name) ?? randomId();
    this.#unanswered.set(name, key);
    const reply = await send(key);
    this.#unanswered.delete(name);
    return reply;
  }
}
