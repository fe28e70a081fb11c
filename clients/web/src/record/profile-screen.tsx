/** A player's record: their own, or the public profile of an account. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openCreateAccount } from "../account/forms";
import { api } from "../api/client";
import { languageName, readLanguages } from "../api/languages";
import { changePlayer, refreshPlayer } from "../api/player";
import type { Schema } from "../api/types";
import { rich, t } from "../messages/text";
import { useQuery } from "../state/query";
import { me } from "../state/session";
import { Button, LinkButton } from "../ui/button";
import { type Choices, Menu, Problem, Toggle } from "../ui/fields";
import { messageOf } from "../ui/format";
import { LeaderboardLink, PracticeLink } from "../ui/links";
import { notifyOf } from "../ui/notices";
import { ReportButton } from "../ui/report-player";
import { Pending, usePageTitle } from "../ui/screen";
import { Highlights, Tallies } from "./figures";
import { History, readHistory } from "./history";
import { RatingChart, ShareChart } from "./trends";
import type { Page } from "./use-pages";
import { Username } from "./username";

interface Reading {
  holder: Pick<Schema<"Player">, "id" | "name" | "username" | "language">;
  stats: Schema<"Stats">;
  history: Page<Schema<"Played">>;
}

/** Reads one language of a record, or all if `language` is empty. */
type Read = (language: string, signal: AbortSignal) => Promise<Reading>;

export function OwnProfileScreen() {
  const { name, username, profile_hidden, managed } = me();
  const record = useRecord(async (language, signal) => {
    const [stats, history] = await Promise.all([
      api.get("/v1/me/stats", { query: { language: language || undefined }, signal }),
      readHistory(language, undefined, signal),
      // Another device may have hidden the profile, or shown it.
      refreshPlayer(),
    ]);
    return { holder: me(), stats, history };
  });
  usePageTitle(t("record.yourProfile"));
  if (!record.data) return <Pending error={record.error} />;
  return (
    <div class="page">
      <Head name={name} record={record}>
        {username &&
          (profile_hidden
            ? t("record.hidden")
            : rich("record.publicAs", { link: <Username username={username} /> }))}
      </Head>
      {username ? (
        <HideProfile />
      ) : (
        !managed && (
          <div class="aside guest-note">
            <p>{t("record.guest")}</p>
            <Button look="small" onClick={openCreateAccount}>
              {t("account.create")}
            </Button>
          </div>
        )
      )}
      {record.data.played.length ? (
        <Figures {...record.data}>
          <PracticeLink />
        </Figures>
      ) : (
        <section class="panel nothing-yet">
          <p class="empty">{t("record.emptyOwn")}</p>
          <LinkButton to="/" look="primary">
            {t("shell.play")}
          </LinkButton>
        </section>
      )}
    </div>
  );
}

function HideProfile() {
  const [wish, setWish] = useState<boolean | null>(null);
  async function change(profile_hidden: boolean) {
    setWish(profile_hidden);
    await changePlayer({ profile_hidden }).catch(notifyOf);
    setWish(null);
  }
  return <Toggle label={t("record.hide")} value={wish ?? me().profile_hidden} onChange={change} />;
}

/** The username is encoded, as the address has it. */
export function ProfileScreen({ username }: { username: string }) {
  const record = useRecord(async (language, signal) => {
    const profile = await api.get("/v1/profiles/{username}", {
      path: { username: decoded(username) },
      query: { language: language || undefined },
      signal,
    });
    return { holder: profile, stats: profile, history: { items: profile.history, next: null } };
  });
  usePageTitle(t("record.profile"));
  if (!record.data) return <Pending error={record.error} />;
  const { holder, played } = record.data;
  return (
    <div class="page">
      <Head name={holder.name} record={record}>
        <bdi>{holder.username}</bdi>
      </Head>
      {played.length ? (
        <Figures {...record.data} />
      ) : (
        <section class="panel nothing-yet">
          <p class="empty">{t("record.empty")}</p>
        </section>
      )}
      <ReportButton people={[holder]} />
    </div>
  );
}

/** An address that was cut off in the middle of a letter is nobody's. */
function decoded(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** It opens on the holder's own language if they have played it, or else on the last one played. */
function useRecord(read: Read) {
  const [chosen, choose] = useState<string | null>(null);
  const { data, error } = useQuery(
    async (signal) => {
      const [all] = await Promise.all([read("", signal), readLanguages(signal)]);
      const [played, own] = [all.stats.languages, all.holder.language];
      const language =
        chosen ?? (played.includes(own) ? own : all.history.items[0]?.language) ?? "";
      return { ...(language ? await read(language, signal) : all), language, played };
    },
    [],
    { revision: chosen },
  );
  return { data, error, choose, language: chosen ?? data?.language ?? "" };
}

interface HeadProps {
  name: string;
  record: ReturnType<typeof useRecord>;
  /** Small print under the name. */
  children: ComponentChildren;
}

function Head({ name, record: { data, error, language, choose }, children }: HeadProps) {
  const choices: Choices<string> = (data?.played ?? []).map((id) => [id, languageName(id)]);
  return (
    <>
      <div class="page-head">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          {children && <p class="hint">{children}</p>}
        </div>
        <div class="actions">
          {choices.length > 1 && (
            <Menu
              label={t("shell.language")}
              choices={[...choices, ["", t("record.all")]]}
              value={language}
              onChange={choose}
            />
          )}
          <LeaderboardLink language={language} />
        </div>
      </div>
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
    </>
  );
}

function Figures({
  stats,
  history,
  language,
  children,
}: Reading & { language: string; children?: ComponentChildren }) {
  return (
    <>
      <Highlights stats={stats} language={language} />
      {language && (
        <div class="trends">
          <RatingChart history={history.items} />
          <ShareChart history={history.items} language={language} />
        </div>
      )}
      <div class="record">
        <div class="sheets">
          <Tallies stats={stats} />
          {children}
        </div>
        <History key={language} latest={history} language={language} />
      </div>
    </>
  );
}
