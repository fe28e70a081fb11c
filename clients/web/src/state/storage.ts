/** What the browser remembers. Where storage is blocked or full, the game goes on without it. */
import { signal } from "@preact/signals";

const PREFIX = "quince:";

export function recall<T>(name: string, fallback: T): T {
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Stores a value, or forgets it if it is null. Returns whether storage took it. */
export function remember(name: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Under a path, other programs share this origin's storage, so only our own values go. */
export function forgetEverything() {
  for (const name of storedNames()) remember(name, null);
}

/** Calls `listener` when another tab changes or forgets a stored value. */
export function onStorage(name: string, listener: () => void) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key === PREFIX + name) listener();
  });
}

/** A stored value that every tab shares. A view that reads `value` follows it. */
export function stored<T>(name: string, fallback: T) {
  const current = signal(recall(name, fallback));
  let saved = true;
  onStorage(name, () => (current.value = recall(name, fallback)));
  return {
    get value() {
      return current.value;
    },
    /** Starts from what is in storage, so that it undoes nothing that another tab has written. */
    update(change: (value: T) => T) {
      const next = change(saved ? recall(name, fallback) : current.peek());
      saved = remember(name, next);
      current.value = next;
    },
  };
}

/** The names of all stored values. */
export function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
