import { useState } from "preact/hooks";
import { CARD_LENGTH, signInByCard } from "../account/card.tsx";
import { confirmSignOut } from "../account/leaving.tsx";
import { api } from "../api/client.ts";
import { byInvitation, ownName } from "../api/site.ts";
import { Waiting } from "../groups/waiting.tsx";
import { facts, t } from "../messages/text.ts";
import { begunOn, standingOf, useCalendar } from "../puzzle/puzzles.tsx";
import { navigate, visit } from "../state/route.ts";
import { player } from "../state/session.ts";
import { today } from "../state/time.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { messageOf } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { AdminLink, LeaderboardLink, PracticeLink, ProfileLink } from "../ui/links.tsx";
import { ForYou } from "./for-you.tsx";

const CODE_LENGTH = 6;
const INVITATION_LENGTH = 20;

/** As a `backdrop` behind a dialog, it asks the server for nothing. */
export function TitleScreen({ backdrop = false }) {
  const pupil = player.value?.managed ? player.value : null;
  return (
    <div class={player.value ? "title known" : "title"}>
      <img src={LOGO_URL} alt="" width={96} height={96} />
      <h1 aria-label={t("shell.quince")}>
        {[...t("shell.quinceTiles")].map((letter, at) => (
          <span key={at} class="face">
            {letter}
          </span>
        ))}
      </h1>
      <p class="tagline" dir="auto">
        {ownName.value ?? t("shell.tagline")}
      </p>
      {pupil && (
        <Button icon="leave" look="wordy" onClick={confirmSignOut}>
          {t("front.notYou", { name: pupil.name })}
        </Button>
      )}
      {/* A pupil has come for this. For anyone else, the games must not move as it arrives. */}
      {pupil && <Waiting />}
      <nav class="choices" aria-label={t("shell.games")}>
        <Choice
          to="/channels"
          kind={t("shell.together")}
          name={t("shell.playQuince")}
          text={t("shell.quinceHint")}
        />
        <Choice
          to="/boggly"
          kind={t("shell.solo")}
          name={t("shell.playBoggly")}
          text={t("shell.bogglyHint")}
        />
        <PuzzleChoice />
      </nav>
      {player.value?.in_groups && !pupil && <Waiting />}
      <CodeForm />
      {!backdrop && <ForYou />}
      {!player.value && (
        <LinkButton to="/groups" icon="group" look="quiet small">
          {t("front.groups")}
        </LinkButton>
      )}
      {player.value && (
        <div class="actions record-links">
          <LinkButton to="/groups" icon="group">
            {t("front.groups")}
          </LinkButton>
          <ProfileLink />
          <LeaderboardLink />
          <PracticeLink />
          <AdminLink />
        </div>
      )}
    </div>
  );
}

function Choice({ to, kind, name, text }: Record<"to" | "kind" | "name" | "text", string>) {
  return (
    <a class="choice" href={`#${to}`}>
      <small>{kind}</small>{" "}
      <strong>
        {name}
        <Icon name="right" />
      </strong>{" "}
      <span>{text}</span>
    </a>
  );
}

/** Straight to today's board, or to the calendar once that is over. */
function PuzzleChoice() {
  const calendar = useCalendar(player.value?.language).data;
  const begun = begunOn(calendar, today.value);
  const count = calendar?.streak ?? 0;
  return (
    <Choice
      to={begun?.state === "finished" ? "/puzzles" : "/puzzle"}
      kind={facts(
        begun ? standingOf(begun) : t("front.newToday"),
        count > 0 && t("puzzle.streakOf", { count }),
      )}
      name={t("puzzle.daily")}
      text={t("puzzle.tagline")}
    />
  );
}

/** For those who have a channel's short code, or a pupil's card. */
function CodeForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  async function open() {
    const from = visit.value;
    const code = typed.normalize("NFKC").replace(/[^a-z\d]/gi, "");
    if (byInvitation.value && code.length === INVITATION_LENGTH) return navigate(`/invite/${code}`);
    if (code.length !== CODE_LENGTH && code.length !== CARD_LENGTH)
      return setProblem(t("shell.codeLength", { count: CODE_LENGTH, card: CARD_LENGTH }));
    setProblem("");
    try {
      if (code.length === CARD_LENGTH) return await signInByCard(code).then(() => setTyped(""));
      if (byInvitation.value && !player.value) return navigate(`/code/${code}`);
      const { channel } = await api.get("/v1/codes/{code}", { path: { code } });
      if (visit.value === from) navigate(`/channel/${channel}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        void open();
      }}
    >
      <label>
        {t("shell.haveCode")}
        <input
          name="code"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <button class="button">{t("shell.useCode")}</button>
      <p class="problem" aria-live="assertive">
        {problem || null}
      </p>
    </form>
  );
}
