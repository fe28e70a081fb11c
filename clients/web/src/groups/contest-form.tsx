/** Setting a contest, and changing one. */
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { readLanguages } from "../api/languages.ts";
import type { Language, Rules, Schema } from "../api/types.ts";
import { type MessageKey, t } from "../messages/text.ts";
import { FocusField, FoldedFocusField } from "../setup/focus-field.tsx";
import { KINDS } from "../setup/kinds.ts";
import { numbers } from "../setup/rule-fields.tsx";
import { Setup } from "../setup/setup.ts";
import { visit } from "../state/route.ts";
import { localTime, today } from "../state/time.ts";
import { FormDialog, openDialog } from "../ui/dialog.tsx";
import { type Choices, Details, Field, Menu, NameField, Segments } from "../ui/fields.tsx";
import { duration, writtenDay } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";
import { type Contest, type Group, isHomework, nameOf, pathOf } from "./model.ts";
import { addDays, placeOf, when } from "./times.ts";

type Kind = "board" | "homework" | "live";
type Changes = Schema<"ContestChanges">;

export const REPEATS: Record<string, MessageKey> = {
  daily: "contests.daily",
  weekly: "contests.weekly",
  monthly: "contests.monthly",
};
const TEXTS: Record<Kind, Record<"label" | "hint" | "name", MessageKey>> = {
  board: { label: "contests.board", hint: "contests.boardHint", name: "contests.boardName" },
  homework: { label: "front.homework", hint: "contests.homeworkHint", name: "front.homework" },
  live: { label: "contests.live", hint: "contests.liveHint", name: "contests.liveName" },
};
/** A live contest closes with its match. This is longer than any that the form can set. */
const LIVE_MS = 3 * 3_600_000;

/** On the owner's clock, as a `datetime-local` field has it. */
export const usualTime = (kind: Kind) =>
  `${addDays(today.value, kind === "homework" ? 7 : 1)}T${kind === "homework" ? 18 : 20}:00`;
export const shortDay = (day: string) => writtenDay(day, { month: "short", day: "numeric" });
const toIso = (time: string | number) => new Date(time).toISOString();

/** `reload` is called once it is saved. Without `contest`, it sets a new one. */
export async function openContestForm(group: Group, reload: () => void, contest?: Contest) {
  const from = visit.value;
  try {
    const [{ items }, languages] = await Promise.all([api.get("/v1/presets"), readLanguages()]);
    const language = languages.find(({ id }) => id === (contest ?? group).language);
    const [quince, homework] = ["quince", "homework"].map(
      (name) => items.find(({ id }) => id === name)?.rules,
    );
    if (!language) throw new Error(t("refusals.no_such_language"));
    if (!quince || !homework || visit.value !== from) return;
    const presets = { quince, homework };
    await openDialog(<ContestForm {...{ group, reload, contest, language, presets }} />);
  } catch (error) {
    notifyOf(error);
  }
}

interface Props {
  group: Group;
  reload: () => void;
  contest?: Contest;
  language: Language;
  presets: Record<"quince" | "homework", Rules>;
}

/** What a new contest's form shows until the owner chooses otherwise. */
function usualRules({ group, presets }: Props, kind: Kind, hasWords: boolean): Partial<Rules> {
  const isClass = group.kind === "class";
  if (kind === "homework") return presets.homework;
  // Nobody is there to vote on a word, and among thirty nearly every word would cancel.
  if (kind === "board")
    return { unknown_words: "reject", ...(isClass && { min_length: 3, shared_words: "score" }) };
  const usual = KINDS[isClass ? "class" : "club"].suggests(hasWords).rules;
  // No host need be there to start the next round, nor to let a latecomer in.
  return { ...usual, review_seconds: 60, late_join: true };
}

function kindOf({ contest, group }: Props): Kind {
  if (!contest) return group.kind === "class" ? "homework" : "board";
  return contest.kind === "live" ? "live" : isHomework(contest) ? "homework" : "board";
}

