/** One kind of event, and its listeners. */
export class Emitter<T = void> {
  readonly #listeners = new Set<(event: T) => void>();

  /** Listen until the signal aborts, or the returned function is called. */
  on(listener: (event: T) => void, until?: AbortSignal): () => void {
    const stop = () => void this.#listeners.delete(listener);
    if (!until?.aborted) this.#listeners.add(listener);
    until?.addEventListener("abort", stop);
    return stop;
  }

  emit(event: T): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
