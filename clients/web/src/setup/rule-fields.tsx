/** The part of a form that sets a channel's rules, whether it is being made or changed. */
import { t } from "../messages/text.ts";
import { isRace } from "../rules/describe.ts";
import { type Choices, Details, Field, Menu, Segments, Toggle } from "../ui/fields.tsx";
import { duration } from "../ui/format.ts";
import { BoardsField } from "./boards-field.tsx";
import type { Setup } from "./setup.ts";

/** The usual numbers, and whatever another client has set. */
export function numbers(
  usual: number[],
  set: number | null,
  describe: (value: number) => string,
): Choices<number> {
  const all = [...new Set([...usual, ...(set === null ? [] : [set])])];
  return all.sort((a, b) => a - b).map((value) => [value, describe(value)]);
}

export const densities = (): Choices<string> => [
  ["sparse", t("hosting.sparse")],
  ["normal", t("hosting.normal")],
  ["rich", t("hosting.rich")],
];

export const longWords = (set: number) =>
  numbers([0, 7, 8, 9, 10, 11, 12], set, (count) =>
    count ? t("rules.lettersOrMore", { count }) : t("hosting.noLongWord"),
  );

export function RuleFields({ setup }: { setup: Setup }) {
  const was = setup.start.rules;
  const isClassic = !isRace(setup.rules);
  const waits = (set: number | null): Choices<number | null> => [
    ...numbers([10, 20, 30, 60, 120, 300], set, duration),
    [null, t("hosting.whenISay")],
  ];
  const sizes = numbers([4, 5, 6], null, (size) => t("rules.size", { size }));
  const times = numbers([30, 60, 90, 120, 180, 300, 600], was.round_seconds, duration);
  const lengths = numbers([3, 4, 5, 6, 7, 8], setup.rules.min_length, (count) =>
    t("hosting.letters", { count }),
  );
  const shared = Object.entries({ cancel: t("hosting.cancel"), score: t("hosting.score") });
  const unknown = Object.entries({
    flag: t("hosting.flag"),
    trust: t("hosting.trust"),
    reject: t("hosting.reject"),
  });
  const seats = numbers([2, 4, 8, 16, 50, 100, 200], was.max_players, String);
  return (
    <div class="form">
      <Segments label={t("hosting.size")} choices={sizes} {...setup.field("size")} />
      <Toggle label={t("hosting.wrap")} {...setup.field("wrap")} />
      <div class="field-row">
        <Menu
          label={t("hosting.firstRoundIn")}
          choices={waits(was.start_seconds)}
          {...setup.field("start_seconds")}
        />
        <Menu label={t("hosting.round")} choices={times} {...setup.field("round_seconds")} />
        <Menu
          label={t("hosting.nextRoundIn")}
          choices={waits(was.review_seconds)}
          {...setup.field("review_seconds")}
        />
      </div>
      <GroupFields setup={setup} />
      <div class="field-row">
        <Menu label={t("hosting.minLength")} choices={lengths} {...setup.field("min_length")} />
        {isClassic && (
          <>
            <Menu
              label={t("hosting.sharedWords")}
              choices={shared}
              {...setup.field("shared_words")}
            />
            <Menu
              label={t("hosting.unknownWords")}
              choices={unknown}
              {...setup.field("unknown_words")}
            />
          </>
        )}
      </div>
      <Toggle label={t("hosting.familySafe")} {...setup.field("family_safe")} />
      <HousePlayers setup={setup} />
      <Details summary={t("hosting.moreRules")}>
        <div class="field-row">
          <Menu label={t("hosting.density")} choices={densities()} {...setup.field("density")} />
          <Menu
            label={t("hosting.longWord")}
            choices={longWords(was.long_word)}
            {...setup.field("long_word")}
          />
          <Menu label={t("hosting.seats")} choices={seats} {...setup.field("max_players")} />
        </div>
        <Toggle label={t("hosting.lateJoin")} {...setup.field("late_join")} />
        {isClassic && (
          <>
            <Toggle label={t("record.rated")} {...setup.field("rated")} />
            <p class="hint">{t("record.ratedHint")}</p>
          </>
        )}
      </Details>
      <BoardsField setup={setup} />
    </div>
  );
}

/** Tables and teams share one menu, since a channel cannot have both. */
function GroupFields({ setup }: { setup: Setup }) {
  const { start, inTeams, teams } = setup;
  const lengths = numbers([1, 2, 3, 4, 5, 6, 8, 10], start.rules.rounds, (count) =>
    t("hosting.rounds", { count }),
  );
  const wholeList: Choices<"list"> = setup.plantsWords ? [["list", t("hosting.wholeList")]] : [];
  const tables = isRace(setup.rules)
    ? []
    : numbers([2, 3, 4, 5, 6, 8, 10], start.rules.table_size, (count) =>
        t("rules.tablesTag", { count }),
      );
  return (
    <>
      <div class="field-row">
        <Menu<number | "list" | null>
          label={t("hosting.match")}
          name="rounds"
          choices={[[null, t("hosting.noMatch")], ...lengths, ...wholeList]}
          value={setup.wholeList ? "list" : setup.rules.rounds}
          onChange={(value) => {
            setup.chosenWholeList.value = value === "list";
            setup.choose({ rounds: value === "list" ? start.rules.rounds : value });
          }}
        />
        <Menu<number | "teams" | null>
          label={t("hosting.groups")}
          choices={[[null, t("hosting.oneTable")], ...tables, ["teams", t("hosting.teams")]]}
          value={inTeams.value ? "teams" : setup.rules.table_size}
          onChange={(value) => {
            inTeams.value = value === "teams";
            setup.choose({ table_size: value === "teams" ? null : value });
          }}
        />
      </div>
      {inTeams.value && (
        <Field label={t("hosting.teamNames")}>
          <textarea
            rows={3}
            value={teams.value}
            onInput={({ currentTarget }) => (teams.value = currentTarget.value)}
          />
        </Field>
      )}
    </>
  );
}

function HousePlayers({ setup: { housePlayers } }: { setup: Setup }) {
  const levels = {
    novice: t("hosting.novice"),
    casual: t("hosting.casual"),
    expert: t("hosting.expert"),
  };
  function set(level: string, wanted: boolean) {
    const others = housePlayers.value.filter((each) => each !== level);
    housePlayers.value = wanted ? [...others, level] : others;
  }
  return (
    <fieldset class="field">
      <legend class="field-name">{t("hosting.housePlayers")}</legend>
      <div class="toggles">
        {Object.entries(levels).map(([level, label]) => (
          <Toggle
            key={level}
            label={label}
            value={housePlayers.value.includes(level)}
            onChange={(wanted) => set(level, wanted)}
          />
        ))}
      </div>
    </fieldset>
  );
}
