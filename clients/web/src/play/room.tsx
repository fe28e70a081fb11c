/** The frame around a channel or a game: its title, timer and actions, over one scene at a time. */
import type { ComponentChildren, VNode } from "preact";
import { listed, locale, t } from "../messages/text.ts";
import { useOnChange } from "../state/hooks.ts";
import { useShortcuts } from "../ui/keys.ts";
import { announce } from "../ui/notices.tsx";
import { usePageTitle } from "../ui/screen.tsx";
import { type Countdown, Timer } from "../ui/timer.tsx";

interface Props {
  title: string;
  status: string;
  countdown: Countdown;
  actions: ComponentChildren;
  /** Above the scene. */
  notice?: ComponentChildren;
  /** One with another key is another scene, which starts from the top of the page. */
  scene: VNode;
}

export function Room({ title, status, countdown, actions, notice, scene }: Props) {
  usePageTitle(title);
  useShortcuts((key) => key === "9" && (() => announce(spoken(countdown))));
  useOnChange<unknown>(scene.key, () => {
    scrollTo(0, 0);
    if (document.activeElement !== document.body) return;
    document.querySelector("main")?.focus({ preventScroll: true });
  });
  return (
    <div class="room">
      <div class="room-bar">
        <div class="heading">
          <h1 dir="auto">{title}</h1>
          <p class="status">{status}</p>
        </div>
        <Timer {...countdown} />
        <div class="actions">{actions}</div>
      </div>
      <div>{notice}</div>
      <div class="scene">{scene}</div>
    </div>
  );
}

/** The timer in words, since "2:05" is read out as a time of day. */
function spoken({ caption, deadline = null, heldMs = null }: Countdown) {
  const ms = deadline === null ? heldMs : deadline - performance.now();
  if (ms === null) return t("play.noClock");
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  const inWords = (count: number, unit: string) =>
    count.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
  const minutes = seconds >= 60 ? [inWords(Math.floor(seconds / 60), "minute")] : [];
  return t("play.clockSays", {
    caption,
    time: listed([...minutes, inWords(seconds % 60, "second")]),
  });
}
