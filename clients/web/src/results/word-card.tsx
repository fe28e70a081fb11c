/** What is known of the word that is picked: its worth, what it did for each finder, its meaning. */
import { lookUp } from "../api/languages.ts";
import type { Results, Schema, ScoredWord, Sheet, Word } from "../api/types.ts";
import { nameOfPart } from "../messages/names.ts";
import { facts, interfaceLanguage, type MessageKey, rich, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Bullets } from "../ui/parts.tsx";
import { tablesOf } from "./sheets.ts";

/** A common word may be found at dozens of tables. */
const MOST_FATES = 2;
const MOST_NAMED = 5;

interface CardProps {
  results: Results;
  item: Word;
  /** The table in view, whose line comes first. */
  table?: number;
}

export function WordCard({ results, item: { word, display, path }, table }: CardProps) {
  const { players, language, solution, rules } = results;
  const entry = solution.find((each) => each.word === word);
  const finders = players.filter(({ words }) => words.some((each) => each.word === word));
  const names = finders.map(({ name }) => name);
  const unknown = path ? t("results.unknownWord") : t("results.noPath");
  const fates = players.length > 1 ? fatesOf(results, word, finders, table) : [];
  const more = fates.length - MOST_FATES;
  const found = names.length ? t("results.foundBy", { names }) : t("results.foundByNobody");
  return (
    <>
      <strong lang={language}>{entry ? entry.spellings.join(", ") : display}</strong>
      <p class="hint">
        {facts(
          entry ? t("results.worth", { count: entry.points }) : unknown,
          !fates.length && found,
        )}
      </p>
      {fates.slice(0, MOST_FATES).map((fate) => (
        <p key={fate} class="hint fate">
          {fate}
        </p>
      ))}
      {more > 0 && <p class="hint">{t("groups.more", { count: more })}</p>}
      <Meaning
        language={language}
        word={word}
        display={entry && (entry.spellings.includes(display) ? display : entry.display)}
        familySafe={rules.family_safe}
      />
    </>
  );
}

function fateOf({ status, points }: ScoredWord, sheet: Sheet, atTables: boolean): MessageKey {
  if (points) return status === "unique" && atTables ? "results.fateAlone" : "results.fateScored";
  if (sheet.set_aside) return "results.fateSetAside";
  if (status === "shared") return "results.fateShared";
  if (status === "teammate") return "results.fateTeammate";
  return status === "struck" ? "results.fateStruck" : "results.fateUnknown";
}

/** Whether a word scored for its finders, and why: a line for each table and outcome. */
function fatesOf(results: Results, word: string, finders: Sheet[], inView?: number) {
  const atTables = tablesOf(results).length > 1;
  const isInView = ({ table }: Sheet) => Number(table === inView);
  const groups = new Map<string, { table: number | null; fate: MessageKey; names: string[] }>();
  for (const sheet of [...finders].sort((a, b) => isInView(b) - isInView(a))) {
    for (const scored of sheet.words.filter((each) => each.word === word)) {
      const [{ table }, fate] = [sheet, fateOf(scored, sheet, atTables)];
      const names = [...(groups.get(`${table} ${fate}`)?.names ?? []), sheet.name];
      groups.set(`${table} ${fate}`, { table, fate, names });
    }
  }
  return [...groups.values()].map(({ table, fate, names }) => {
    const count = names.length - MOST_NAMED;
    const named = count > 0 ? [...names.slice(0, MOST_NAMED), t("groups.more", { count })] : names;
    const where = atTables && table !== null && t("groups.table", { number: table });
    return facts(where, t(fate, { names: named }));
  });
}

interface MeaningProps {
  language: string;
  word: string;
  display?: string;
  familySafe?: boolean;
}

/** A word's first sense, which opens all of them. */
export function Meaning({ language, word, display, familySafe }: MeaningProps) {
  const { data: found } = useQuery(() => lookUp(language, word, familySafe), [language, word]);
  if (found === undefined) return <div />;
  if (!found?.definitions.length) {
    // Each Wiktionary has the words of every language, explained in its own.
    const page = encodeURIComponent(display ?? found?.display ?? word);
    const link = (
      <a
        href={`https://${interfaceLanguage()}.wiktionary.org/wiki/${page}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("results.wiktionary")}
      </a>
    );
    return (
      <div>
        <p class="hint">
          {familySafe ? t("groups.noMeaning") : rich("results.noMeaning", { link })}
        </p>
      </div>
    );
  }

  const senses = found.definitions.map(({ part_of_speech, base, text }: Schema<"Definition">) => {
    const part = nameOfPart(part_of_speech);
    const kind = base === found.word ? part : t("results.formOf", { part, base });
    return (
      <span key={text} lang={language}>
        <em lang={interfaceLanguage()}>{kind}</em> {text}
      </span>
    );
  });
  const open = () =>
    void openDialog(
      <Dialog title={found.display}>
        <Bullets items={senses} />
      </Dialog>,
    );
  return (
    <div>
      <button type="button" class="meaning" title={t("results.meanings")} onClick={open}>
        {senses[0]}
      </button>
    </div>
  );
}
