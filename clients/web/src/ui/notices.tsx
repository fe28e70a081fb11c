/** Telling the player something, on screen or through a screen reader. */
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../messages/text.ts";
import { onReturn, useAbortable, useOnChange } from "../state/hooks.ts";
import { Button } from "./button.tsx";
import { messageOf } from "./format.ts";

const KEPT_ANNOUNCEMENTS = 8;
const MOST_NOTICES = 2;
const GLANCE_MS = 5000;
const MS_PER_CHARACTER = 60;
const JUST_NOW_MS = 250;

const notices = signal<{ text: string; raisedAt: number }[]>([]);
const announcements = signal<{ text: string; id: number }[]>([]);
let announced = 0;

/** Says something to screen readers alone. */
export function announce(text: string) {
  const added = [...announcements.peek(), { text, id: announced++ }];
  announcements.value = added.slice(-KEPT_ANNOUNCEMENTS);
}

/** Announces a text when the component appears, and whenever the text changes. */
export function useAnnouncement(text: string | false | null | undefined) {
  useOnChange(text, () => text && announce(text));
}

/** Shows a notice until there has been time to read it. Saying it again only renews it. */
export function notify(text: string) {
  const others = notices.peek().filter((notice) => notice.text !== text);
  notices.value = [...others, { text, raisedAt: performance.now() }].slice(-MOST_NOTICES);
}

export function notifyOf(error: unknown) {
  // A request is aborted when the player has left the screen that made it.
  if (!(error instanceof DOMException && error.name === "AbortError")) notify(messageOf(error));
}

export function dismiss(text: string) {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

/** For a change of screen. A notice of a moment ago stays, since it says why. */
export function clearNotices() {
  const since = performance.now() - JUST_NOW_MS;
  notices.value = notices.peek().filter(({ raisedAt }) => raisedAt > since);
}

/** For a change of player, whose name and words they may hold. */
export function forgetNotices() {
  notices.value = [];
  announcements.value = [];
}

export function Notices() {
  return (
    <>
      <div id="notices" role="status" aria-atomic="false">
        {notices.value.map((notice) => (
          <Notice key={notice.text} {...notice} />
        ))}
      </div>
      <div id="announcer" class="unseen" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Notice({ text, raisedAt }: { text: string; raisedAt: number }) {
  const element = useRef<HTMLDivElement>(null);
  useAbortable(
    (signal) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function wait() {
        clearTimeout(timer);
        timer = setTimeout(expire, GLANCE_MS + text.length * MS_PER_CHARACTER);
      }
      function expire() {
        if (signal.aborted || document.hidden) return;
        if (element.current?.matches(":hover, :focus-within")) wait();
        else dismiss(text);
      }
      wait();
      onReturn(wait, signal);
    },
    [text, raisedAt],
  );
  return (
    <div class="notice" ref={element}>
      <p>{text}</p>
      <Button icon="close" look="quiet bare" onClick={() => dismiss(text)}>
        {t("shell.dismiss")}
      </Button>
    </div>
  );
}
