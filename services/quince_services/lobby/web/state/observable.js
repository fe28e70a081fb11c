/** State that knows who has read it, so that whatever was made from it is made again. */

/** @typedef {{age: number, run: () => void, sources: Set<Set<Reader>>}} Reader */

/** @type {Reader | null} */
let reading = null;
let readersMade = 0;
/** @type {Set<Reader>} */
const outdated = new Set();

/**
 * Assigning a field is the change. What a field holds is replaced, never changed in place.
 * @template {object} T @param {T} fields @returns {T}
 */
export function observable(fields) {
  /** @type {Map<PropertyKey, Set<Reader>>} */
  const readers = new Map();
  return new Proxy(fields, {
    get(target, name) {
      if (reading) {
        const ofField = readers.get(name) ?? new Set();
        readers.set(name, ofField.add(reading));
        reading.sources.add(ofField);
      }
      return Reflect.get(target, name);
    },
    set(target, name, value) {
      if (!Object.is(Reflect.get(target, name), value)) readers.get(name)?.forEach(schedule);
      return Reflect.set(target, name, value);
    },
  });
}

/**
 * Pass what `read` returns to `react`: now, and whenever it changes. Only `read` is followed.
 * @template T
 * @param {() => T} read @param {(value: T) => unknown} react @param {AbortSignal} [signal]
 */
export function watch(read, react, signal) {
  if (signal?.aborted) return;
  /** @type {unknown} */
  let last = Symbol();
  /** @type {Reader} */
  const reader = {
    age: readersMade++,
    sources: new Set(),
    run() {
      forget(reader);
      const value = readAs(reader, read);
      if (Object.is(value, last)) return;
      last = value;
      readAs(null, () => react(value));
    },
  };
  signal?.addEventListener("abort", () => forget(reader));
  reader.run();
}

/** @template T @param {Reader | null} reader @param {() => T} read */
function readAs(reader, read) {
  const outer = reading;
  reading = reader;
  try {
    return read();
  } finally {
    reading = outer;
  }
}

/** @param {Reader} reader */
function forget(reader) {
  outdated.delete(reader);
  for (const ofField of reader.sources) ofField.delete(reader);
  reader.sources.clear();
}

/** Changes made together are seen together, before the browser paints. @param {Reader} reader */
function schedule(reader) {
  if (outdated.has(reader)) return;
  outdated.add(reader);
  queueMicrotask(() => {
    // The oldest first: an outer view may end an inner one, which then must not see the new state.
    const [oldest] = [...outdated].sort((a, b) => a.age - b.age);
    oldest?.run();
  });
}
