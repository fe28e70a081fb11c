/** The common words that a player misses most, and the way to a board that holds them. */

import { languages } from "../api/catalogue.js";
import { reading } from "../api/reading.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { meaning } from "../results/word-card.js";
import { namePage } from "../shell/router.js";
import { ownLanguageMenu } from "../solo/own-language.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { draw } from "../ui/view.js";
import { startPuzzle } from "./puzzles.js";

const MOST_WORDS = 60;
/** Each word that is shown costs a request for its meaning. */
const AT_A_TIME = 12;
const USUAL_MIN_LENGTH = 4;

/** @type {import("../shell/router.js").Screen} */
export async function practiceScreen(root, signal) {
  namePage(() => t("practice.title"), signal);
  const state = observable({ rows: AT_A_TIME });
  const address = () =>
    session.player &&
    `/v1/me/missed-words?language=${session.me.language}&still=true&limit=${MOST_WORDS}`;
  /** @type {{value: {items: Missed[]} | null, error: unknown}} */
  const missed = reading(address, signal);
  const offered = await languages();

  function page() {
    const language = session.player?.language ?? "";
    const all = missed.value?.items ?? [];
    const shown = all.slice(0, state.rows);
    const start = button(t("practice.start"), () => practise(shown, language), {
      icon: "play",
      look: "primary",
    });
    const front = h(
      "div",
      "front",
      h("div", {}, h("h1", {}, t("practice.title")), h("p", "hint", t("practice.hint"))),
      shown.length > 0 && h("div", "menu", start),
      offered.length > 1 && ownLanguageMenu(offered),
    );
    const rows = shown.map((each) => row(each, language));
    const list = h(
      "section",
      { class: "panel", "aria-label": t("practice.title") },
      rows.length > 0 ? h("ul", "missed-words", rows) : nothing(missed),
      all.length > shown.length && button(t("practice.more"), () => (state.rows += AT_A_TIME)),
    );
    return h("div", "page split", front, list);
  }
  draw(root, page, signal);
}

/** @param {Missed[]} missed @param {string} language */
function practise(missed, language) {
  const words = missed.map(({ word }) => word);
  const min_length = Math.min(USUAL_MIN_LENGTH, ...words.map((word) => [...word].length));
  return startPuzzle({ language, focus_words: words, rules: { min_length } });
}

/** @param {{value: unknown, error: unknown}} missed */
function nothing({ value, error }) {
  if (error) return h("p", { class: "empty", role: "alert" }, messageOf(error));
  if (!value) return h("p", "empty", t("shell.loading"));
  const play = h("a", { class: "button primary", href: "#/puzzle" }, t("puzzle.today"));
  return [h("p", "empty", t("practice.empty")), play];
}

/** @param {Missed} entry @param {string} language */
function row(entry, language) {
  return h(
    "li",
    { key: `${language} ${entry.word}` },
    h("strong", { lang: language }, entry.display),
    " ",
    h("span", "count", t("practice.missed", { count: entry.missed })),
    meaning(language, entry, false),
  );
}
