/** Which games are puzzles, how they stand, and how to begin one. */

import { maker } from "../api/http.js";
import { reading } from "../api/reading.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { notifyOf } from "../ui/notices.js";
import { monthOf, today } from "./days.js";

const makeGame = maker("/v1/games");

/** @param {Game} game */
export function isPuzzle({ rules }) {
  return rules.hints || rules.goal === "common";
}

/** @param {object} wanted */
export function startPuzzle(wanted) {
  const from = location.hash;
  const open = (/** @type {Game} */ { id }) => location.hash === from && go(`/game/${id}`);
  return makeGame({ preset: "puzzle", ...wanted }).then(open, notifyOf);
}

/** @param {string} language @param {string} day */
export function dayRoute(language, day) {
  return `/puzzle/${language}/${day}`;
}

/**
 * The player's streak, and the days of a month that they have begun.
 * @param {AbortSignal} signal @param {{language?: string, month?: () => string}} [which] By default, their own and this one.
 * @returns {{value: PuzzleRecord | null, error: unknown}}
 */
export function readRecord(signal, { language, month = () => monthOf(today()) } = {}) {
  const address = () =>
    session.player &&
    `/v1/me/puzzles?language=${language ?? session.me.language}&today=${today()}&month=${month()}`;
  return reading(address, signal);
}

/** @param {PuzzleRecord | null} record @param {string} day */
export function begunOn(record, day) {
  return record?.days.find((each) => each.day === day);
}

/** In a few words. @param {PuzzleDay | undefined} begun */
export function standingOf(begun) {
  if (!begun) return t("puzzle.notBegun");
  if (begun.solved) return t("puzzle.solved");
  if (begun.state === "finished") return t("puzzle.notSolved");
  return t("puzzle.progress", { found: begun.found, all: begun.of });
}
