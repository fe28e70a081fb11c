/** Parts of the front pages of Boggly, the puzzles and a challenge. */
import { useState } from "preact/hooks";
import { changePlayer } from "../api/player.ts";
import type { Language } from "../api/types.ts";
import { BoardPicture } from "../board/board.tsx";
import { player } from "../state/session.ts";
import { LanguageMenu } from "../ui/fields.tsx";
import { notifyOf } from "../ui/notices.tsx";

export function FrontHead({ tiles, title, hint }: Record<"tiles" | "title" | "hint", string>) {
  return (
    <div class="front-head">
      <BoardPicture size={3} letters={tiles} />
      <div>
        <h1 dir="auto">{title}</h1>
        <p class="hint">{hint}</p>
      </div>
    </div>
  );
}

interface Props {
  languages: Language[];
  /** On a screen that shows another language than the player's. */
  shown?: string;
  onChanged?: () => void;
}

/** Changes the language that the player's next games are in. */
export function OwnLanguageMenu({ languages, shown, onChanged }: Props) {
  const [asked, setAsked] = useState<string>();
  async function change(language: string) {
    setAsked(language);
    await changePlayer({ language }).then(onChanged, notifyOf);
    setAsked(undefined);
  }
  const value = asked ?? shown ?? player.value?.language ?? "";
  if (languages.length === 1 && languages[0]?.id === value) return null;
  return <LanguageMenu languages={languages} value={value} onChange={change} />;
}
