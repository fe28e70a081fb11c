/** The box in which a host writes boards, over a picture of each as it will be played. */
import { fold } from "@quince/client";
import type { Language } from "../api/types.ts";
import { BoardPreview } from "../board/preview.tsx";
import { t } from "../messages/text.ts";
import { capitals } from "../rules/fold.ts";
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
    tiles = readBoard(text, board).map((tile) => capitals(language, fold(tile, language)));
  } catch (error) {
    return <li class="refused">{messageOf(error)}</li>;
  }
  return (
    <li>
      <BoardPreview tiles={tiles} label={t("hosting.preview", { board, tiles })} />
      <span class="count">{t("hosting.board", { board })}</span>
    </li>
  );
}
