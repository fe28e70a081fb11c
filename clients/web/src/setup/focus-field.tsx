/** The box in which a host pastes or opens their own words, over what becomes of each. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type MessageKey, t } from "../messages/text.ts";
import { useOnChange } from "../state/hooks.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "../ui/button.tsx";
import { Details, Field } from "../ui/fields.tsx";
import { duration } from "../ui/format.ts";
import { type FocusWords, HARMLESS, MOST_WORDS } from "./focus-words.ts";
import type { Setup } from "./setup.ts";

/** A whole dictionary may be opened by mistake. */
const MOST_NAMED = 60;

const SKIPS: Record<string, MessageKey> = {
  heading: "focus.heading",
  phrase: "focus.phrase",
  hyphenated: "focus.hyphenated",
  not_letters: "focus.notLetters",
  too_short: "focus.tooShort",
  too_long: "focus.tooLong",
  repeated: "focus.repeated",
  not_a_word: "focus.notAWord",
  beside: "focus.beside",
};
const WARNINGS: Record<string, MessageKey> = {
  no_affix_file: "focus.noAffixFile",
  pages_without_text: "pointing.pictures",
};

function named(texts: string[]) {
  const count = texts.length - MOST_NAMED;
  return count > 0 ? [...texts.slice(0, MOST_NAMED), t("focus.more", { count })] : texts;
}

/** The field, folded away until there are some words. */
export function FoldedFocusField({ setup }: { setup: Setup }) {
  return (
    <Details summary={t("focus.title")} open={setup.words.given}>
      <FocusField setup={setup} />
    </Details>
  );
}

export function FocusField({ setup }: { setup: Setup }) {
  const { words } = setup;
  const [file, problem] = [words.file.value, words.problem.value];
  const unfit = new Set(Object.values(words.misfits(setup.limits)).flat());
  const fitting = words.kept.filter((word) => !unfit.has(word));
  const { unknown } = words;
  const { sheets, skipped } = words.preview.value;
  // Words that were pasted, with nothing else among them, need no choosing.
  const wantsView = sheets.length > 0 && (Boolean(file) || skipped.length > 0);
  const { data: view } = useQuery(
    async () => (wantsView ? import("./file-view.tsx") : undefined),
    [wantsView],
  );
  const FileView = wantsView && view?.FileView;
  const kept = words.given && t("focus.kept", { count: words.kept.length });

  // An error is about these words, so they are unfolded and brought into view.
  const status = useRef<HTMLParagraphElement>(null);
  useOnChange(words.complaints.value, (_, before) => {
    if (before === undefined) return;
    for (let at: Element | null = status.current; at; at = at.parentElement) {
      if (at instanceof HTMLDetailsElement) at.open = true;
    }
    status.current?.scrollIntoView({ block: "center" });
  });

  function open(input: HTMLInputElement) {
    if (input.files?.[0]) words.chooseFile(input.files[0]);
    // Or choosing the same file again, once it is corrected, would do nothing.
    input.value = "";
  }

  return (
    <div class="focus-words">
      {file ? (
        <div class="source">
          <p dir="auto">{file.name}</p>
          <Button look="small" onClick={() => words.chooseFile(null)}>
            {t("focus.drop")}
          </Button>
        </div>
      ) : (
        <>
          <Field label={t("focus.label")}>
            <textarea
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              placeholder={t("focus.example")}
              value={words.text.value}
              onInput={({ currentTarget }) => words.type(currentTarget.value)}
            />
          </Field>
          <div class="source">
            <p class="hint">{t("focus.hint")}</p>
            <label class="button small file">
              {t("focus.open")}
              <input
                type="file"
                accept=".txt,.csv,.tsv,.xlsx,.xls,.ods,.docx,.pdf,text/*"
                onChange={({ currentTarget }) => open(currentTarget)}
              />
            </label>
          </div>
        </>
      )}
      <p ref={status} class={problem ? "problem" : "field-name"} role="status">
        {problem || (words.reading.value ? t("focus.reading") : kept)}
      </p>
      <Misfits setup={setup} />
      {fitting.length > 0 && setup.plantsWords && <MatchLength setup={setup} />}
      {FileView && <FileView words={words} />}
      {!FileView && fitting.length > 0 && (
        <ul class="tags" tabIndex={0} aria-label={t("focus.keptList")}>
          {fitting.map((word) => (
            <li key={word} class={unknown.includes(word) ? "tag unknown" : "tag"} dir="auto">
              {word}
            </li>
          ))}
        </ul>
      )}
      {unknown.length > 0 && (
        <p class="aside">{t("pointing.unknown", { words: named(unknown) })}</p>
      )}
      <Skipped words={words} inView={Boolean(FileView) && !sheets.some((it) => it.more_rows)} />
    </div>
  );
}

