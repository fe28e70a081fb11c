/**
 * One kind of news, and those who want to hear it.
 * @template T
 */
export class Emitter {
  /** @type {Set<(news: T) => void>} */
  #listeners = new Set();

  /** @param {(news: T) => void} listener @param {AbortSignal} [until] */
  on(listener, until) {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {T} news */
  emit(news) {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
