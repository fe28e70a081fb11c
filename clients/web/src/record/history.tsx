/** The rounds and games of a profile, newest first. */
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { languageName } from "../api/languages";
import type { Schema } from "../api/types";
import { standingChannel } from "../messages/names";
import { facts, t } from "../messages/text";
import { Button } from "../ui/button";
import { dateAndTime } from "../ui/format";
import { notifyOf } from "../ui/notices";
import { Panel } from "../ui/parts";
import { type Page, usePages } from "./use-pages";

/** As many as a public profile has, and as the charts show. */
const LATEST = 100;
const ROWS_AT_FIRST = 10;
const MORE_ROWS = 30;

type Played = Schema<"Played">;

/** The player's own. An empty language stands for all. */
export function readHistory(language: string, after?: string, signal?: AbortSignal) {
  const query = { language: language || undefined, after, limit: LATEST };
  return api.get("/v1/me/history", { query, signal });
}

export function History({ latest, language }: { latest: Page<Played>; language: string }) {
  const { items, hasMore, readMore } = usePages(latest, (after) => readHistory(language, after));
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  async function showOlder() {
    if (rows + MORE_ROWS > items.length) await readMore();
    setRows(rows + MORE_ROWS);
  }
  return (
    <Panel title={t("record.history")}>
      <ul>
        {items.slice(0, rows).map((played, at) => (
          <li key={at}>
            <Row played={played} withLanguage={!language} />
          </li>
        ))}
      </ul>
      {(hasMore || items.length > rows) && (
        <Button onClick={() => showOlder().catch(notifyOf)}>{t("record.older")}</Button>
      )}
    </Panel>
  );
}

/** A round has a place only if it was played against someone, and scored. */
function titleOf({ kind, contest, channel, channel_name, points, rank, players }: Played) {
  if (kind === "game") return contest ? t("front.homework") : t("record.game");
  const unnamed = kind === "contest" ? t("front.contestBoard") : t("record.round");
  const name = (channel && standingChannel({ id: channel })) ?? channel_name ?? unnamed;
  return facts(name, points > 0 && players > 1 && t("record.place", { place: rank, players }));
}

/** A closed channel has no name, and a public profile names no channel or game. */
function routeOf({ kind, game, contest, channel, channel_name, round }: Played) {
  if (kind === "contest" && contest) return `/contest/${contest}`;
  if (game) return `/game/${game}`;
  return channel_name && round ? `/channel/${channel}/rounds/${round}` : null;
}

function Row({ played, withLanguage }: { played: Played; withLanguage: boolean }) {
  const { kind, rating, points, verified_points } = played;
  const route = routeOf(played);
  // A solo game is listed everywhere by the points that the high scores count.
  const count = kind === "game" ? (verified_points ?? points) : points;
  const details = facts(
    dateAndTime(played.ended_at),
    withLanguage && languageName(played.language),
    t("play.words", { count: played.word_count }),
    rating !== null && t("record.ratingAfter", { rating: String(rating) }),
  );
  const content = (
    <>
      <span>
        <strong>{titleOf(played)}</strong> <small>{details}</small>
      </span>{" "}
      <span class="score">{t("results.points", { count })}</span>
    </>
  );
  return route ? (
    <a class="played" href={`#${route}`}>
      {content}
    </a>
  ) : (
    <div class="played">{content}</div>
  );
}