/** How long the match is, or that it is too short for these words. */
function MatchLength({ setup: { rules, wholeList, words } }: { setup: Setup }) {
  const { rounds, round_seconds, size } = rules;
  const needed = words.boardsNeeded(size);
  if (!rounds) return null;
  if (!wholeList)
    return needed > rounds && <p class="aside">{t("focus.needRounds", { count: needed })}</p>;
  const count = Math.max(rounds, needed);
  const time = duration(count * (round_seconds ?? 0));
  return <p class="hint">{t("focus.matchLength", { count, time })}</p>;
}

/** Each kind of word that cannot be had, with the ways to put it right. */
function Misfits({ setup }: { setup: Setup }) {
  const { words, limits } = setup;
  const { short, long, refused, extra } = words.misfits(limits);
  const least = Math.min(...short.map(words.letters));
  const size = Math.ceil(Math.sqrt(Math.max(0, ...long.map(words.tiles))));

  const line = (unfit: string[], text: string, remedy?: ComponentChildren) =>
    unfit.length > 0 && (
      <div class="misfit">
        <p>{text}</p>
        <div class="actions">
          {remedy}
          <Button
            look="small"
            onClick={() => (words.leftOut.value = [...words.leftOut.value, ...unfit])}
          >
            {t("focus.leaveOut", { count: unfit.length })}
          </Button>
        </div>
      </div>
    );
  const allow = (
    <Button look="small" onClick={() => setup.choose({ min_length: least })}>
      {t("focus.allow", { least })}
    </Button>
  );
  const enlarge = size <= 6 && (
    <Button look="small" onClick={() => setup.choose({ size })}>
      {t("focus.enlarge", { size })}
    </Button>
  );
  return (
    <>
      {line(short, t("focus.short", { least: limits.least, words: short }), allow)}
      {line(long, t("focus.long", { size: limits.size, words: long }), enlarge)}
      {line(refused, t("focus.refused", { words: refused }))}
      {line(extra, t("focus.extra", { most: MOST_WORDS, words: named(extra) }))}
    </>
  );
}

/** `inView` is whether the whole file is shown, so that what is around the words needs no naming. */
function Skipped({ words: { preview, leftOut }, inView }: { words: FocusWords; inView: boolean }) {
  const { words, warning_reasons } = preview.value;
  const seen = inView ? ["beside", "heading"] : [];
  const skipped = preview.value.skipped.filter(({ reason }) => !seen.includes(reason));
  const inList = new Set(words);
  const out = leftOut.value.filter((word) => inList.has(word));
  return (
    <>
      {[...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
        const texts = skipped.filter((each) => each.reason === reason).map(({ text }) => text);
        return (
          <p key={reason} class={HARMLESS.includes(reason) ? "hint" : "aside"}>
            {t(SKIPS[reason] ?? "focus.skipped", { words: named(texts) })}
          </p>
        );
      })}
      {warning_reasons.map(({ reason, values }) => {
        const key = WARNINGS[reason];
        return (
          key && (
            <p key={reason} class="aside">
              {t(key, values as Record<string, string | number>)}
            </p>
          )
        );
      })}
      {out.length > 0 && (
        <div class="source">
          <p class="hint">{t("focus.leftOut", { words: named(out) })}</p>
          <Button look="small" onClick={() => (leftOut.value = [])}>
            {t("focus.putBack")}
          </Button>
        </div>
      )}
    </>
  );
}
