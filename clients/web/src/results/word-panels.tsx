/** The panels of words that results are made of. Each goes within a `ResultsView`. */
import type { Target } from "@quince/client";
import { useMemo } from "preact/hooks";
import { knowsCommon } from "../api/languages.ts";
import type { Results, SolutionWord } from "../api/types.ts";
import { lateWords } from "../api/words.ts";
import { listed, t } from "../messages/text.ts";
import { isRace } from "../rules/describe.ts";
import { Capped, Panel, Person } from "../ui/parts.tsx";
import type { WordItem } from "../ui/word-list.tsx";
import { WordGroup, Words } from "./results-view.tsx";
import { mySheet, scoredWords, wordsWithStatus } from "./sheets.ts";

/** More finders than this are counted. Picking the word names them. */
const MOST_NAMED = 3;

interface Props {
  results: Results;
}

/** One list under its title, or nothing if it has no words. */
export function WordPanel(props: {
  title: string;
  note?: string;
  why?: string;
  items: WordItem[];
}) {
  if (!props.items.length) return null;
  return (
    <Panel title={props.title} note={props.note}>
      <Words label={props.title} items={props.items} />
      {props.why && <p class="hint">{props.why}</p>}
    </Panel>
  );
}

/** What became of the words that the players of a channel's round entered. */
export function EnteredWords({ results }: Props) {
  const named = (status: string) =>
    wordsWithStatus(results, status).map((word) => ({ ...word, note: listed(word.names) }));
  const cancel = results.rules.shared_words === "cancel";
  const race = isRace(results.rules);
  return (
    <>
      <Panel
        title={race ? t("race.finds") : t("results.unique")}
        note={race ? t("race.findsHint") : t("results.uniqueHint")}
      >
        <Capped people={results.players}>
          {(sheets) =>
            sheets.map((sheet) => {
              const items = scoredWords(sheet, "unique");
              return (
                <div key={sheet.id} class="sheet">
                  <h3>
                    <Person who={{ ...sheet, team: null }} />
                  </h3>
                  <Words
                    label={t(race ? "results.wordsOf" : "results.uniqueOf", { name: sheet.name })}
                    items={items}
                  />
                  {!items.length && <p class="hint">{t("results.noWords")}</p>}
                </div>
              );
            })
          }
        </Capped>
      </Panel>
      <WordPanel
        title={t("results.shared")}
        note={cancel ? t("results.sharedCancel") : t("results.sharedScore")}
        items={named("shared")}
      />
      <WordPanel
        title={t("groups.teammate")}
        why={t("groups.teammateWhy")}
        items={named("teammate")}
      />
      <WordPanel title={t("groups.struck")} why={t("groups.struckWhy")} items={named("struck")} />
    </>
  );
}

/** Where the results differ from what the player did, because time ran out first. */
export function LateWords({ target }: { target: Target }) {
  const lost = lateWords(target, "lost");
  const kept = lateWords(target, "kept");
  const unentered = lateWords(target, "unentered");
  if (!lost.length && !kept.length && !unentered.length) return null;
  return (
    <Panel title={t("results.late")}>
      {lost.length > 0 && <p>{t("errors.lostWords", { words: lost })}</p>}
      {kept.length > 0 && <p>{t("errors.keptWords", { words: kept })}</p>}
      {unentered.length > 0 && <p>{t("play.unentered", { words: unentered })}</p>}
    </Panel>
  );
}

const tally = (mine: boolean, found: number, all: number) =>
  mine ? t("results.youFound", { found, all }) : t("rounds.theyFound", { found, all });

/** The host's words that were on the board, and who found them. */
export function FocusWordsPanel({ results }: Props) {
  const me = mySheet(results)?.id;
  const entries = results.solution.filter(({ focus }) => focus);
  if (!entries.length) return null;

  function withFinders(entry: SolutionWord) {
    const finders = results.players.filter(({ id }) => entry.found_by.includes(id));
    const names = listed(finders.map(({ name }) => name)) || t("results.foundByNobody");
    const count = finders.length;
    return { ...entry, note: count > MOST_NAMED ? t("channels.playerCount", { count }) : names };
  }

  const got = entries.filter(({ found_by }) => (me ? found_by.includes(me) : found_by.length));
  return (
    <Panel title={t("groups.focus")} note={tally(Boolean(me), got.length, entries.length)}>
      <WordGroup
        class="focus"
        title={me ? t("groups.focusYouFound") : t("groups.focusFound")}
        items={got.map(withFinders)}
      />
      <WordGroup
        class="focus"
        title={me ? t("groups.focusYouMissed") : t("groups.focusMissed")}
        items={entries.filter((entry) => !got.includes(entry)).map(withFinders)}
      />
    </Panel>
  );
}

export function AllWords({ results }: Props) {
  const { solution, language } = results;
  const me = mySheet(results)?.id ?? "";

  // There may be thousands, and a channel's results are drawn again with each of its events.
  const groups = useMemo(() => {
    function group(title: string, common: boolean) {
      const items = solution
        .filter((entry) => entry.common === common)
        .map((entry): WordItem => {
          const others = entry.found_by.length ? "taken" : "missed";
          return {
            ...entry,
            display: entry.spellings.join(", "),
            note: entry.points,
            mark: entry.found_by.includes(me) ? "found" : others,
          };
        });
      const found = items.filter(({ mark }) => mark === (me ? "found" : "taken")).length;
      const note = tally(Boolean(me), found, items.length);
      return <WordGroup class="columns" title={title} note={note} items={items} />;
    }
    const first = knowsCommon(language) ? t("results.common") : t("results.wordsColumn");
    return [group(first, true), group(t("results.rarer"), false)];
  }, [solution, language, me]);

  const rivals = solution.some(({ found_by }) => found_by.some((id) => id !== me));
  return (
    <Panel title={t("results.all")} note={t("play.words", { count: solution.length })}>
      {solution.length ? (
        <p class="hint key">
          {me && <span class="found">{t("results.foundByYou")}</span>}
          {rivals && (
            <span class="taken">{me ? t("results.taken") : t("rounds.foundByPlayer")}</span>
          )}
          <span class="missed">{t("results.missed")}</span>
        </p>
      ) : (
        <p class="hint">{t("results.emptyBoard")}</p>
      )}
      {groups}
    </Panel>
  );
}
