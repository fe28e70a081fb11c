/** The host's file as it was read. A tap keeps or drops a word, a column or a sheet. */
import { useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import type { FocusWords } from "./focus-words.ts";
import { keyOf, type Sheet } from "./pointing.ts";

/** Rows at first, for all chosen sheets together, and then with each press. */
const [FIRST_ROWS, MORE_ROWS] = [120, 200];
const NAME_LENGTH = 24;

function nameOf({ name, number, hidden, rows }: Sheet) {
  const parts = rows[0]?.cells.find((cell) => cell.length) ?? [];
  const text = parts.map((part) => part.text).join("");
  const start = text.length > NAME_LENGTH ? `${text.slice(0, NAME_LENGTH)}…` : text;
  if (!name) return `${number}. ${start}`;
  return hidden ? t("pointing.hidden", { name }) : name;
}

export function FileView({ words }: { words: FocusWords }) {
  const sheets = words.sheets.value;
  const chosen = sheets.filter((sheet) => sheet.chosen || sheets.length === 1);
  return (
    <>
      {sheets.length > 1 && (
        <fieldset class="field">
          <legend class="field-name">
            {t(sheets[0]?.name ? "pointing.sheets" : "pointing.parts")}
          </legend>
          <div class="toggles">
            {sheets.map((sheet) => (
              <Toggle
                key={sheet.number}
                label={nameOf(sheet)}
                value={sheet.chosen}
                onChange={(on) => words.pick(keyOf(sheet), on)}
              />
            ))}
          </div>
        </fieldset>
      )}
      {chosen.length > 0 && (
        <>
          <p class="hint">
            {t("pointing.hint")} <span class="unseen">{t("pointing.keys")}</span>
          </p>
          <div class="file-view">
            {chosen.map((sheet) => (
              <SheetView
                key={sheet.number}
                {...{ words, sheet }}
                name={sheets.length > 1 && nameOf(sheet)}
                firstRows={Math.ceil(FIRST_ROWS / chosen.length)}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}

interface SheetProps {
  words: FocusWords;
  sheet: Sheet;
  name: string | false;
  firstRows: number;
}

function SheetView({ words, sheet, name, firstRows }: SheetProps) {
  const [moreRows, setMoreRows] = useState(0);
  const [focused, setFocused] = useState("");
  const { columns } = sheet;
  const rows = sheet.rows.slice(0, firstRows + moreRows);
  // The words are one stop for Tab, and the arrow keys move among them.
  const places = rows.flatMap(({ cells }, y) =>
    cells.flatMap((parts, x) => parts.flatMap(({ word }, n) => (word ? `${y}.${x}.${n}` : []))),
  );
  const stop = places.includes(focused) ? focused : places[0];

  // A header stays above its columns, and a title runs across them.
  const fitsColumns = (cells: unknown[][]) => {
    const filled = cells.flatMap((parts, x) => (parts.length ? x + 1 : []));
    return filled.length > 1 && filled.every((x) => columns.some(({ number }) => number === x));
  };
  const cell = (y: number, x: number) =>
    rows[y]?.cells[x]?.map(({ text, word, unknown }, n) => {
      if (!word) return text;
      const place = `${y}.${x}.${n}`;
      const kept = words.keeps(word);
      return (
        <button
          key={place}
          type="button"
          class={kept && unknown ? "unknown" : undefined}
          title={unknown ? t("pointing.unknownWord") : undefined}
          aria-label={word === text ? undefined : `${text}: ${word}`}
          aria-pressed={kept}
          tabIndex={place === stop ? 0 : -1}
          onFocus={() => setFocused(place)}
          onKeyDown={moveFocus}
          onClick={() => words.toggle(word)}
        >
          {text}
        </button>
      );
    });

  return (
    <>
      <table class={columns.length > 1 ? undefined : "single"}>
        <caption class={name ? undefined : "unseen"}>{name || t("pointing.list")}</caption>
        {columns.length > 1 && (
          <thead>
            <tr>
              {columns.map(({ number, name, chosen }) => (
                <th key={number} scope="col">
                  <Toggle
                    label={name ?? t("pointing.column", { number })}
                    value={chosen}
                    onChange={(on) => words.pick(keyOf(sheet, number), on)}
                  />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ heading, cells }, y) => (
            <tr key={y} class={heading ? "heading" : undefined}>
              {!columns.length || (heading && !fitsColumns(cells)) ? (
                <td colSpan={columns.length || 1} dir="auto">
                  {cells.map((parts, x) => parts.length > 0 && <span key={x}>{cell(y, x)}</span>)}
                </td>
              ) : (
                columns.map(({ number }) => (
                  <td key={number} dir="auto">
                    {cell(y, number - 1)}
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < sheet.rows.length ? (
        <Button look="small" onClick={() => setMoreRows(moreRows + MORE_ROWS)}>
          {t("pointing.more")}
        </Button>
      ) : (
        sheet.more_rows > 0 && <p class="hint">{t("pointing.cut", { count: sheet.more_rows })}</p>
      )}
    </>
  );
}

/** Left and right go word by word. Up and down stay in the column. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLButtonElement }) {
  const { key, currentTarget: from } = event;
  if (!["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"].includes(key)) return;
  event.preventDefault();
  const all = [...(from.closest("tbody")?.querySelectorAll("button") ?? [])];
  if (key === "ArrowLeft" || key === "ArrowUp") all.reverse();
  const here = from.closest("td");
  const inColumn = (cell: typeof here) => cell !== here && cell?.cellIndex === here?.cellIndex;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  all
    .slice(all.indexOf(from) + 1)
    .find((each) => sideways || inColumn(each.closest("td")))
    ?.focus();
}
