/** The words of homework or practice. None stays in view, since spelling them is the point. */
import type { Game, Left } from "../api/types.ts";
import { rich, t } from "../messages/text.ts";
import type { WordEntry } from "../play/entry.ts";
import { Icon } from "../ui/icon.tsx";

interface Props {
  game: Game;
  left: Left;
  entry: WordEntry;
  /** With no voice, or the sound off, a word is shown instead, until its first letter is entered. */
  say?: (word: string) => void;
}

/** A word's button keeps its size once it is found, so the board never moves. */
export function WantedWords({ game, left, entry, say }: Props) {
  const words = game.focus_words
    .map((word, at) => ({
      spelling: game.focus_spellings[at] ?? word,
      count: [...word].length,
      found: game.words.some((each) => each.word === word),
    }))
    .sort((a, b) => a.count - b.count);
  const done = left.of - left.words;
  return (
    <div class="tally wanted" style={{ "--share": done / left.of }}>
      <p>{rich("puzzle.progress", { found: <strong>{done}</strong>, all: left.of })}</p>
      <ul aria-label={t("practice.words")}>
        {words.map(({ spelling, count, found }, at) => {
          const label = found
            ? t(say ? "practice.hearFound" : "practice.seeFound", { word: spelling })
            : t(say ? "practice.hear" : "practice.see", { number: at + 1, count });
          return (
            <li key={at}>
              <button
                type="button"
                class={found ? "button spelled" : "button"}
                title={label}
                aria-label={label}
                onClick={() => (say ? say(spelling) : entry.say(spelling, "prompt"))}
              >
                <Icon name={found ? "enter" : say ? "sound" : "eye"} />
                {count}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
