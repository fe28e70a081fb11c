/** Boggly's front page: ways to start a game, and the games played before. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { languageName, readLanguages } from "../api/languages.ts";
import { refreshPlayer } from "../api/player.ts";
import type { Game, Schema } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { useAbortable } from "../state/hooks.ts";
import { poll, useQuery } from "../state/query.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { ProfileLink } from "../ui/links.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";
import { FrontHead, OwnLanguageMenu } from "./front.tsx";
import { gameScore, gameTitle, nextDaily, playDaily } from "./games.ts";
import { HighScoresButton } from "./high-scores.tsx";
import { openNewGame, openOptions, useNewGameOnEnter } from "./new-game.tsx";

export function MenuScreen() {
  usePageTitle(t("solo.boggly"));
  useNewGameOnEnter();
  useAbortable((signal) => poll(() => void refreshPlayer(), signal), []);
  const languages = useQuery(readLanguages, []);
  const newest = useQuery((signal) => api.get("/v1/games", { retry: true, signal }), []);
  const [older, setOlder] = useState<Schema<"GameList">[]>([]);
  if (!languages.data || newest.error) return <Pending error={languages.error ?? newest.error} />;

  const pages = newest.data ? [newest.data, ...older] : [];
  const games = pages.flatMap(({ items }) => items);
  const after = pages.at(-1)?.next;
  const readOlder = (after: string) =>
    api.get("/v1/games", { query: { after } }).then((page) => setOlder([...older, page]), notifyOf);

  return (
    <div class="page split">
      <div class="front">
        <FrontHead
          tiles={t("solo.bogglyTiles")}
          title={t("solo.boggly")}
          hint={t("solo.tagline")}
        />
        <div class="menu">
          <Button icon="play" look="primary" onClick={openNewGame}>
            {t("solo.newGame")}
          </Button>
          <Button icon="calendar" onClick={playDaily}>
            {t("solo.daily")}
          </Button>
          <HighScoresButton mine={games} />
          <Button icon="options" onClick={openOptions}>
            {t("solo.options")}
          </Button>
          <LinkButton to="/" icon="left">
            {t("shell.titleScreen")}
          </LinkButton>
          <ProfileLink />
        </div>
        <p class="hint">{nextDaily()}</p>
        <OwnLanguageMenu languages={languages.data} />
      </div>
      <div class="sheets">
        <section class="panel">
          <h2>{t("solo.pastGames")}</h2>
          <ul class="past-games">
            {games.map((game) => (
              <PastGame key={game.id} game={game} />
            ))}
          </ul>
          {newest.data && !games.length && <p class="empty">{t("solo.noGames")}</p>}
          {after && <Button onClick={() => readOlder(after)}>{t("solo.older")}</Button>}
        </section>
      </div>
    </div>
  );
}

function PastGame({ game }: { game: Game }) {
  const details = facts(
    languageName(game.language),
    // The high scores and the history date a game by its end too.
    dateAndTime(game.ended_at ?? game.started_at),
    game.replay && t("solo.replayTag"),
    game.offered_as && t("solo.offered"),
  );
  return (
    <li>
      <a href={`#/game/${game.id}`}>
        <span>
          <strong>{gameTitle(game)}</strong> <small>{details}</small>
        </span>{" "}
        {game.state === "finished" ? (
          <span class="score">{gameScore(game)}</span>
        ) : (
          <span class="tag">{t("solo.continue")}</span>
        )}
      </a>
    </li>
  );
}
