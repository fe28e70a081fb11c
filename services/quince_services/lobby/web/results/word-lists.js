/** Lists of words within a view, of which one word in all is picked. */

import { watch } from "../state/observable.js";
import { widget } from "../ui/view.js";
import { WordButtons } from "../ui/word-buttons.js";

/** @typedef {import("../ui/word-buttons.js").Item} Item */
/** @typedef {{item: Item, label: string, list: WordButtons}} Picked */

/**
 * @param {string} language @param {{picked: Picked | null}} state Observable.
 * @param {(item: Item) => void} [before] Told of a word just before it becomes the picked one.
 * @returns {(label: string, items: Item[]) => Node}
 */
export function wordLists(language, state, before) {
  return (label, items) =>
    widget(label, { items }, (until, props) => {
      /** @type {WordButtons} */
      const list = new WordButtons(label, language, (item) => {
        before?.(item);
        state.picked = { item, label, list };
      });
      watch(
        () => props.items,
        (items) => list.show(items),
        until,
      );
      watch(
        () => (state.picked?.list === list ? state.picked.item.word : undefined),
        (word) => list.select(word),
        until,
      );
      return list.element;
    });
}
