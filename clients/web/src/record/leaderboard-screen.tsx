/** The best-rated accounts of a language. */
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { useLanguages } from "../api/languages";
import type { Language, Schema } from "../api/types";
import { t } from "../messages/text";
import { useQuery } from "../state/query";
import { rewriteRoute } from "../state/route";
import { player } from "../state/session";
import { Button } from "../ui/button";
import { LanguageMenu, Problem } from "../ui/fields";
import { messageOf } from "../ui/format";
import { ProfileLink } from "../ui/links";
import { notifyOf } from "../ui/notices";
import { Table } from "../ui/parts";
import { ReportButton } from "../ui/report-player";
import { Pending, usePageTitle } from "../ui/screen";
import { usePages } from "./use-pages";
import { Username } from "./username";

const readLeaders = (language: string, after?: string) =>
  api.get("/v1/leaderboard", { query: { language, after } });

export function LeaderboardScreen({ language }: { language: string }) {
  const offered = useLanguages();
  usePageTitle(t("record.leaderboard"));
  if (!offered) return <Pending />;
  const wishes = [language, player.value?.language, "en", offered[0]?.id];
  const first = wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? "";
  return <Leaderboard offered={offered} first={first} />;
}

function Leaderboard({ offered, first }: { offered: Language[]; first: string }) {
  const [language, setLanguage] = useState(first);
  const { data, error } = useQuery(() => readLeaders(language), [language]);
  function choose(chosen: string) {
    setLanguage(chosen);
    rewriteRoute(`/leaderboard/${chosen}`);
  }
  return (
    <div class="page leaderboard">
      <div class="page-head">
        <h1>{t("record.leaderboard")}</h1>
        <div class="actions">
          <LanguageMenu languages={offered} value={language} onChange={choose} />
          {player.value && <ProfileLink />}
        </div>
      </div>
      <section class="panel">
        {data ? (
          <Leaders language={language} first={data} />
        ) : error ? (
          <Problem>{messageOf(error)}</Problem>
        ) : (
          <Pending />
        )}
      </section>
      <p class="hint">{t("record.leaderboardHint")}</p>
    </div>
  );
}

function Leaders({ language, first }: { language: string; first: Schema<"LeaderList"> }) {
  const { items, hasMore, readMore } = usePages(first, (after) => readLeaders(language, after));
  if (!items.length) return <p class="empty">{t("record.noLeaders")}</p>;
  const rows = items.map(({ rank, name, username, rating }) => ({
    mine: username === player.value?.username,
    cells: [
      rank,
      <>
        <Username username={username} /> <bdi class="hint">{name}</bdi>
      </>,
      <strong>{rating.value}</strong>,
      <small>{rating.rounds}</small>,
    ],
  }));
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("record.rating"),
    t("record.rounds"),
  ];
  return (
    <>
      <Table label={t("record.leaderboard")} headings={headings} rows={rows} />
      {hasMore && <Button onClick={() => readMore().catch(notifyOf)}>{t("record.more")}</Button>}
      <ReportButton people={items.map(({ id, username }) => ({ id, name: username }))} />
    </>
  );
}
