/** Reading names as they come from a list or a spreadsheet. */

const LIST_MARK = /^(\d+\s*[.):]\s*|\d+ +|[-–•*]\s+)/u;
/** In the interface's languages. */
const HEADING =
  /^((first|last|full|given|family|pupil|student) ?)?(name|names|surname|pupils?|students?)$|^(vor|nach)name$|^(voor|achter)?naam$|^(pré)?noms?$|^nombres?$|^apellidos?$/iu;
/** More columns than a first and a last name are something else. */
const MOST_NAME_COLUMNS = 2;

const tidy = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");

/** Titles may stand above the row that names the columns. */
const HEADING_WITHIN = 6;
/** A Markdown fence, or the line by which a spreadsheet is told the delimiter. */
const WRAPPING = /^(```|"?sep=)/;

const isHeading = (row: string[]) => row.some((cell) => HEADING.test(cell));

/** How many rows at the top are titles and a heading. */
export const headingRows = (rows: string[][]) =>
  rows.slice(0, HEADING_WITHIN).findIndex(isHeading) + 1;

/** Rows of cells. Commas part columns under a heading, or if several lines have equally many. */
export function tableIn(text: string) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() && !WRAPPING.test(line));
  const split = (by: RegExp) => lines.map((line) => line.split(by).map(tidy));
  if (text.includes("\t")) return split(/\t/);
  // Not inside quotes, as in "Smith, Jo".
  const rows = split(/[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/);
  const isEven = rows.length > 1 && rows.every(({ length }) => length === rows[0]?.length);
  const hasColumns = (rows[headingRows(rows) - 1]?.length ?? 0) > 1;
  return isEven || hasColumns ? rows : rows.flat().map((name) => [name]);
}

/** Each column that is not empty, with an example, and whether it seems to be part of a name. */
export function columnsOf(rows: string[][]) {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  let named = 0;
  return Array.from({ length: width }, (_, at) => rows.flatMap((row) => row[at] || [])).flatMap(
    (cells, at) => {
      if (!cells[0]) return [];
      const names = cells.filter((cell) => /\p{L}{2}/u.test(cell) && !cell.includes("@"));
      const likely =
        width === 1 || (names.length > cells.length / 2 && named++ < MOST_NAME_COLUMNS);
      return { at, example: cells[0], likely };
    },
  );
}

/** A name for each row. It is empty where the row has nothing in these columns. */
export function namesIn(rows: string[][], columns: number[]) {
  return rows.map((row) =>
    tidy(columns.map((at) => row[at] ?? "").join(" ")).replace(LIST_MARK, ""),
  );
}

/** What two spellings of one name have in common. */
export const plain = (name: string) => name.normalize("NFKC").toLowerCase();
