/** For the host: who found what, and which focus words were missed. */
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Channel } from "../api/types";
import { isMine, pathOf } from "../channels/channel-state";
import { tellApart } from "../channels/names";
import { facts, t } from "../messages/text";
import { useQuery } from "../state/query";
import { rewriteRoute } from "../state/route";
import { Button, LinkButton } from "../ui/button";
import { download } from "../ui/download";
import { type Choices, Menu } from "../ui/fields";
import { notifyOf } from "../ui/notices";
import { Pending, Trouble, usePageTitle } from "../ui/screen";
import { MissedFocusWords, Players } from "./sections";

/** A match's number, or 0 for every round. */
type Match = number;

export function ReportScreen({ id, match }: { id: string; match: Match }) {
  const { data: channel, error } = useQuery(
    (signal) => api.get("/v1/channels/{channel_id}", { path: pathOf({ id }), retry: true, signal }),
    [id],
  );
  if (!channel) return <Pending error={error} />;
  if (!isMine(channel)) return <Trouble title={t("report.title")} text={t("report.hostOnly")} />;
  return <Report channel={channel} first={match} />;
}

function Report({ channel, first }: { channel: Channel; first: Match }) {
  const { id, name } = channel;
  const [chosen, setChosen] = useState(first);
  // A teacher may keep it in a second tab while the lesson goes on.
  const { data, error } = useQuery((signal) => readReport(channel, chosen, signal), [id], {
    revision: chosen,
    refresh: "onReturn",
  });
  usePageTitle(t("report.of", { name }));
  if (!data || error) return <Pending error={error} />;

  function choose(match: Match) {
    setChosen(match);
    rewriteRoute(match ? `/report/${id}/${match}` : `/report/${id}`);
  }

  const { report, matches, match } = data;
  const players = report.players.map(tellApart(report.players));
  const choices: Choices<Match> = matches.map(({ number }) => [
    number,
    t("report.match", { number }),
  ]);
  return (
    <div class="report">
      <h1>{t("report.of", { name })}</h1>
      <p class="hint">
        {facts(
          match > 0 && t("report.match", { number: match }),
          t("report.rounds", { count: report.rounds.length }),
          t("channels.playerCount", { count: players.length }),
        )}
      </p>
      <div class="actions">
        {matches.length > 0 && (
          <Menu
            label={t("report.show")}
            choices={[[0, t("report.all")], ...choices]}
            value={chosen}
            onChange={choose}
          />
        )}
        <Button look="primary" onClick={() => save(channel, chosen, "xlsx").catch(notifyOf)}>
          {t("report.workbook")}
        </Button>
        <Button onClick={() => save(channel, chosen, "csv").catch(notifyOf)}>
          {t("report.download")}
        </Button>
        <Button onClick={() => print()}>{t("report.print")}</Button>
        <LinkButton to={`/watch/${id}`} look="quiet">
          {t("report.back")}
        </LinkButton>
      </div>
      {report.rounds.length ? (
        <>
          <MissedFocusWords players={players} />
          <Players players={players} />
        </>
      ) : (
        <p class="empty">{t("report.none")}</p>
      )}
    </div>
  );
}

async function readReport(channel: Channel, match: Match, signal: AbortSignal) {
  const options = { path: pathOf(channel), retry: true, signal };
  const [report, { items: matches }] = await Promise.all([
    api.get("/v1/channels/{channel_id}/report", {
      ...options,
      query: { match: match || undefined },
    }),
    api.get("/v1/channels/{channel_id}/matches", { ...options, query: { limit: 100 } }),
  ]);
  return { report, matches, match };
}

/** A plain link could not carry the token. */
async function save(channel: Channel, match: Match, kind: "csv" | "xlsx") {
  const { name } = channel;
  const file = await api.download(`/v1/channels/{channel_id}/report.${kind}`, {
    path: pathOf(channel),
    query: { match: match || undefined },
  });
  const title = match
    ? t("report.fileOfMatch", { name, number: match })
    : t("report.file", { name });
  download(`${title}.${kind}`, file, file.type);
}
