/** The box in which a host pastes or opens their own words, over what becomes of each. */

import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { field, menu, onChange } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { HARMLESS, MOST_WORDS } from "./focus-words.js";

/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./focus-words.js").FocusWords} FocusWords */

/** A whole dictionary may be opened by mistake. */
const MOST_NAMED = 60;
const SMALL = { look: "small" };

/** @type {Record<string, MessageKey>} */
const SKIPS = {
  heading: "focus.heading",
  phrase: "focus.phrase",
  hyphenated: "focus.hyphenated",
  not_letters: "focus.notLetters",
  too_short: "focus.tooShort",
  too_long: "focus.tooLong",
  repeated: "focus.repeated",
  not_a_word: "focus.notAWord",
  beside: "focus.beside",
};

/** @type {Record<string, MessageKey>} */
const WARNINGS = { words_beside: "focus.wordsBeside", no_affix_file: "focus.noAffixFile" };

/** Within a view. @param {Setup} setup */
export function focusField(setup) {
  const { words } = setup;
  const { text, file, reading, problem, preview } = words.state;
  const box = {
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("focus.example"),
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => words.type(target.value),
  };
  const picker = h("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx,.ods,text/*" });
  const open = onChange(h("label", "button small file", t("focus.open"), picker), (input) => {
    if (input.files?.length) words.useFile(input.files[0]);
    // Or choosing the same file again, once it is corrected, would do nothing.
    input.value = "";
  });
  const source = file
    ? [
        h("p", { dir: "auto" }, file.name),
        button(t("focus.drop"), () => words.useFile(null), SMALL),
      ]
    : [h("p", "hint", t("focus.hint")), open];
  const count = words.kept.length;
  const status = reading ? t("focus.reading") : words.given && t("focus.kept", { count });
  return h(
    "div",
    { class: "focus-words", key: "words" },
    !file && field(t("focus.label"), h("textarea", box, text)),
    h("div", "source", source),
    preview.columns.length > 1 && columnMenu(words),
    h("p", { class: problem ? "problem" : "field-name", role: "status" }, problem || status),
    misfits(setup),
    keptWords(setup),
    skipped(words),
  );
}

/** Unfold it and bring it into view, since an error is about it. */
export function showFocusField() {
  const status = document.querySelector(".focus-words [role=status]");
  for (let at = status; at; at = at.parentElement)
    if (at instanceof HTMLDetailsElement) at.open = true;
  status?.scrollIntoView({ block: "center" });
}

/** @param {FocusWords} words */
function columnMenu(words) {
  const { columns } = words.state.preview;
  /** @type {import("../ui/fields.js").Choices} */
  const choices = columns.map(({ number, name, examples }) => [
    number,
    t("focus.column", { name: name ?? number, examples }),
  ]);
  const chosen = columns.filter((column) => column.chosen);
  const all = [...choices, /** @type {[string, string]} */ (["all", t("focus.allColumns")])];
  const shown = menu(
    t("focus.columns"),
    "column",
    all,
    chosen.length === 1 ? chosen[0].number : "all",
  );
  return onChange(shown, ({ value }) => words.useColumn(value));
}

/** @param {Setup} setup */
function keptWords({ words, room }) {
  const unfit = new Set(Object.values(words.misfits(room)).flat());
  const tags = words.kept
    .filter((word) => !unfit.has(word))
    .map((word) => h("li", { class: "tag", dir: "auto" }, word));
  return (
    tags.length > 0 &&
    h("ul", { class: "tags", tabindex: 0, "aria-label": t("focus.keptList") }, tags)
  );
}

/** Each kind of word that cannot be had, with the ways to put it right. @param {Setup} setup */
function misfits(setup) {
  const { words, room } = setup;
  const { short, long, refused, extra } = words.misfits(room);
  const least = Math.min(...short.map((word) => words.letters(word)));
  const size = Math.ceil(Math.sqrt(Math.max(0, ...long.map((word) => words.tiles(word)))));
  /** @param {string} key @param {string[]} unfit @param {string} text @param {HTMLElement | false} [remedy] */
  const line = (key, unfit, text, remedy) => {
    const leave = t("focus.leaveOut", { count: unfit.length });
    const ways = h(
      "div",
      "actions",
      remedy,
      button(leave, () => words.leaveOut(unfit), SMALL),
    );
    return unfit.length > 0 && h("div", { class: "misfit", key }, h("p", {}, text), ways);
  };
  const allow = () => setup.choose({ min_length: least });
  const enlarge = () => setup.choose({ size: /** @type {Rules["size"]} */ (size) });
  return [
    line(
      "short",
      short,
      t("focus.short", { least: room.least, words: short }),
      button(t("focus.allow", { least }), allow, SMALL),
    ),
    line(
      "long",
      long,
      t("focus.long", { size: room.size, words: long }),
      size <= 6 && button(t("focus.enlarge", { size }), enlarge, SMALL),
    ),
    line("refused", refused, t("focus.refused", { words: refused })),
    line("extra", extra, t("focus.extra", { most: MOST_WORDS, words: named(extra) })),
  ];
}

/** @param {FocusWords} words */
function skipped({ state }) {
  const { preview, leftOut } = state;
  const reasons = [...new Set(preview.skipped.map(({ reason }) => reason))];
  const lines = reasons.map((reason) => {
    const texts = preview.skipped.filter((each) => each.reason === reason).map(({ text }) => text);
    const text = t(SKIPS[reason] ?? "focus.skipped", { words: named(texts) });
    return h("p", HARMLESS.includes(reason) ? "hint" : "aside", text);
  });
  const warnings = preview.warning_reasons
    .filter(({ reason }) => reason in WARNINGS)
    .map(({ reason, values }) =>
      h("p", "aside", t(WARNINGS[reason], /** @type {Record<string, string | number>} */ (values))),
    );
  const inList = new Set(preview.words);
  const out = leftOut.filter((word) => inList.has(word));
  const back = button(t("focus.putBack"), () => (state.leftOut = []), SMALL);
  return [
    ...lines,
    ...warnings,
    out.length > 0 &&
      h("div", "source", h("p", "hint", t("focus.leftOut", { words: named(out) })), back),
  ];
}

/** @param {string[]} texts */
function named(texts) {
  const count = texts.length - MOST_NAMED;
  return count > 0 ? [...texts.slice(0, MOST_NAMED), t("focus.more", { count })] : texts;
}
