/** Pasting a class's names, over what becomes of each line. */
import { useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { Field, LONGEST_NAME, Toggle } from "../ui/fields.tsx";
import { NoticeLink } from "../ui/links.tsx";
import { addPupils, showCards } from "./cards.ts";
import type { Shown } from "./model.ts";
import { columnsOf, headingRows, namesIn, plain, tableIn } from "./pasted-names.ts";

export function AddPupils({ group, members, reload }: Shown) {
  const [text, setText] = useState("");
  const [picks, setPicks] = useState<Record<number, boolean>>({});
  const [keepsFirst, setKeepsFirst] = useState(false);

  const table = tableIn(text);
  const top = headingRows(table);
  const heading = top > 0 && table.slice(0, top).flat().filter(Boolean);
  const rows = keepsFirst ? table : table.slice(top);
  const columns = columnsOf(rows).map((it) => ({ ...it, chosen: picks[it.at] ?? it.likely }));
  const read = namesIn(
    rows,
    columns.filter(({ chosen }) => chosen).map(({ at }) => at),
  );
  const nameless = rows.filter((_, at) => !read[at]).flatMap((row) => row.join(" ").trim() || []);
  // Next term's list has the old names too.
  const isKnown = (name: string) => members.some((each) => plain(each.name) === plain(name));
  const known = read.filter(isKnown);
  const names = read.filter((name) => name && !isKnown(name));
  const twice = names.filter((name, at) => names.map(plain).indexOf(plain(name)) < at);
  const long = names.filter((name) => [...name].length > LONGEST_NAME);
  const objections = [
    twice.length > 0 && t("cards.twice", { names: [...new Set(twice)] }),
    long.length > 0 && t("cards.tooLong", { names: long, most: LONGEST_NAME }),
  ].filter((each) => each !== false);

  async function submit() {
    if (objections.length) throw new Error(t("cards.fixFirst"));
    if (!names.length) throw new Error(t("cards.noNames"));
    await addPupils(group, names).finally(reload);
    showCards(group);
  }

  return (
    <FormDialog title={t("cards.add")} action={t("cards.make")} onSubmit={submit}>
      <Field label={t("cards.names")} hint={t("cards.namesHint")}>
        <textarea
          rows={6}
          autofocus
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {heading && (
        <Toggle
          label={t("cards.heading", { cells: heading })}
          value={!keepsFirst}
          onChange={(skip) => setKeepsFirst(!skip)}
        />
      )}
      {columns.length > 1 && (
        <fieldset class="field">
          <legend class="field-name">{t("cards.columns")}</legend>
          <div class="toggles">
            {columns.map(({ at, example, chosen }) => (
              <Toggle
                key={at}
                label={example}
                value={chosen}
                onChange={(on) => setPicks({ ...picks, [at]: on })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <div class="sheet" role="status">
        {text.trim() && <p class="field-name">{t("cards.count", { count: names.length })}</p>}
        {objections.map((objection) => (
          <p key={objection} class="problem">
            {objection}
          </p>
        ))}
        {known.length > 0 && <p class="aside">{t("cards.known", { names: known })}</p>}
        {nameless.length > 0 && <p class="aside">{t("cards.nameless", { lines: nameless })}</p>}
      </div>
      <ul class="tags pasted-names" aria-label={t("cards.pupils")}>
        {names.map((name, at) => (
          <li key={at} class="tag" dir="auto">
            {name}
          </li>
        ))}
      </ul>
      <NoticeLink />
    </FormDialog>
  );
}
