/** A line about a day's puzzle, for a chat. It holds no word and no letter of the board. */
import { languageName } from "../api/languages.ts";
import { facts, t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { writtenDay } from "../ui/format.ts";
import { linkTo, useCopy } from "../ui/share.tsx";
import { dayRoute } from "./puzzles.tsx";

const SQUARES = 5;

type Score = Record<"found" | "all" | "bonus" | "hints", number>;

export function scoreFacts({ found, all, bonus, hints }: Score) {
  return facts(
    t("puzzle.progress", { found, all }),
    bonus > 0 && t("puzzle.bonusCount", { count: bonus }),
    hints ? t("puzzle.hintsUsed", { count: hints }) : t("puzzle.noHints"),
  );
}

export function ShareDialog({
  language,
  day,
  score,
  streak,
}: {
  language: string;
  day: string;
  score: Score;
  streak: number;
}) {
  const { box, copied, copy } = useCopy<HTMLTextAreaElement>();
  const filled = Math.floor((SQUARES * score.found) / score.all);
  const text = [
    facts(t("puzzle.shareTitle", { day: writtenDay(day) }), languageName(language)),
    facts(
      "🟨".repeat(filled) + "⬜".repeat(SQUARES - filled),
      scoreFacts(score),
      streak > 1 && t("puzzle.streakOf", { count: streak }),
    ),
    linkTo(dayRoute(language, day)),
  ].join("\n");
  // It rejects when the player closes the system's sheet.
  const send = () => navigator.share({ text }).catch(() => {});
  return (
    <Dialog title={t("puzzle.share")}>
      <Field label={t("puzzle.shareLine")}>
        <textarea ref={box} class="share-line" readonly rows={6} value={text} />
      </Field>
      <p class="hint" role="status">
        {copied ? t("shell.copied") : t("puzzle.shareHint")}
      </p>
      <div class="actions">
        <Button look="primary" onClick={copy}>
          {t("shell.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={send}>
            {t("puzzle.share")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
