/** The open reports, with the sheets in question. */
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { BoardPreview } from "../board/preview.tsx";
import { facts, t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { Details } from "../ui/fields.tsx";
import { clock, dateAndTime } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";
import { reasons } from "../ui/report-player.tsx";
import { Listing } from "./listing.tsx";
import { PlayerActions, Who } from "./players.tsx";

const close = (player_id: string) =>
  api.delete("/v1/admin/reports/{player_id}", { path: { player_id } });

export function Reports() {
  return (
    <Listing
      read={(after) => api.get("/v1/admin/reports", { query: { after } })}
      empty={t("admin.noReports")}
    >
      {(row, reload) => (
        <>
          <Who who={row} />
          {row.reports.map((report) => (
            <Report key={report.id} report={report} />
          ))}
          {row.count > row.reports.length && (
            <p class="hint">{t("admin.reportCount", { total: row.count })}</p>
          )}
          <PlayerActions who={row} onChange={reload}>
            <Button look="small primary" onClick={() => close(row.id).then(reload, notifyOf)}>
              {t("admin.closeReports")}
            </Button>
          </PlayerActions>
        </>
      )}
    </Listing>
  );
}

function Report({ report }: { report: Schema<"OpenReport"> }) {
  const { reason, reporter_name, created_at, text, channel, round, sheet } = report;
  return (
    <div class="admin-report">
      <h3>{reasons().find(([name]) => name === reason)?.[1] ?? reason}</h3>
      <p class="hint">
        {facts(
          t("admin.from", { name: reporter_name ?? t("names.deleted") }),
          dateAndTime(created_at),
        )}{" "}
        {channel && (
          <a href={round ? `#/channel/${channel}/rounds/${round}` : `#/watch/${channel}`}>
            {round ? t("channels.round", { number: round }) : channel}
          </a>
        )}
      </p>
      {text && <blockquote dir="auto">{text}</blockquote>}
      {sheet && <Sheet sheet={sheet} isGame={!round} />}
    </div>
  );
}

function Sheet({ sheet, isGame }: { sheet: Schema<"ReportedSheet">; isGame: boolean }) {
  const { board, words, round_seconds, points } = sheet;
  const summary = facts(
    isGame && t("admin.bestGame"),
    t("admin.sheet", {
      points,
      words: sheet.word_count,
      found: sheet.common_found,
      of: sheet.common_total,
    }),
    round_seconds ? clock(round_seconds * 1000) : t("solo.untimed"),
    sheet.set_aside && t("record.setAsideTag"),
  );
  return (
    <Details summary={summary}>
      <div class="admin-sheet">
        <BoardPreview tiles={board.tiles} label={board.tiles.join(" ")} />
        <ul class="tags" lang={sheet.language}>
          {words.map(({ word, verified }) => (
            <li key={word} class="tag" title={verified ? undefined : t("admin.notAWord")}>
              {verified ? word : <s>{word}</s>}
            </li>
          ))}
        </ul>
      </div>
    </Details>
  );
}
