/** The part of a form that sets a channel's rules, whether it is being made or changed. */

import { archive } from "../api/archive.js";
import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { field, menu, onChange, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";
import { boardsField } from "./boards-field.js";
import { focusField } from "./focus-field.js";

/** @typedef {import("../ui/fields.js").Choices} Choices */
/** @typedef {import("./setup.js").Setup} Setup */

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

/** @param {Pick<Rules, "density" | "long_word">} rules @param {number} [was] The long word as the form opened. */
export function boardOrderFields({ density, long_word }, was = long_word) {
  /** @type {Choices} */
  const densities = [
    ["sparse", t("hosting.sparse")],
    ["normal", t("hosting.normal")],
    ["rich", t("hosting.rich")],
  ];
  const lengths = numbers([0, 7, 8, 9, 10, 11, 12], was, (length) =>
    length ? t("rules.lettersOrMore", { count: length }) : t("hosting.noLongWord"),
  );
  return [
    menu(t("hosting.density"), "density", densities, density),
    menu(t("hosting.longWord"), "long_word", lengths, long_word),
  ];
}

/** @param {Setup} setup */
function timeFields({ rules, start }) {
  /** @param {string} label @param {"start_seconds" | "review_seconds"} name */
  const wait = (label, name) => {
    const times = numbers([10, 20, 30, 60, 120, 300], start.rules[name], duration);
    return menu(label, name, [...times, ["", t("hosting.whenISay")]], rules[name] ?? "");
  };
  const lengths = numbers([30, 60, 90, 120, 180, 300, 600], start.rules.round_seconds, duration);
  return row(
    wait(t("hosting.firstRoundIn"), "start_seconds"),
    menu(t("hosting.round"), "round_seconds", lengths, rules.round_seconds),
    wait(t("hosting.nextRoundIn"), "review_seconds"),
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

/** Tables and teams share one menu, since a channel cannot have both. @param {Setup} setup */
function groupFields(setup) {
  const { rules, start, chosen } = setup;
  const lengths = numbers([1, 2, 3, 4, 5, 6, 8, 10], start.rules.rounds, (count) =>
    t("hosting.rounds", { count }),
  );
  const tables = numbers([2, 3, 4, 5, 6, 8, 10], start.rules.table_size, (count) =>
    t("rules.tablesTag", { count }),
  );
  /** @type {Choices} */
  const groups = [["", t("hosting.oneTable")], ...tables, ["teams", t("hosting.teams")]];
  const group = chosen.inTeams ? "teams" : (rules.table_size ?? "");
  const names = {
    rows: 3,
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
      (chosen.teams = target.value),
  };
  return [
    row(
      menu(
        t("hosting.match"),
        "rounds",
        [["", t("hosting.noMatch")], ...lengths],
        rules.rounds ?? "",
      ),
      onChange(menu(t("hosting.groups"), "groups", groups, group), ({ value }) => {
        chosen.inTeams = value === "teams";
        setup.choose({ table_size: Number(value) || null });
      }),
    ),
    chosen.inTeams && field(t("hosting.teamNames"), h("textarea", names, chosen.teams)),
  ];
}

/** @param {Setup} setup */
function housePlayers({ chosen }) {
  const rivals = Object.entries(LEVELS).map(([level, name]) =>
    onChange(toggle(t(name), level, chosen.housePlayers.includes(level)), ({ checked }) => {
      const others = chosen.housePlayers.filter((each) => each !== level);
      chosen.housePlayers = checked ? [...others, level] : others;
    }),
  );
  const legend = h("legend", "field-name", t("hosting.housePlayers"));
  return h("fieldset", "field", legend, h("div", "toggles", rivals));
}

/** Within a view. @param {Setup} setup */
export function ruleFields(setup) {
  const { rules, start } = setup;
  const sizes = numbers([4, 5, 6], null, (size) => t("rules.size", { size }));
  const seats = numbers([2, 4, 8, 16, 50, 100, 200], start.rules.max_players, String);
  const fields = h(
    "div",
    "form",
    segments(t("hosting.size"), "size", sizes, rules.size),
    toggle(t("hosting.wrap"), "wrap", rules.wrap),
    timeFields(setup),
    groupFields(setup),
    wordFields(rules),
    toggle(t("hosting.familySafe"), "family_safe", rules.family_safe),
    housePlayers(setup),
    h(
      "details",
      { key: "more" },
      h("summary", {}, t("hosting.moreRules")),
      row(
        ...boardOrderFields(rules, start.rules.long_word),
        menu(t("hosting.seats"), "max_players", seats, rules.max_players),
      ),
      toggle(t("hosting.lateJoin"), "late_join", rules.late_join),
      (archive.kept || start.rules.rated) && [
        toggle(t("record.rated"), "rated", rules.rated),
        h("p", "hint", t("record.ratedHint")),
      ],
    ),
    boardsField(setup),
  );
  return onChange(fields, (control) => {
    if (control.name in rules) setup.choose({ [control.name]: valueOf(control) });
  });
}

/** Within a view: the focus words, folded away until there are some. @param {Setup} setup */
export function ownWords(setup) {
  const summary = h("summary", {}, t("focus.title"));
  return h("details", { key: "own", open: setup.words.given }, summary, focusField(setup));
}

/** @param {HTMLInputElement} control */
function valueOf({ type, checked, value }) {
  if (type === "checkbox") return checked;
  return /^\d+$/.test(value) ? Number(value) : value || null;
}
