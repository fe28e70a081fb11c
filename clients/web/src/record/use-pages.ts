import { useState } from "preact/hooks";

export interface Page<T> {
  items: T[];
  next: string | null;
}

/** A list that starts as `first`, and grows by a page each time that `readMore` is called. */
export function usePages<T>(first: Page<T>, read: (after: string) => Promise<Page<T>>) {
  const [grown, setGrown] = useState({ first, ...first });
  const { items, next } = grown.first === first ? grown : first;
  async function readMore() {
    if (!next) return;
    const page = await read(next);
    setGrown({ first, items: [...items, ...page.items], next: page.next });
  }
  return { items, hasMore: next !== null, readMore };
}
