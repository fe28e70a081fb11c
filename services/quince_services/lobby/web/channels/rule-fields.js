/** The part of a form that sets a channel's rules, whether it is being made or changed. */

import { readBoards } from "../rules/written-boards.js";
import { h } from "../ui/dom.js";
import { field, menu, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";

/** @typedef {import("../ui/fields.js").Choices} Choices */
/** @typedef {Pick<ChannelSummary, "rules" | "house_players" | "board_count">} Setup */

const LEVELS = { novice: "Novice", casual: "Casual", expert: "Expert" };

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
    ["sparse", "Few"],
    ["normal", "As usual"],
    ["rich", "Plenty"],
  ];
  const lengths = numbers([0, 7, 8, 9, 10, 11, 12], long_word, (length) =>
    length ? `${length}+ letters` : "No promise",
  );
  return [
    menu("Words on the board", "density", densities, density),
    menu("A long word", "long_word", lengths, long_word),
  ];
}

/** @param {Rules} rules */
function timeFields({ start_seconds, round_seconds, review_seconds }) {
  /** @param {string} label @param {string} name @param {number | null} chosen */
  const wait = (label, name, chosen) => {
    const times = numbers([10, 20, 30, 60, 120, 300], chosen, duration);
    return menu(label, name, [...times, ["", "When I say"]], chosen ?? "");
  };
  const lengths = numbers([30, 60, 90, 120, 180, 300, 600], round_seconds, duration);
  return row(
    wait("First round in", "start_seconds", start_seconds),
    menu("Round", "round_seconds", lengths, round_seconds),
    wait("Next round in", "review_seconds", review_seconds),
  );
}

/** @param {Rules} rules */
function wordFields({ min_length, shared_words, unknown_words }) {
  const lengths = numbers([3, 4, 5, 6, 7, 8], min_length, (length) => `${length} letters`);
  const shared = Object.entries({ cancel: "Cancel out", score: "Score for all" });
  const unknown = Object.entries({
    flag: "Vote on them",
    trust: "Trust them",
    reject: "Reject them",
  });
  return row(
    menu("Shortest word", "min_length", lengths, min_length),
    menu("Shared words", "shared_words", shared, shared_words),
    menu("Unknown words", "unknown_words", unknown, unknown_words),
  );
}

/** @param {number} count How many the channel has now. */
function writtenBoardFields(count) {
  const placeholder = "QU I T E / S A R N / L O P D / M E C H";
  const box = h("textarea", { name: "boards", rows: 4, spellcheck: "false", placeholder });
  const hint = "One board to a line, with / between rows. 3×3 to 6×6, and # blocks a tile.";
  return h(
    "details",
    {},
    h("summary", {}, "Write your own boards"),
    field("Boards", box, count ? `${hint} They replace those that the channel has.` : hint),
    count > 0 && toggle("Go back to dealt boards", "dealt", false),
  );
}

/** @param {Setup} setup */
export function ruleFields({ rules, house_players, board_count }) {
  const sizes = numbers([4, 5, 6], rules.size, (size) => `${size}×${size}`);
  const rivals = Object.entries(LEVELS).map(([level, name]) =>
    toggle(name, level, house_players.includes(level)),
  );
  const seats = numbers([2, 4, 8, 16, 50, 100, 200], rules.max_players, String);
  return [
    segments("Board size", "size", sizes, rules.size),
    toggle("Wrap the edges (non-Euclidian)", "wrap", rules.wrap),
    timeFields(rules),
    wordFields(rules),
    h("fieldset", "field", h("legend", "field-name", "House players"), h("div", "toggles", rivals)),
    h(
      "details",
      {},
      h("summary", {}, "More rules"),
      row(...boardOrderFields(rules), menu("Seats", "max_players", seats, rules.max_players)),
      toggle("Latecomers play the round under way", "late_join", rules.late_join),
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
