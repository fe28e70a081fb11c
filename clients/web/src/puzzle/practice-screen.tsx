/** The common words that a player misses most, and the way to a board that holds them. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useLanguages } from "../api/languages.ts";
import { t } from "../messages/text.ts";
import { Meaning } from "../results/word-card.tsx";
import { OwnLanguageMenu } from "../solo/front.tsx";
import { startPuzzle } from "../solo/games.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";

const MOST_WORDS = 60;
/** Each word that is shown costs a request for its meaning. */
const AT_A_TIME = 12;

export function PracticeScreen() {
  usePageTitle(t("practice.title"));
  const language = player.value?.language ?? "";
  const languages = useLanguages();
  const [rows, setRows] = useState(AT_A_TIME);
  const query = { language, still: true, limit: MOST_WORDS };
  const { data, error } = useQuery(
    (signal) => api.get("/v1/me/missed-words", { query, retry: true, signal }),
    [language],
    { refresh: "onReturn" },
  );
  if (!languages || error) return <Pending error={error} />;
  const all = data?.items ?? [];
  const shown = all.slice(0, rows);

  const practise = () =>
    startPuzzle({ preset: "homework", language, focus_words: shown.map(({ display }) => display) });

  return (
    <div class="page split">
      <div class="front">
        <div>
          <h1>{t("practice.title")}</h1>
          <p class="hint">{t("practice.hint")}</p>
        </div>
        {shown.length > 0 && (
          <div class="menu">
            <Button icon="play" look="primary" onClick={practise}>
              {t("practice.start")}
            </Button>
          </div>
        )}
        <OwnLanguageMenu languages={languages} />
      </div>
      <section class="panel" aria-label={t("practice.title")}>
        {shown.length ? (
          <ul class="missed-words">
            {shown.map(({ word, display, missed }) => (
              <li key={word}>
                <strong lang={language}>{display}</strong>{" "}
                <span class="count">{t("practice.missed", { count: missed })}</span>
                <Meaning language={language} word={word} display={display} />
              </li>
            ))}
          </ul>
        ) : (
          <p class="empty">{data ? t("practice.empty") : t("shell.loading")}</p>
        )}
        {data && !all.length && (
          <LinkButton to="/puzzle" look="primary">
            {t("puzzle.today")}
          </LinkButton>
        )}
        {all.length > rows && (
          <Button onClick={() => setRows(rows + AT_A_TIME)}>{t("practice.more")}</Button>
        )}
      </section>
    </div>
  );
}
