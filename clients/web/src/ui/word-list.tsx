/** A list of words to pick from. However long, it is one stop for Tab, and arrows move within it. */
import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Word } from "../api/types.ts";
import { type MessageKey, t } from "../messages/text.ts";

/** Long lists come in blocks, which the browser lays out only when they near the screen. */
const BLOCK = 60;
/** A word of so many letters may not fit in one column. */
const LONG = 8;

const MARKS = {
  found: "results.markFound",
  taken: "results.markTaken",
  missed: "results.missed",
  shared: "results.markShared",
  sending: "play.markSending",
} satisfies Record<string, MessageKey>;

export interface WordItem extends Word {
  /** A class, which is also read out. */
  mark?: keyof typeof MARKS;
  /** Shown small, after the word. */
  note?: string | number;
}

/** The one word that is picked on a screen, and the label of the list that it was picked from. */
export interface Picked {
  list: string;
  item: WordItem;
}

export interface Picker {
  picked: ReadonlySignal<Picked | null>;
  onPick: (picked: Picked) => void;
}

interface Props extends Picker {
  label: string;
  language: string;
  items: WordItem[];
  /** For Delete and Backspace. */
  onRemove?: (word: string) => void;
}

export function WordList({ label, language, items, picked, onPick, onRemove }: Props) {
  // Computed, so that a pick in one list does not draw the thousands of words in another.
  const selected = useComputed(() => picked.value?.list === label && picked.value.item.word).value;
  const [visited, setVisited] = useState("");
  if (!items.length) return null;
  const tabStop = items.some(({ word }) => word === visited) ? visited : items[0]?.word;

  function pick(button: HTMLElement, item: WordItem) {
    // Safari does not focus a button that is clicked.
    button.focus({ preventScroll: true });
    setVisited(item.word);
    onPick({ list: label, item });
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    if (onRemove && ["Delete", "Backspace"].includes(event.key)) {
      event.preventDefault();
      if (items[at] && !event.repeat) onRemove(items[at].word);
      return;
    }
    const places: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: items.length - 1,
    };
    const next = places[event.key] ?? -1;
    if (!buttons[next] || !items[next]) return;
    event.preventDefault();
    buttons[next].focus();
    pick(buttons[next], items[next]);
  }

  const button = (item: WordItem) => (
    <button
      key={item.word}
      type="button"
      class={`word ${item.mark ?? ""}`}
      tabIndex={item.word === tabStop ? 0 : -1}
      aria-current={item.word === selected || undefined}
      data-long={item.display.length >= LONG || undefined}
      onClick={({ currentTarget }) => pick(currentTarget, item)}
    >
      <span class="spelling" lang={language}>
        {item.display}
      </span>
      {item.mark && <span class="unseen"> {t(MARKS[item.mark])}</span>}
      {item.note !== undefined && [" ", <small>{item.note}</small>]}
    </button>
  );

  return (
    <div class="words" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {Array.from({ length: Math.ceil(items.length / BLOCK) }, (_, block) => (
        <div key={block} class="block">
          {items.slice(block * BLOCK, (block + 1) * BLOCK).map(button)}
        </div>
      ))}
    </div>
  );
}
