/** The daily puzzles: their addresses, and how the player has done at them. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { PuzzleDay, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { today } from "../state/time.ts";
import { LinkButton } from "../ui/button.tsx";
import { Banner } from "../ui/parts.tsx";

export const monthOf = (day: string) => day.slice(0, 7);

export const dayRoute = (language: string, day: string) => `/puzzle/${language}/${day}`;

/** It names the language only where that is not the player's own, and no month for this one. */
export function calendarRoute(language: string, month = "") {
  const parts = [
    language !== player.value?.language && language,
    month !== monthOf(today.value) && month,
  ];
  return ["/puzzles", ...parts].filter(Boolean).join("/");
}

/** The player's streak in a language, and the days of a month that they have begun. */
export function useCalendar(language: string | undefined, month = monthOf(today.value)) {
  const query = { language, today: today.value, month };
  return useQuery(
    async (signal) =>
      language ? api.get("/v1/me/puzzles", { query, retry: true, signal }) : undefined,
    [language],
    { refresh: "onReturn", revision: `${query.today} ${month}` },
  );
}

export const begunOn = (calendar: Schema<"Calendar"> | undefined, day: string) =>
  calendar?.days.find((each) => each.day === day);

/** In a few words. */
export function standingOf(begun: PuzzleDay | undefined) {
  if (!begun) return t("puzzle.notBegun");
  if (begun.solved) return t("puzzle.solved");
  if (begun.state === "finished") return t("puzzle.notSolved");
  return t("puzzle.progress", { found: begun.found, all: begun.of });
}

/** Over a day's puzzle that has been open through midnight. */
export function NewDayBanner({ language, day }: { language: string; day: string }) {
  const [openedOn] = useState(today.value);
  if (today.value <= openedOn || today.value <= day) return null;
  return (
    <Banner text={t("puzzle.newDay")} role="status">
      <LinkButton to={dayRoute(language, today.value)} look="small primary">
        {t("puzzle.today")}
      </LinkButton>
    </Banner>
  );
}