function ContestForm(props: Props) {
  const { group, reload, contest, language, presets } = props;
  const chosenKind = useSignal(kindOf(props));
  const [typed, setTyped] = useState({
    name: contest && nameOf(contest),
    opens: contest && localTime(contest.opens_at),
    due: contest && localTime(contest.due_at),
  });
  const [repeat, setRepeat] = useState(contest?.repeat ?? null);
  const [setup] = useState(() => {
    const { rules = presets.quince, focus_words = [] } = contest ?? {};
    return new Setup(
      { rules, focus_words, house_players: [], boards: [], teams: [] },
      () => language,
      (hasWords) => ({ rules: contest ? {} : usualRules(props, chosenKind.value, hasWords) }),
    );
  });

  const kind = chosenKind.value;
  const isLive = kind === "live";
  const { opens = isLive ? usualTime(kind) : "", due = usualTime(kind) } = typed;
  const day = (isLive ? opens : due).slice(0, 10);
  const label = t(TEXTS[kind].name);
  // Each occurrence of a repeat has the name, so a date in it would soon be wrong.
  const name =
    typed.name ??
    (repeat || !day ? label : t("contests.dated", { name: label, day: shortDay(day) }));
  const hasBegun = contest && (isLive ? contest.state === "open" : contest.started.length > 0);

  async function save() {
    const words = kind === "board" || hasBegun ? undefined : await setup.words.settle(setup.limits);
    if (kind === "homework" && words?.length === 0) throw new Error(t("contests.needsWords"));
    const span = contest ? Date.parse(contest.due_at) - Date.parse(contest.opens_at) : LIVE_MS;
    const times = {
      opens_at: opens ? toIso(opens) : undefined,
      due_at: toIso(isLive ? Date.parse(opens) + span : due),
    };
    const play = { rules: setup.rules as Changes["rules"], focus_words: words };
    const body = { name, repeat: repeat as Changes["repeat"], ...times, ...play };
    try {
      if (contest) await change(contest, body);
      else
        await api.create("/v1/groups/{group_id}/contests", {
          path: pathOf(group),
          body: { ...body, kind: isLive ? "live" : "anytime" },
        });
    } catch (error) {
      setup.words.noteRefusal(error);
      throw error;
    }
    reload();
  }

  /** Sends only what differs, since the rest may be fixed by now, or changed by another owner. */
  function change(before: Contest, { rules, focus_words, opens_at, due_at, ...rest }: Changes) {
    const isMoved = opens !== localTime(before.opens_at);
    const isReplayed =
      Object.keys(setup.chosen.value).length > 0 ||
      (focus_words && focus_words.join() !== before.focus_words?.join());
    const body = {
      ...(name !== nameOf(before) && { name }),
      ...(repeat !== before.repeat && { repeat: rest.repeat }),
      ...(isMoved && { opens_at }),
      ...((isLive ? isMoved : due !== localTime(before.due_at)) && { due_at }),
      ...(isReplayed && { rules, focus_words }),
    };
    return api.patch("/v1/contests/{contest_id}", { path: { contest_id: before.id }, body });
  }

  function chooseKind(next: Kind) {
    chosenKind.value = next;
    setup.chosen.value = {};
  }

  const time = (field: "opens" | "due", label: string, value: string, required = true) => (
    <Field label={label} hint={value && groupsClock(value, group)}>
      <input
        type="datetime-local"
        value={value}
        required={required}
        max="9999-12-31T23:59"
        onInput={({ currentTarget }) => setTyped({ ...typed, [field]: currentTarget.value })}
      />
    </Field>
  );
  const repeats = Object.entries(REPEATS).map(([value, key]) => [value, t(key)] as const);

  return (
    <FormDialog
      title={contest ? t("contests.changeTitle") : t("contests.new")}
      action={contest ? t("shell.save") : t("contests.set")}
      onSubmit={save}
    >
      {!contest && (
        <Segments
          name="kind"
          label={t("contests.kind")}
          hint={t(TEXTS[kind].hint)}
          choices={Object.entries(TEXTS).map(([value, { label }]) => [value as Kind, t(label)])}
          value={kind}
          onChange={chooseKind}
        />
      )}
      <NameField
        label={t("contests.name")}
        value={name}
        onChange={(name) => setTyped({ ...typed, name })}
      />
      {kind === "homework" && !hasBegun && <FocusField setup={setup} />}
      <div class="field-row wide">
        {isLive
          ? !hasBegun && time("opens", t("contests.startsField"), opens)
          : time("due", t("contests.dueField"), due)}
        <Menu
          label={t("contests.repeat")}
          choices={[[null, t("contests.once")], ...repeats]}
          value={repeat}
          onChange={setRepeat}
        />
      </div>
      {repeat && (
        <p class="hint">{t("contests.repeatHint", { place: placeOf(group.time_zone) })}</p>
      )}
      {hasBegun ? (
        <p class="aside">{t("refusals.contest_begun")}</p>
      ) : (
        <>
          {!isLive && (
            <Details summary={t("contests.later")} open={contest?.state === "upcoming"}>
              {time("opens", t("contests.opensField"), opens, Boolean(contest))}
            </Details>
          )}
          <Details summary={t("contests.rules")}>
            <RuleFields setup={setup} kind={kind} />
          </Details>
          {isLive && <FoldedFocusField setup={setup} />}
        </>
      )}
    </FormDialog>
  );
}

/** What a time in the form is on the group's clock, if that is not the owner's own. */
function groupsClock(time: string, { time_zone }: Group) {
  const both = when(toIso(time), time_zone);
  return both === when(toIso(time)) ? undefined : both;
}

function RuleFields({ setup, kind }: { setup: Setup; kind: Kind }) {
  const { rules } = setup;
  const sizes = numbers([4, 5, 6], null, (size) => t("rules.size", { size }));
  const lengths = numbers([3, 4, 5, 6], rules.min_length, (count) =>
    t("hosting.letters", { count }),
  );
  const times = numbers([60, 90, 120, 180, 300, 600], rules.round_seconds, duration);
  const counts = numbers([1, 2, 3, 4, 5, 6, 8, 10], rules.rounds, String);
  const shared: Choices<string> = [
    ["cancel", t("hosting.cancel")],
    ["score", t("hosting.score")],
  ];
  return (
    <div class="form">
      <Segments label={t("hosting.size")} choices={sizes} {...setup.field("size")} />
      <div class="field-row">
        <Menu label={t("hosting.minLength")} choices={lengths} {...setup.field("min_length")} />
        {kind !== "homework" && (
          <>
            <Menu label={t("contests.time")} choices={times} {...setup.field("round_seconds")} />
            <Menu
              label={t("contests.boards")}
              choices={counts}
              {...setup.field("rounds")}
              value={rules.rounds ?? 1}
            />
            <Menu
              label={t("hosting.sharedWords")}
              choices={shared}
              {...setup.field("shared_words")}
            />
          </>
        )}
      </div>
    </div>
  );
}
