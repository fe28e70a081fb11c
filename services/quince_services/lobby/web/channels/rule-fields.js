/** The part of a form that sets a channel's rules, whether it is being made or changed. */

import { t } from "../messages/text.js";
import { readBoards } from "../rules/written-boards.js";
import { h } from "../ui/dom.js";
import { menu, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";
import { boardsField } from "./boards-field.js";

/** @typedef {import("../ui/fields.js").Choices} Choices */
/** @typedef {Pick<Channel, "rules" | "house_players" | "boards">} Setup */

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

/** Dice come in no size 3. A channel that drops its 3×3 boards goes back to 5. @param {Rules} rules */
function diceSize({ size }) {
  return size === 3 ? 5 : size;
}

/** @param {Setup} setup @param {() => Language} language */
export function ruleFields({ rules, house_players, boards }, language) {
  const sizes = numbers([4, 5, 6], diceSize(rules), (size) => t("rules.size", { size }));
  const rivals = Object.entries(LEVELS).map(([level, name]) =>
    toggle(t(name), level, house_players.includes(level)),
  );
  const seats = numbers([2, 4, 8, 16, 50, 100, 200], rules.max_players, String);
  return [
    segments(t("hosting.size"), "size", sizes, diceSize(rules)),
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
    boardsField(boards ?? [], language),
  ];
}

/** What the filled-in fields ask of the API. @param {Record<string, string>} values @param {Setup} before */
export function setupOf(values, before) {
  const times = ["start_seconds", "round_seconds", "review_seconds"];
  const numeric = ["size", "min_length", "long_word", "max_players", ...times];
  const boards = readBoards(values.boards);
  const levels = Object.keys(LEVELS).filter((level) => level in values);
  return {
    boards: boards.length ? boards : undefined,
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

/**
 * Only what the host changed in the form, which then undoes nothing that was done since it opened.
 * @param {Record<string, string>} values @param {Setup} before
 */
export function changesOf(values, before) {
  const { boards = [], house_players, rules } = setupOf(values, before);
  /** @type {Record<string, unknown>} */
  const shown = { ...before.rules, size: diceSize(before.rules) };
  /** @template T @param {T} now @param {T} was */
  const ifNew = (now, was) => (JSON.stringify(now) === JSON.stringify(was) ? undefined : now);
  return {
    boards: ifNew(boards, before.boards ?? []),
    house_players: ifNew(house_players, before.house_players),
    rules: Object.fromEntries(
      Object.entries(rules).filter(([name, value]) => value !== shown[name]),
    ),
  };
}
