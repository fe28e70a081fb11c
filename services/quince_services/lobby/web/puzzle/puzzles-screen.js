/** The puzzles' front page, and the addresses that open a day's. */

import { archive } from "../api/archive.js";
import { languages } from "../api/catalogue.js";
import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { boardPicture } from "../board/board-view.js";
import { t } from "../messages/text.js";
import { practiceLink } from "../record/links.js";
import { go, namePage } from "../shell/router.js";
import { ownLanguageMenu } from "../solo/own-language.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { button, icon } from "../ui/icons.js";
import { draw } from "../ui/view.js";
import { calendar } from "./calendar.js";
import { monthOf, today } from "./days.js";
import { readRecord, startPuzzle } from "./puzzles.js";

/** `which` is `LANGUAGE/DAY`, or empty for the player's own of today. @type {import("../shell/router.js").Screen} */
export async function dayScreen(_root, signal, which) {
  const [language, day] = which ? which.split("/") : [undefined, today()];
  const body = { preset: "puzzle", language, day };
  const { id } = await request("POST", "/v1/games", { body, signal });
  go(`/game/${id}`, { replace: true });
}

/** @type {import("../shell/router.js").Screen} */
export async function puzzlesScreen(root, signal, wanted) {
  namePage(() => t("puzzle.title"), signal);
  const state = observable({ month: wanted < monthOf(today()) ? wanted : "" });
  const month = () => state.month || monthOf(today());
  const record = readRecord(signal, { month });
  const offered = await languages();

  /** The address keeps the month, so Back from a day returns to it. @param {string} to */
  function turnTo(to) {
    state.month = to === monthOf(today()) ? "" : to;
    history.replaceState(null, "", state.month ? `#/puzzles/${to}` : "#/puzzles");
  }

  const page = () => {
    const language = session.player?.language ?? "";
    const sheets = h(
      "div",
      "sheets",
      Boolean(record.error) && h("p", { class: "problem", role: "alert" }, messageOf(record.error)),
      streaks(record.value),
      calendar({ month: month(), language, record: record.value }, turnTo),
    );
    return h("div", "page split puzzles", front(), sheets, others(offered));
  };
  draw(root, page, signal);
}

function front() {
  const intro = h("div", {}, h("h1", {}, t("puzzle.title")), h("p", "hint", t("puzzle.tagline")));
  const link = { class: "button primary", href: "#/puzzle" };
  return h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, t("puzzle.tiles")), intro),
    h("div", "menu", h("a", link, icon("play"), t("puzzle.today"))),
  );
}

/** @param {Language[]} offered */
function others(offered) {
  return h(
    "div",
    "others",
    button(t("puzzle.random"), () => startPuzzle({}), { icon: "dice" }),
    archive.kept && practiceLink(),
    offered.length > 1 && ownLanguageMenu(offered),
  );
}

/** @param {PuzzleRecord | null} record */
function streaks(record) {
  /** @param {string} label @param {number | undefined} value */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value ?? "–"));
  return h(
    "dl",
    "highlights",
    figure(t("puzzle.streak"), record?.streak),
    figure(t("puzzle.bestStreak"), record?.best_streak),
  );
}
