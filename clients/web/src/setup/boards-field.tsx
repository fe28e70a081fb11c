/** The box in which a host writes boards, over a picture of each as it will be played. */
import type { Language } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { capitals, fold } from "../rules/fold.ts";
import { BLOCKED } from "../rules/grid.ts";
import { readBoard, splitBoards } from "../rules/written-boards.ts";
import { Details, Field } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import type { Setup } from "./setup.ts";

export function BoardsField({ setup: { boards, language } }: { setup: Setup }) {
  return (
    <Details summary={t("hosting.writeBoards")} open={boards.value !== ""}>
      <Field label={t("hosting.boards")} hint={t("hosting.boardsHint")}>
        <textarea
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          placeholder={t("hosting.boardExample")}
          value={boards.value}
          onInput={({ currentTarget }) => (boards.value = currentTarget.value)}
        />
      </Field>
      <ul class="previews">
        {splitBoards(boards.value).map((text, at) => (
          <Preview key={at} text={text} board={at + 1} language={language()} />
        ))}
      </ul>
    </Details>
  );
}

function Preview({ text, board, language }: { text: string; board: number; language: Language }) {
  let tiles;
  try {
    tiles = readBoard(text, board).map((tile) => capitals(language, fold(language, tile)));
  } catch (error) {
    return <li class="refused">{messageOf(error)}</li>;
  }
  return (
    <li>
      <div
        class="preview"
        style={{ "--size": Math.sqrt(tiles.length) }}
        role="img"
        aria-label={t("hosting.preview", { board, tiles })}
      >
        {tiles.map((tile, at) =>
          tile === BLOCKED ? <span key={at} class="gap" /> : <span key={at}>{tile}</span>,
        )}
      </div>
      <span class="count">{t("hosting.board", { board })}</span>
    </li>
  );
}
