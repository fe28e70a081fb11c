/** Links that many screens offer. */
import { api } from "../api/client.ts";
import { isVisitor } from "../api/site.ts";
import { interfaceLanguage, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { LinkButton } from "./button.tsx";

export const ProfileLink = () => (
  <LinkButton to="/me" icon="player">
    {t("record.yourProfile")}
  </LinkButton>
);

/** Without a language, it is the player's own. A pupil or a visitor is shown no strangers. */
export const LeaderboardLink = ({ language }: { language?: string }) =>
  player.value?.managed || isVisitor.value ? null : (
    <LinkButton to={language ? `/leaderboard/${language}` : "/leaderboard"} icon="trophy">
      {t("record.leaderboard")}
    </LinkButton>
  );

export const PracticeLink = () => (
  <LinkButton to="/practice" icon="book" look="wordy">
    {t("practice.title")}
  </LinkButton>
);

export const AdminLink = () => player.value?.admin && <CountingAdminLink />;

/** It counts the players who have been reported, since nothing else tells an administrator. */
function CountingAdminLink() {
  const { data } = useQuery((signal) => api.get("/v1/admin/reports", { signal }), [], {
    refresh: "onReturn",
  });
  const waiting = data?.items.length ? `${data.items.length}${data.next ? "+" : ""}` : "";
  return (
    <LinkButton to="/admin" icon={waiting ? "flag" : "options"} look="wordy">
      {waiting ? t("admin.titleWaiting", { waiting }) : t("admin.title")}
    </LinkButton>
  );
}

/** It goes wherever someone is asked for a name. A new tab keeps what they have typed. */
export const NoticeLink = () => (
  <p class="hint">
    <a href={`notice?language=${interfaceLanguage()}`} target="_blank">
      {t("site.notice")}
    </a>
  </p>
);
