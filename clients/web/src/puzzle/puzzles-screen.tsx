/** The puzzles' front page. */
import { useState } from "preact/hooks";
import { useLanguages } from "../api/languages.ts";
import { t } from "../messages/text.ts";
import { FrontHead, OwnLanguageMenu } from "../solo/front.tsx";
import { startPuzzle } from "../solo/games.ts";
import { useOnChange } from "../state/hooks.ts";
import { rewriteRoute } from "../state/route.ts";
import { player } from "../state/session.ts";
import { today } from "../state/time.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { PracticeLink } from "../ui/links.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";
import { Calendar } from "./calendar.tsx";
import { calendarRoute, dayRoute, monthOf, useCalendar } from "./puzzles.tsx";

/** With no language or month, it shows the player's own and this one. */
export function PuzzlesScreen(props: { language: string; month: string }) {
  usePageTitle(t("puzzle.title"));
  const [other, setOther] = useState(props.language);
  const [earlier, setEarlier] = useState(props.month);
  const language = other || (player.value?.language ?? "");
  const month = earlier && earlier < monthOf(today.value) ? earlier : monthOf(today.value);
  const { data: record, error } = useCalendar(language, month);
  const languages = useLanguages();
  // The address keeps both, so that Back from a day returns to them.
  useOnChange(calendarRoute(language, month), (route, before) => before && rewriteRoute(route));
  if (!languages) return <Pending />;

  const figure = (label: string, value?: number) => (
    <div>
      <dt>{label}</dt>
      <dd>{value ?? "–"}</dd>
    </div>
  );
  return (
    <div class="page split puzzles">
      <div class="front">
        <FrontHead tiles={t("puzzle.tiles")} title={t("puzzle.title")} hint={t("puzzle.tagline")} />
        <div class="menu">
          <LinkButton to={dayRoute(language, today.value)} icon="play" look="primary">
            {t("puzzle.today")}
          </LinkButton>
        </div>
      </div>
      <div class="sheets">
        {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
        <dl class="highlights">
          {figure(t("puzzle.streak"), record?.streak)}
          {figure(t("puzzle.bestStreak"), record?.best_streak)}
        </dl>
        <Calendar month={month} language={language} record={record} onTurn={setEarlier} />
      </div>
      <div class="others">
        <Button icon="dice" onClick={() => startPuzzle({ language })}>
          {t("puzzle.random")}
        </Button>
        <PracticeLink />
        <OwnLanguageMenu languages={languages} shown={language} onChanged={() => setOther("")} />
      </div>
    </div>
  );
}
