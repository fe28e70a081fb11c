/** How much of a puzzle is done: a tally over the board, and the words found beside it. */
import { reachable } from "../api/client.ts";
import { spellingOf } from "../api/languages.ts";
import type { Game, Schema, Word } from "../api/types.ts";
import { wordsOf } from "../api/words.ts";
import { rich, t } from "../messages/text.ts";
import type { WordEntry } from "../play/entry.ts";
import { Meaning } from "../results/word-card.tsx";
import { Icon } from "../ui/icon.tsx";
import { type WordItem, WordList } from "../ui/word-list.tsx";

type Left = Schema<"GoalLeft">;

/** Shortest first, each with how many are left. */
const lengthsOf = (left: Left | null) =>
  Object.entries(left?.by_length ?? {}).map(([length, count]) => ({
    length: Number(length),
    count,
  }));

export function Tally({ left }: { left: Left }) {
  const found = left.of - left.words;
  return (
    <div class="tally" style={{ "--share": found / (left.of || 1) }}>
      <p>{rich("puzzle.progress", { found: <strong>{found}</strong>, all: left.of })}</p>
      <table aria-label={t("puzzle.leftTable")}>
        <thead>
          <tr>
            <th scope="row">{t("puzzle.lettersRow")}</th>
            {lengthsOf(left).map(({ length }) => (
              <th key={length} scope="col">
                {length}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t("puzzle.leftRow")}</th>
            {lengthsOf(left).map(({ length, count }) => (
              <td key={length}>
                {count || [
                  <Icon name="enter" />,
                  <span class="unseen">{t("puzzle.allFound")}</span>,
                ]}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}

/** By length, each with its meaning one press away. */
export function FoundWords({
  game: { words, left, rules, focus_words, focus_spellings },
  entry,
}: {
  game: Game;
  entry: WordEntry;
}) {
  const { language } = entry.referee;
  const picked = entry.picked.value;

  const spelled = (each: Word) =>
    focus_spellings[focus_words.indexOf(each.word)] ?? spellingOf(language, each);
  const bonusHint = rules.goal === "focus" ? t("practice.bonusHint") : t("puzzle.bonusHint");

  const group = (title: string, note: string, items: WordItem[]) => (
    <div key={title} class="sheet">
      <h3>
        {title} <span class="count">{note}</span>
      </h3>
      <WordList
        label={title}
        language={language.id}
        items={items.map((each) =>
          each.mark === "sending" ? each : { ...each, display: spelled(each) },
        )}
        picked={entry.picked}
        onPick={entry.pick}
      />
      {picked?.list === title && (
        <Meaning language={language.id} {...picked.item} familySafe={rules.family_safe} />
      )}
    </div>
  );

  const sorted = [...words].sort((a, b) => a.word.localeCompare(b.word));
  const bonus = sorted.filter(({ word }) => left?.bonus.includes(word));
  const common = sorted.filter((each) => !bonus.includes(each));
  const waiting = wordsOf(entry.list)
    .filter(({ pending }) => pending && !reachable.value)
    .map((each): WordItem => ({ ...each, mark: "sending" }));
  return (
    <section class="panel found-words" aria-label={t("play.yourWords")}>
      {waiting.length > 0 && group(t("puzzle.waiting"), "", waiting)}
      {lengthsOf(left).map(({ length, count }) =>
        group(
          t("puzzle.length", { count: length }),
          count ? t("puzzle.leftCount", { count }) : t("puzzle.allFound"),
          common.filter(({ word }) => [...word].length === length),
        ),
      )}
      {bonus.length > 0 && group(t("puzzle.bonus"), bonusHint, bonus)}
    </section>
  );
}
