/** The part of a form that sets a channel's rules, whether it is being made or changed. */

import { t } from "../messages/text.js";
import { readBoards } from "../rules/written-boards.js";
import { h } from "../ui/dom.js";
import { field, menu, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";

/** @typedef {import("../ui/fields.js").Choices} Choices */
/** @typedef {Pick<ChannelSummary, "rules" | "house_players" | "board_count">} Setup */

/** @type {Record<string, MessageKey>} */
const LEVELS = { novice: "hosting.novice", casual: "hosting.casual", expert: "hosting.expert" };

/**
 * The usual numbers, and whatever another client has set.
 * @param {number[]} usual @param {number | null} chosen @param {(value: number) => string} describe
 * @returns {Choices}
 */
function numbers(usual, chosen, describe) {
  const all = [...new Set([...usual, chosen ?? usual[0]])].sort((a, b) => a - b);
  return all.map((value) => [value, describe(value)]);
}

/** @param {Pick<Rules, "density" | "long_word">} rules */
export function boardOrderFields({ density, long_word }) {
  /** @type {Choices} */
  const densities = [
    ["sparse", t("hosting.sparse")],
    ["normal", t("hosting.normal")],
    ["rich", t("hosting.rich")],
  ];
  const lengths = numbers([0, 7, 8, 9, 10, 11, 12], long_word, (length) =>
    length ? t("rules.lettersOrMore", { count: length }) : t("hosting.noLongWord"),
  );
  return [
    menu(t("hosting.density"), "density", densities, density),
    menu(t("hosting.longWord"), "long_word", lengths, long_word),
  ];
}

/** @param {Rules} rules */
function timeFields({ start_seconds, round_seconds, review_seconds }) {
  /** @param {string} label @param {string} name @param {number | null} chosen */
  const wait = (label, name, chosen) => {
    const times = numbers([10, 20, 30, 60, 120, 300], chosen, duration);
    return menu(label, name, [...times, ["", t("hosting.whenISay")]], chosen ?? "");
  };
  const lengths = numbers([30, 60, 90, 120, 180, 300, 600], round_seconds, duration);
  return row(
    wait(t("hosting.firstRoundIn"), "start_seconds", start_seconds),
    menu(t("hosting.round"), "round_seconds", lengths, round_seconds),
    wait(t("hosting.nextRoundIn"), "review_seconds", review_seconds),
  );
}

/** @param {Rules} rules */
function wordFields({ min_length, shared_words, unknown_words }) {
  const lengths = numbers([3, 4, 5, 6, 7, 8], min_length, (length) =>
    t("hosting.letters", { count: length }),
  );
  const shared = Object.entries({ cancel: t("hosting.cancel"), score: t("hosting.score") });
  const unknown = Object.entries({
    flag: t("hosting.flag"),
    trust: t("hosting.trust"),
    reject: t("hosting.reject"),
  });
  return row(
    menu(t("hosting.minLength"), "min_length", lengths, min_length),
    menu(t("hosting.sharedWords"), "shared_words", shared, shared_words),
    menu(t("hosting.unknownWords"), "unknown_words", unknown, unknown_words),
  );
}

/** @param {number} count How many the channel has now. */
function writtenBoardFields(count) {
  const placeholder = t("hosting.boardExample");
  const box = h("textarea", { name: "boards", rows: 4, spellcheck: "false", placeholder });
  const hint = t("hosting.boardsHint");
  return h(
    "details",
    {},
    h("summary", {}, t("hosting.writeBoards")),
    field(t("hosting.boards"), box, count ? `${hint} ${t("hosting.boardsReplace")}` : hint),
    count > 0 && toggle(t("hosting.dealt"), "dealt", false),
  );
}

/** @param {Setup} setup */
export function ruleFields({ rules, house_players, board_count }) {
  const sizes = numbers([4, 5, 6], rules.size, (size) => t("rules.size", { size }));
  const rivals = Object.entries(LEVELS).map(([level, name]) =>
    toggle(t(name), level, house_players.includes(level)),
  );
  const seats = numbers([2, 4, 8, 16, 50, 100, 200], rules.max_players, String);
  return [
    segments(t("hosting.size"), "size", sizes, rules.size),
    toggle(t("hosting.wrap"), "wrap", rules.wrap),
    timeFields(rules),
    wordFields(rules),
    h(
      "fieldset",
      "field",
      h("legend", "field-name", t("hosting.housePlayers")),
      h("div", "toggles", rivals),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("hosting.moreRules")),
      row(
        ...boardOrderFields(rules),
        menu(t("hosting.seats"), "max_players", seats, rules.max_players),
      ),
      toggle(t("hosting.lateJoin"), "late_join", rules.late_join),
    ),
    writtenBoardFields(board_count),
  ];
}

/** What the filled-in fields ask of the API. @param {Record<string, string>} values @param {Setup} before */
export function setupOf(values, before) {
  const times = ["start_seconds", "round_seconds", "review_seconds"];
  const numeric = ["size", "min_length", "long_word", "max_players", ...times];
  const boards = readBoards(values.boards);
  const levels = Object.keys(LEVELS).filter((level) => level in values);
  return {
    boards: boards.length || "dealt" in values ? boards : undefined,
    house_players: [
      ...before.house_players.filter((level) => levels.includes(level)),
      ...levels.filter((level) => !before.house_players.includes(level)),
    ],
    rules: {
      ...Object.fromEntries(numeric.map((name) => [name, values[name] ? +values[name] : null])),
      wrap: "wrap" in values,
      late_join: "late_join" in values,
      shared_words: values.shared_words,
      unknown_words: values.unknown_words,
      density: values.density,
    },
  };
}
