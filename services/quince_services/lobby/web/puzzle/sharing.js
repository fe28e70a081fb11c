/** A line about a day's puzzle, for a chat. It holds no word and no letter of the board. */

import { languageName } from "../api/catalogue.js";
import { facts, t } from "../messages/text.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { copy } from "../ui/share.js";
import { writtenDay } from "./days.js";
import { dayRoute } from "./puzzles.js";

const SQUARES = 5;

/** @typedef {{found: number, all: number, bonus: number, hints: number}} Score */

/** @param {Score} score */
export function scoreFacts({ found, all, bonus, hints }) {
  return facts(
    t("puzzle.progress", { found, all }),
    bonus > 0 && t("puzzle.bonusCount", { count: bonus }),
    hints ? t("puzzle.hintsUsed", { count: hints }) : t("puzzle.noHints"),
  );
}

/** @param {{language: string, day: string, score: Score, streak: number}} outcome */
export function openShare({ language, day, score, streak }) {
  const filled = Math.floor((SQUARES * score.found) / score.all);
  const text = [
    facts(t("puzzle.shareTitle", { day: writtenDay(day) }), languageName(language)),
    facts(
      "🟨".repeat(filled) + "⬜".repeat(SQUARES - filled),
      scoreFacts(score),
      streak > 1 && t("puzzle.streakOf", { count: streak }),
    ),
    `${location.origin}/#${dayRoute(language, day)}`,
  ].join("\n");
  const box = h("textarea", { class: "share-line", readonly: true, rows: 6 }, text);
  const outcome = h("p", { class: "hint", role: "status" }, t("puzzle.shareHint"));
  const copyLine = async () => {
    if (await copy(box)) outcome.textContent = t("shell.copied");
  };
  // It rejects when the player closes the system's sheet.
  const send = () => navigator.share({ text }).catch(() => {});
  const actions = h(
    "div",
    "actions",
    button(t("shell.copy"), copyLine, { look: "primary" }),
    "share" in navigator && button(t("puzzle.share"), send, { icon: "share" }),
  );
  openDialog(t("puzzle.share"), field(t("puzzle.shareLine"), box), outcome, actions);
}
