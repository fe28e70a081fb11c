/** Where everyone stands after a round, and what a rated one did to them. */
import type { Results, Schema, Sheet } from "../api/types.ts";
import { locale, t } from "../messages/text.ts";
import { Capped, Person, Table } from "../ui/parts.tsx";
import { mySheet } from "./sheets.ts";

export function Standings({ results }: { results: Results }) {
  const mine = mySheet(results);
  const othersAside = results.players.some((sheet) => sheet.set_aside && sheet !== mine);
  return (
    <>
      <TeamRanking teams={results.teams} />
      <Ranking label={t("results.standings")} results={results} />
      {mine?.set_aside && <p class="hint">{t("record.setAsideYours")}</p>}
      {othersAside && <p class="hint">{t("record.setAside")}</p>}
      {mine?.rating?.provisional && <p class="hint">{t("record.unsureHint")}</p>}
    </>
  );
}

export function TeamRanking({ teams }: { teams: Schema<"Team">[] }) {
  if (!teams.length) return null;
  return (
    <Table
      label={t("groups.teams")}
      headings={[t("results.rankColumn"), t("groups.teamColumn"), t("results.pointsColumn")]}
      rows={teams.map(({ rank, name, points }) => ({ cells: [rank, <bdi>{name}</bdi>, points] }))}
    />
  );
}

export function Ranking({ label, results }: { label: string; results: Results }) {
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("results.wordsColumn"),
    t("results.roundColumn"),
    results.match ? t("groups.matchColumn") : t("results.totalColumn"),
  ];
  const row = (sheet: Sheet) => ({
    key: sheet.id,
    mine: sheet === mySheet(results),
    cells: [
      sheet.rank,
      [<Person who={sheet} />, <RatingMark sheet={sheet} />],
      sheet.words.length,
      sheet.points,
      sheet.match_points ?? sheet.total_points,
    ],
  });
  return (
    <Capped people={results.players}>
      {(sheets) => <Table label={label} headings={headings} rows={sheets.map(row)} />}
    </Capped>
  );
}

function RatingMark({ sheet: { rating, set_aside } }: { sheet: Sheet }) {
  if (set_aside) return <small class="rating-mark">{t("record.setAsideTag")}</small>;
  if (!rating) return null;
  const { before, after, provisional } = rating;
  return (
    <small class="rating-mark" title={provisional ? t("record.provisional") : undefined}>
      {provisional ? t("record.unsure", { value: String(after) }) : after}{" "}
      <b class={after < before ? "fell" : "rose"}>
        {(after - before).toLocaleString(locale(), { signDisplay: "always" })}
      </b>
    </small>
  );
}
