/** The list of channels to join. */
import { deadlineOf } from "@quince/client";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { readLanguages } from "../api/languages.ts";
import { isVisitor } from "../api/site.ts";
import type { ChannelSummary } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { channelTags } from "../rules/describe.ts";
import { openCreateChannel } from "../setup/create-dialog.tsx";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { now } from "../state/time.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { LanguageMenu } from "../ui/fields.tsx";
import { clock, weekdayAndTime } from "../ui/format.ts";
import { Tags } from "../ui/parts.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";
import { isMine } from "./channel-state.ts";

type Listed = ChannelSummary & { deadline: number | null };

export function SelectorScreen() {
  usePageTitle(t("channels.page"));
  const { data: languages, error } = useQuery(readLanguages, []);
  const own = player.value?.language;
  // The last pick is kept for each language of their own, so one who changes theirs gets that one.
  const memory = `selector-language:${own}`;
  const [picks, setPicks] = useState<Record<string, string>>({});
  if (!languages) return <Pending error={error} />;
  const wanted = [picks[memory], recall(memory, ""), own, languages[0]?.id];
  const language = wanted.find((each) => languages.some(({ id }) => id === each)) ?? "";

  function pick(language: string) {
    remember(memory, language);
    setPicks({ [memory]: language });
  }

  return (
    <div class="page">
      <div class="page-head">
        <div>
          <h1>{t("channels.pick")}</h1>
          <p class="hint">{isVisitor.value ? t("site.visitorHint") : t("channels.pickHint")}</p>
        </div>
        <div class="actions">
          {languages.length > 1 && !player.value?.managed && (
            <LanguageMenu languages={languages} value={language} onChange={pick} />
          )}
          {!isVisitor.value && !player.value?.managed && (
            <Button icon="plus" onClick={() => openCreateChannel(languages)}>
              {t("hosting.new")}
            </Button>
          )}
        </div>
      </div>
      <ChannelCards key={language} language={language} />
    </div>
  );
}

/** One's own channels, then so many pages of the public ones. */
async function readChannels(language: string, pages: number, signal: AbortSignal) {
  const channels = new Map<string, Listed>();
  const add = (each: ChannelSummary) =>
    channels.set(each.id, { ...each, deadline: deadlineOf(each) });
  const own = await api.get("/v1/channels", { query: { mine: true }, retry: true, signal });
  own.items.filter((each) => each.host !== null || each.private).forEach(add);
  let after: string | undefined;
  do {
    const page = await api.get("/v1/channels", { query: { language, after }, retry: true, signal });
    page.items.forEach(add);
    after = page.next ?? undefined;
  } while (after && --pages);
  return { channels: [...channels.values()], more: Boolean(after) };
}

function ChannelCards({ language }: { language: string }) {
  const [pages, setPages] = useState(1);
  const { data, error } = useQuery((signal) => readChannels(language, pages, signal), [], {
    refresh: "poll",
    revision: pages,
  });
  if (!data) return <Pending error={error} />;
  return (
    <>
      <ul class="cards">
        {data.channels.map((channel) => {
          const { id, name } = channel;
          return (
            <li key={id} class="panel card">
              <h2 dir="auto">{name}</h2>
              <Tags items={channelTags(channel)} />
              <div class="card-foot">
                <Activity channel={channel} />
                <div class="actions">
                  {isMine(channel) && (
                    <LinkButton to={`/watch/${id}`} aria-label={t("channels.hostNamed", { name })}>
                      {t("channels.host")}
                    </LinkButton>
                  )}
                  <LinkButton
                    to={`/channel/${id}`}
                    look="primary"
                    aria-label={t("channels.joinNamed", { name })}
                  >
                    {t("channels.join")}
                  </LinkButton>
                </div>
              </div>
            </li>
          );
        })}
      </ul>
      {!data.channels.length && player.value?.managed && <p class="empty">{t("front.noLesson")}</p>}
      {data.more && <Button onClick={() => setPages(pages + 1)}>{t("channels.more")}</Button>}
    </>
  );
}

function Activity({ channel }: { channel: Listed }) {
  const { player_count: count, phase, deadline, starts_at } = channel;
  const planned = starts_at && t("channels.startsOn", { time: weekdayAndTime(starts_at) });
  const players = count ? t("channels.playerCount", { count }) : t("channels.noPlayers");
  const time = deadline !== null && clock(deadline - now());
  const next =
    time && (phase === "playing" ? t("channels.left", { time }) : t("channels.nextIn", { time }));
  return (
    <p class={count ? "state live" : "state"}>
      {facts(players, planned ?? (phase === "finished" ? t("hosting.matchOverTag") : next))}
    </p>
  );
}
