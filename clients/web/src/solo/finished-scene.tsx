/** The results of a game of Boggly. */
import { api } from "../api/client.ts";
import type { GameResults } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { abandonEntry } from "../play/entry.ts";
import { PersonalReview } from "../results/personal-review.tsx";
import { ResultsView, Words } from "../results/results-view.tsx";
import { mySheet, outcome, scoredWords, withPoints } from "../results/sheets.ts";
import { AllWords, LateWords, WordPanel } from "../results/word-panels.tsx";
import { useAbortable } from "../state/hooks.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { announce, notifyOf } from "../ui/notices.tsx";
import { Headline } from "../ui/parts.tsx";
import { play } from "../ui/sounds.ts";
import {
  byDictionary,
  openChallengeLink,
  readChallenge,
  SideBySide,
  Takers,
} from "./challenges.tsx";
import type { GameState } from "./game-state.ts";
import { gameTitle, nextDaily } from "./games.ts";
import { HighScoresButton } from "./high-scores.tsx";
import { openNewGame, useNewGameOnEnter } from "./new-game.tsx";

export function FinishedScene({
  state,
  results: scored,
}: {
  state: GameState;
  results: GameResults;
}) {
  const game = state.game.value;
  const results = game.rival ? byDictionary(scored) : scored;
  const sheet = mySheet(results);
  const { points = 0, verified_points = 0, words = [] } = sheet ?? {};
  // A game that scored nothing has no place to be proud of.
  const place = verified_points ? results.place : null;
  const title =
    game.rival && !game.replay ? outcome(results) : t("results.points", { count: points });
  // Until its day is over, a daily board has no number and is not given away.
  const secret = game.daily && game.number === null;

  useNewGameOnEnter();
  useAbortable(() => {
    abandonEntry(state.list);
    announce(t("solo.gameOver", { outcome: title }));
    if (!place) return;
    announce(t("solo.announcePlace", { place }));
    play("win");
  }, []);

  async function offer() {
    openChallengeLink(
      (await api.post("/v1/games/{game_id}/challenge", { path: { game_id: game.id } })).id,
    );
    await state.read();
  }

  const known = scoredWords(sheet, "unique");
  return (
    <ResultsView results={results}>
      <Headline title={title}>
        <p class="hint">
          {facts(
            gameTitle(game),
            t("play.words", { count: words.length }),
            verified_points !== points && t("solo.verified", { count: verified_points }),
            game.rival ? t("solo.dictionaryDecides") : !results.ranked && t("solo.practice"),
            results.ranked && verified_points > 0 && !place && t("solo.unplaced"),
          )}
        </p>
        {game.replay && <p class="aside">{t("solo.replayed")}</p>}
        {place !== null && (
          <p class="place">
            <Icon name="trophy" />
            {t("solo.place", { place })}
          </p>
        )}
        <div class="actions">
          <Button icon="play" look="primary" onClick={openNewGame}>
            {t("solo.newGame")}
          </Button>
          {game.number !== null && (
            <Button icon="replay" onClick={() => openNewGame(game)}>
              {t("solo.replay")}
            </Button>
          )}
          {!secret && !game.contest && !player.value?.managed && (
            <Button icon="invite" onClick={() => offer().catch(notifyOf)}>
              {t("solo.challenge")}
            </Button>
          )}
          <HighScoresButton mine={[game]} game={game} />
          {!secret && (
            <LinkButton to={`/worksheet/game/${game.id}`}>{t("worksheet.title")}</LinkButton>
          )}
        </div>
        {game.daily && <p class="hint">{nextDaily()}</p>}
      </Headline>
      <LateWords target={state.list.target} />
      {game.offered_as && <LiveTakers id={game.offered_as} />}
      {game.rival ? (
        <SideBySide results={results} List={Words} />
      ) : (
        <>
          <WordPanel
            title={t("results.yourWords")}
            note={t("play.words", { count: known.length })}
            items={known}
          />
          {/* The dictionary was never asked about a word with no path, which partial checking lets in. */}
          <WordPanel
            title={t("results.questionable")}
            note={t("results.questionableHint")}
            items={scoredWords(sheet, "questionable").filter(({ path }) => path)}
          />
          <WordPanel
            title={t("solo.pathless")}
            note={t("solo.pathlessHint")}
            items={words.filter(({ path }) => !path).map(withPoints)}
          />
        </>
      )}
      <PersonalReview results={results} />
      <AllWords results={results} />
    </ResultsView>
  );
}

/** A challenge that has run out leaves its game as it was. */
function LiveTakers({ id }: { id: string }) {
  const { data } = useQuery((signal) => readChallenge(id, signal), [id], { refresh: "poll" });
  return data ? <Takers challenge={data} /> : null;
}
