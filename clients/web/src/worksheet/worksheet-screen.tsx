/** A board to print, from a round, a finished game or a fresh deal. */
import { api } from "../api/client";
import { readResults } from "../channels/review";
import { t } from "../messages/text";
import { useQuery } from "../state/query";
import { Button, LinkButton } from "../ui/button";
import { notifyOf } from "../ui/notices";
import { Pending, Trouble, usePageTitle } from "../ui/screen";
import { openFresh, printedRules } from "./fresh";
import { AnswerPage, PuzzlePage, type Sheet } from "./pages";

const SIZES = [4, 5, 6];

export function RoundWorksheet({ id, number }: { id: string; number: number }) {
  const { data, error } = useQuery(
    async (signal) => {
      const path = { channel_id: id };
      const { name, phase, round } = await api.get("/v1/channels/{channel_id}", {
        path,
        retry: true,
        signal,
      });
      if (phase === "playing" && round?.number === number) return null;
      const results = await readResults({ ...path, number }, signal);
      return { results, source: t("worksheet.round", { name, number }) };
    },
    [id, number],
  );
  if (data === undefined) return <Pending error={error} />;
  return data ? (
    <Worksheet sheet={data} back={`/channel/${id}/rounds/${number}`} channelId={id} />
  ) : (
    <TooEarly />
  );
}

export function GameWorksheet({ id, channelId }: { id: string; channelId?: string }) {
  const { data, error } = useQuery(
    async (signal) => {
      const options = { path: { game_id: id }, retry: true, signal };
      const { state, number } = await api.get("/v1/games/{game_id}", options);
      if (state !== "finished") return null;
      const results = await api.get("/v1/games/{game_id}/results", {
        ...options,
        query: { wait: 5 },
      });
      return {
        results,
        source: number === null ? "" : t("worksheet.game", { number: `${number}` }),
      };
    },
    [id],
  );
  if (data === undefined) return <Pending error={error} />;
  return data ? (
    <Worksheet
      sheet={data}
      back={channelId ? `/watch/${channelId}` : `/game/${id}`}
      channelId={channelId}
    />
  ) : (
    <TooEarly />
  );
}

export function FreshWorksheet({ channelId }: { channelId?: string }) {
  const { error } = useQuery(() => openFresh({}, channelId), []);
  return <Pending error={error} />;
}

function TooEarly() {
  return <Trouble title={t("worksheet.title")} text={t("worksheet.tooEarly")} />;
}

function Worksheet({ sheet, back, channelId }: { sheet: Sheet; back: string; channelId?: string }) {
  const { language, rules } = sheet.results;
  usePageTitle(t("worksheet.title"));
  return (
    <div class="worksheet">
      <div class="actions">
        <Button look="primary" onClick={() => print()}>
          {t("worksheet.print")}
        </Button>
        {SIZES.map((size) => (
          <Button
            key={size}
            onClick={() =>
              openFresh({ language, rules: printedRules({ ...rules, size }) }, channelId).catch(
                notifyOf,
              )
            }
          >
            {t("worksheet.fresh", { size })}
          </Button>
        ))}
        <LinkButton to={back} look="quiet">
          {back.startsWith("/watch/") ? t("report.back") : t("worksheet.back")}
        </LinkButton>
      </div>
      <p class="hint">{t("worksheet.hint")}</p>
      <div class="worksheet-pages">
        <PuzzlePage {...sheet} />
        <AnswerPage {...sheet} />
      </div>
    </div>
  );
}
