/**
 * The box below the board. It works from what the box holds, so any keyboard or input method will do.
 * During a round the keys belong to the word: only Tab, or picking a saved word, lends them out.
 */
import type { RefObject } from "preact";
import { t } from "../messages/text.ts";
import { effectUntil, useAbortable, useListener } from "../state/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { isOnControl, useKeys } from "../ui/keys.ts";
import type { WordEntry } from "./entry.ts";

/** Gives the keys back to the word. On a touch screen it opens no keyboard over the board. */
export function returnKeysTo(box: HTMLInputElement | null) {
  if (document.activeElement === box) return;
  const target = matchMedia("(pointer: fine)").matches ? box : document.querySelector("main");
  target?.focus({ preventScroll: true });
}

interface Props {
  entry: WordEntry;
  input: RefObject<HTMLInputElement | null>;
  closed: boolean;
}

export function WordBox({ entry, input, closed }: Props) {
  // Not at the next render: the next key may come before it.
  useAbortable(
    (signal) =>
      effectUntil(signal, () => {
        const [box, { draft, asked }] = [input.current, entry.word.value];
        if (box && box.value !== draft.typed) box.value = draft.typed;
        // So that a typist who has not looked up begins the next word in an empty box.
        if (asked) box?.setSelectionRange(0, draft.typed.length);
      }),
    [entry],
  );

  // A click on a button leaves the focus where it is, and a phone's keyboard as it is.
  useListener("mousedown", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (button && !button.closest("dialog, .words")) event.preventDefault();
  });

  useKeys((event) => {
    const { key } = event;
    const { draft } = entry.word.value;
    if (closed) return;
    if (key === "Backspace" && draft.traced && draft.path.length) {
      event.preventDefault();
      return entry.draw(draft.path.slice(0, -1));
    }
    if (key === "Escape" || (key === "Backspace" && !input.current?.value)) entry.type("");
    // A key that is held down is no second Enter.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    const writes = /^(\p{L}|Dead|Process|Backspace)$/u.test(key);
    if (writes || (key === "Enter" && !isOnControl(event)))
      input.current?.focus({ preventScroll: true });
  });

  // Changing the box while a dead key or a phone keyboard composes would break its work.
  useListener("compositionend", ({ target }) => {
    if (input.current && target === input.current) entry.type(input.current.value);
  });

  function submit(event: Event) {
    event.preventDefault();
    const value = input.current?.value ?? "";
    if (!value || value !== entry.word.value.draft.typed) entry.type(value);
    entry.commit();
  }

  return (
    <form class="word-box" inert={closed} onSubmit={submit}>
      <input
        ref={input}
        aria-label={t("play.box")}
        aria-describedby="reading-keys"
        placeholder={t("play.boxHint")}
        lang={entry.referee.language.id}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={({ isComposing, currentTarget: { value } }) =>
          isComposing ? entry.preview(value) : entry.type(value)
        }
      />
      <button class="button primary bare" aria-label={t("play.enter")}>
        <Icon name="enter" />
      </button>
      <span id="reading-keys" hidden>
        {t("play.readingKeys")}
      </span>
    </form>
  );
}
