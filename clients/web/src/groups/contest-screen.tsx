/** A contest's page: before it closes, the way to play it, and afterwards its results. */
import { hasCode } from "@quince/client";
import { api } from "../api/client.ts";
import { facts, t } from "../messages/text.ts";
import { ruleTags } from "../rules/describe.ts";
import { navigate } from "../state/route.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { FormDialog, openDialog } from "../ui/dialog.tsx";
import { Headline, Panel, Tags } from "../ui/parts.tsx";
import { Pending, Trouble, usePageTitle } from "../ui/screen.tsx";
import { openContestForm, REPEATS } from "./contest-form.tsx";
import { ContestResults } from "./contest-results.tsx";
import { hasPlayed, PlayButton } from "./contest-row.tsx";
import { type ContestInGroup, TurnoutPanel, useContest } from "./contest-state.tsx";
import { type Contest, isHomework, isOwner, nameOf } from "./model.ts";
import { timeOf, when } from "./times.ts";

type Props = ContestInGroup & { reload: () => void };

export function ContestScreen({ id }: { id: string }) {
  const { data, error, reload } = useContest(id);
  if (hasCode(error, "not_found"))
    return <Trouble title={t("errors.nothingHere")} text={t("contests.gone")} />;
  return data ? <ContestPage {...data} reload={reload} /> : <Pending error={error} />;
}

function ContestPage(props: Props) {
  const { contest, group, reload } = props;
  const isClosed = contest.state === "closed";
  const repeat = REPEATS[contest.repeat ?? ""];
  usePageTitle(nameOf(contest));
  return (
    <div class="page group">
      <div class="page-head">
        <div>
          <LinkButton to={`/group/${group.id}`} icon="left" look="quiet small back">
            {group.name}
          </LinkButton>
          <h1 dir="auto">{nameOf(contest)}</h1>
          <p class="hint">{facts(timeOf(contest, group.time_zone), repeat && t(repeat))}</p>
        </div>
        {isOwner(group) && !isClosed && (
          <div class="actions">
            <Button icon="options" onClick={() => openContestForm(group, reload, contest)}>
              {t("members.change")}
            </Button>
            <Button icon="bin" onClick={() => confirmDeletion(contest)}>
              {t("contests.delete")}
            </Button>
          </div>
        )}
      </div>
      {isClosed ? <ContestResults {...props} /> : <Unclosed {...props} />}
    </div>
  );
}

function Unclosed(props: Props) {
  const { contest, group, reload } = props;
  const { state, channel, rules, board_count: count, focus_words: words } = contest;
  const isTeacher = group.kind === "class" && isOwner(group);
  const isDone = !channel && hasPlayed(contest);
  const [title, text] = channel
    ? [t("contests.liveTitle"), t("contests.liveHint")]
    : isHomework(contest)
      ? [t("front.homework"), t("contests.homeworkText")]
      : [t("contests.boardTitle"), t("contests.boardHint")];
  const tags = [
    t("contests.boardCount", { count }),
    ...(isHomework(contest)
      ? [t("rules.size", { size: rules.size })]
      : ruleTags({ ...rules, rounds: null }, 0)),
  ];
  return (
    <div class="group-columns">
      <div class="sheets">
        <Headline title={isDone ? t("contests.youPlayed") : title}>
          <p>{isDone ? whenResultsCome(props) : text}</p>
          {!isDone && <Tags items={tags} />}
          {state === "upcoming" && !channel && (
            <p class="hint">
              {t("contests.due", { time: when(contest.due_at, group.time_zone, true) })}
            </p>
          )}
          <div class="actions">
            <PlayButton contest={contest} reload={reload} trying={isTeacher} />
            {channel && isOwner(group) && (
              <LinkButton to={`/watch/${channel}`}>{t("channels.host")}</LinkButton>
            )}
            {isDone && isHomework(contest) && (
              <LinkButton to={`/group/${group.id}/progress`}>{t("progress.title")}</LinkButton>
            )}
          </div>
          {isTeacher && state === "open" && !channel && !contest.started.length && (
            <p class="hint">{t("contests.tryHint")}</p>
          )}
        </Headline>
        {words && words.length > 0 && (
          <Panel title={t("groups.focus")} note={t("contests.ownersOnly")}>
            <Tags items={words} />
          </Panel>
        )}
      </div>
      {state === "open" && !channel && <TurnoutPanel {...props} />}
    </div>
  );
}

export function whenResultsCome({ contest, group }: ContestInGroup) {
  const time = when(contest.due_at, group.time_zone, true);
  return isHomework(contest)
    ? t("contests.homeworkDone", { time })
    : t("contests.resultsLater", { time });
}

function confirmDeletion(contest: Contest) {
  const name = nameOf(contest);
  async function submit() {
    await api.delete("/v1/contests/{contest_id}", { path: { contest_id: contest.id } });
    navigate(`/group/${contest.group}`, { replace: true });
  }
  return openDialog(
    <FormDialog
      title={t("contests.deleteTitle")}
      action={t("shell.deleteNow")}
      onSubmit={submit}
      dangerous
    >
      <p>{t("contests.deleteText", { name })}</p>
      {contest.repeat && <p class="aside">{t("contests.deleteRepeat")}</p>}
    </FormDialog>,
  );
}
