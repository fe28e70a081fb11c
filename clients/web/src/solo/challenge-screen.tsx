/** Where a challenge's link leads. */
import { languageName, useLanguages } from "../api/languages.ts";
import type { Challenge } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { ruleSentences, ruleTags } from "../rules/describe.ts";
import { useQuery } from "../state/query.ts";
import { playerId } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Bullets, Panel, Tags } from "../ui/parts.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";
import { openChallengeLink, readChallenge, Takers } from "./challenges.tsx";
import { FrontHead } from "./front.tsx";
import { startGame } from "./games.ts";

export function ChallengeScreen({ id }: { id: string }) {
  usePageTitle(t("solo.challengePage"));
  const languages = useLanguages();
  const { data: challenge, error } = useQuery((signal) => readChallenge(id, signal), [], {
    refresh: "poll",
  });
  if (!challenge || !languages) return <Pending error={error} />;
  const { player, language } = challenge;
  // What they say of other words does not decide a challenge.
  const rules = { ...challenge.rules, unknown_words: "" };
  const title =
    player.id === playerId.value
      ? t("solo.yourChallenge")
      : t("solo.challengesYou", { name: player.name });
  return (
    <div class="page split">
      <div class="front">
        <FrontHead tiles={t("solo.versusTiles")} title={title} hint={t("solo.sameBoard")} />
        <Tags items={[languageName(language), ...ruleTags(rules, 0)]} />
        <div class="menu">
          <NextStep challenge={challenge} />
        </div>
      </div>
      <div class="sheets">
        <Panel title={t("solo.rules")}>
          <Bullets items={[...ruleSentences(rules, false), t("solo.dictionaryRule")]} />
        </Panel>
        <Takers challenge={challenge} />
      </div>
    </div>
  );
}

function NextStep({ challenge: { id, player, takers } }: { challenge: Challenge }) {
  if (player.id === playerId.value) {
    return (
      <Button icon="invite" look="primary" onClick={() => openChallengeLink(id)}>
        {t("solo.challenge")}
      </Button>
    );
  }
  const attempt = takers.find((taker) => taker.id === playerId.value);
  const takeUp = () => startGame({ challenge: id }).catch(notifyOf);
  if (!attempt || attempt.points === null) {
    return (
      <Button icon="play" look="primary" onClick={takeUp}>
        {attempt ? t("solo.continue") : t("solo.takeUp")}
      </Button>
    );
  }
  return (
    <>
      <p class="aside">{t("solo.played")}</p>
      <Button icon="replay" onClick={takeUp}>
        {t("solo.playAgain")}
      </Button>
    </>
  );
}
