/** A puzzle that is over: solved, or given up and revealed. */

import { archive } from "../api/archive.js";
import { t } from "../messages/text.js";
import { practiceLink } from "../record/links.js";
import { headline, panel, resultsView } from "../results/results-view.js";
import { allWords } from "../results/sections.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { today } from "./days.js";
import { readRecord, startPuzzle } from "./puzzles.js";
import { openShare, scoreFacts } from "./sharing.js";

const CONFETTI = 24;

/** @param {import("../solo/game-state.js").GameState} state @param {Results} results @param {AbortSignal} signal */
export function outcomeScene({ game, seenOpen }, results, signal) {
  const record = game.day ? readRecord(signal, { language: game.language }) : null;
  const score = scoreOf(game, results);
  const top = () => summary(game, score, record?.value?.streak ?? 0);
  const element = resultsView(() => results, [top, practised, missed, allWords], signal);
  announce(t("solo.gameOver", { outcome: scoreFacts(score) }));
  if (game.solved && seenOpen) {
    announce(titleOf(game));
    play("win");
    element.classList.add("cheering");
    element.append(confetti());
  }
  return element;
}

/** Of a practice board, only the words to practise count. @param {Game} game @param {Results} results */
function scoreOf({ focus_words, hints_used: hints }, { solution }) {
  const practice = focus_words.length > 0;
  const wanted = solution.filter(({ common, focus }) => (practice ? focus : common));
  const foundIn = (/** @type {SolutionWord[]} */ words) =>
    words.filter(({ found_by }) => found_by.length).length;
  const bonus = practice ? 0 : foundIn(solution) - foundIn(wanted);
  return { found: foundIn(wanted), all: wanted.length, bonus, hints };
}

/** @param {Game} game */
function titleOf({ solved, hints_used, rules, focus_words }) {
  if (solved) return hints_used ? t("puzzle.won") : t("puzzle.wonAlone");
  const hadGoal = rules.goal === "common" && !focus_words.length;
  return hadGoal ? t("puzzle.notSolved") : t("solo.finished");
}

/** @param {Game} game @param {import("./sharing.js").Score} score @param {number} streak */
function summary(game, score, streak) {
  const { day, language, solved } = game;
  const share =
    day &&
    button(t("puzzle.share"), () => openShare({ language, day, score, streak }), {
      icon: "share",
      look: "primary",
    });
  const practice = game.focus_words.length > 0;
  const another = button(t("puzzle.random"), () => startPuzzle({ language }), {
    icon: "dice",
    look: day || practice ? "" : "primary",
  });
  const actions = h(
    "div",
    "actions",
    share,
    day && h("a", { class: "button", href: "#/puzzles" }, icon("calendar"), t("puzzle.calendar")),
    another,
    archive.kept && (!solved || practice) && practiceLink(),
  );
  const days = streak > 0 && [icon("trophy"), t("puzzle.streakOf", { count: streak })];
  return headline(
    titleOf(game),
    h("p", {}, scoreFacts(score)),
    // It has its place before the streak is read, so the buttons do not move.
    solved && day && h("p", "place streak", days),
    actions,
    day === today() && h("p", "hint", t("puzzle.tomorrow")),
  );
}

/** @type {import("../results/results-view.js").Section} */
function practised({ solution }, list) {
  /** @type {import("../results/results-view.js").Item[]} */
  const items = solution
    .filter(({ focus }) => focus)
    .map((entry) => ({ ...entry, mark: entry.found_by.length ? "found" : "missed" }));
  if (!items.length) return null;
  const found = items.filter(({ mark }) => mark === "found").length;
  const count = t("results.youFound", { found, all: items.length });
  return panel(t("practice.words"), count, list(t("practice.words"), items));
}

/** @type {import("../results/results-view.js").Section} */
function missed({ solution }, list) {
  const items = solution.filter(({ common, found_by }) => common && !found_by.length);
  if (!items.length) return null;
  const count = t("play.words", { count: items.length });
  return panel(t("puzzle.missed"), count, list(t("puzzle.missed"), items));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = h("span");
    piece.style.setProperty("--across", `${at / CONFETTI}`);
    piece.style.setProperty("--chance", `${Math.random()}`);
    return piece;
  });
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
