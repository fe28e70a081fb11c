/** Which words of a previewed file are kept, once the host has pointed at its parts. */
import type { Schema } from "../api/types.ts";

export type Sheet = Schema<"WordListSheet">;

/** Whether the host has turned a part on or off, by `keyOf`. */
export type Picks = Record<string, boolean>;

export const keyOf = (sheet: Sheet, column?: number) => `${sheet.number}.${column ?? ""}`;

/** The sheets with the picks applied. What has no rival has no tick box, and so no pick. */
export function withPicks(sheets: Sheet[], picks: Picks): Sheet[] {
  const pick = (among: unknown[], key: string) => (among.length > 1 ? picks[key] : undefined);
  return sheets.map((sheet) => ({
    ...sheet,
    chosen: pick(sheets, keyOf(sheet)) ?? sheet.chosen,
    columns: sheet.columns.map((column) => ({
      ...column,
      chosen: pick(sheet.columns, keyOf(sheet, column.number)) ?? column.chosen,
    })),
  }));
}

export const partsOf = (sheets: Sheet[]) =>
  sheets.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.flat()));

/** The words of the chosen columns of the chosen sheets, by rows. */
export function chosenWords(sheets: Sheet[]) {
  return sheets
    .flatMap(({ chosen, rows, columns }) =>
      (chosen ? rows : []).flatMap(({ cells }) =>
        columns.flatMap((column) => (column.chosen && cells[column.number - 1]) || []),
      ),
    )
    .flatMap(({ word, listed }) => (word && listed ? [word] : []));
}
