/** A player's record: their own, or the public profile of an account. */

import { openCreateAccount } from "../account/forms.js";
import { languageName, languages } from "../api/catalogue.js";
import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { rich, t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { namePage } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { menu, onChange } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { draw } from "../ui/view.js";
import { bestWords, bests, highlights, historyRow, totals } from "./figures.js";
import { leaderboardLink, practiceLink, profileRoute } from "./links.js";
import { ratingChart, shareChart } from "./trends.js";

/** As many as a public profile has, and as the charts show. */
const LATEST = 100;
const ROWS_AT_FIRST = 10;
const MORE_ROWS = 30;

/**
 * @typedef {object} Reading One language of a record, or all if `language` is empty.
 * @property {string} language
 * @property {Schema<"Stats">} stats
 * @property {Schema<"Played">[]} history Newest first.
 * @property {string | null} next Where older history begins.
 */
/**
 * @typedef {object} Source
 * @property {() => {name: string, username: string | null, language: string}} holder
 * @property {(language: string) => Promise<Reading>} read
 * @property {(language: string, after: string) => Promise<Schema<"PlayedList">>} [older] Only one's own.
 */

/** @param {Record<string, string | number>} values Empty ones are left out. */
function query(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** @type {import("../shell/router.js").Screen} */
export function ownProfileScreen(root, signal) {
  const { me } = session;
  /** @param {string} language @param {string} after */
  const older = (language, after) =>
    request("GET", `/v1/me/history?${query({ language, after, limit: LATEST })}`, { signal });
  const read = async (/** @type {string} */ language) => {
    const [stats, { items, next }] = await Promise.all([
      request("GET", `/v1/me/stats?${query({ language })}`, { signal }),
      older(language, ""),
    ]);
    return { language, stats, history: items, next };
  };
  namePage(() => t("record.yourProfile"), signal);
  return show(root, signal, { holder: () => session.player ?? me, read, older });
}

/** @type {import("../shell/router.js").Screen} */
export function profileScreen(root, signal, username) {
  /** @type {Schema<"Profile">} */
  let profile;
  const read = async (/** @type {string} */ language) => {
    // The address bar has encoded the username already.
    const path = `/v1/profiles/${username}?${query({ language })}`;
    profile = await request("GET", path, { signal, token: null });
    return { language, stats: profile, history: profile.history, next: null };
  };
  namePage(() => t("record.profile"), signal);
  return show(root, signal, { holder: () => profile, read });
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Source} source */
async function show(root, signal, source) {
  const [all] = await Promise.all([source.read(""), languages()]);
  const played = all.stats.languages;
  const own = source.holder().language;
  const first = played.includes(own) ? own : all.history[0]?.language;
  const state = observable({
    reading: first ? await source.read(first) : all,
    rows: ROWS_AT_FIRST,
  });
  signal.throwIfAborted();

  /** @param {HTMLInputElement} control */
  async function choose(control) {
    const { value } = control;
    try {
      const reading = await source.read(value);
      if (control.value === value) Object.assign(state, { reading, rows: ROWS_AT_FIRST });
    } catch (error) {
      control.value = state.reading.language;
      notifyOf(error);
    }
  }

  async function showOlder() {
    const { reading, rows } = state;
    if (source.older && reading.next && rows + MORE_ROWS > reading.history.length) {
      const { items, next } = await source.older(reading.language, reading.next);
      if (state.reading !== reading) return;
      state.reading = { ...reading, history: [...reading.history, ...items], next };
    }
    state.rows = rows + MORE_ROWS;
  }

  const page = () => {
    const { reading, rows } = state;
    const choice = played.length > 1 && onChange(languageChoice(played, reading.language), choose);
    const head = h(
      "div",
      "page-head",
      heading(source),
      h("div", "actions", choice, leaderboardLink(reading.language)),
    );
    const body = played.length
      ? record(reading, rows, () => showOlder().catch(notifyOf), Boolean(source.older))
      : nothingYet(source);
    return h("div", "page", head, !source.holder().username && invitation(), body);
  };
  draw(root, page, signal);
}

/** @param {string[]} played @param {string} chosen */
function languageChoice(played, chosen) {
  /** @type {import("../ui/fields.js").Choices} */
  const choices = played.map((id) => [id, languageName(id)]);
  return menu(t("shell.language"), "language", [...choices, ["", t("record.all")]], chosen);
}

/** @param {Source} source */
function heading({ holder, older: isOwn }) {
  const { name, username } = holder();
  const handle = username && h("bdi", {}, username);
  const link = username && h("a", { href: `#${profileRoute(username)}` }, handle);
  return h(
    "div",
    {},
    h("h1", {}, h("bdi", {}, name)),
    link && h("p", "hint", isOwn ? rich("record.publicAs", { link }) : handle),
  );
}

function invitation() {
  const create = button(t("account.create"), openCreateAccount, { look: "small" });
  return h("div", "aside guest-note", h("p", {}, t("record.guest")), create);
}

/** @param {Source} source */
function nothingYet({ older: isOwn }) {
  return h(
    "section",
    "panel nothing-yet",
    h("p", "empty", isOwn ? t("record.emptyOwn") : t("record.empty")),
    isOwn && h("a", { class: "button primary", href: "#/" }, t("shell.play")),
  );
}

/** @param {Reading} reading @param {number} rows @param {() => void} showOlder @param {boolean} isOwn */
function record({ language, stats, history, next }, rows, showOlder, isOwn) {
  const latest = history.slice(0, LATEST);
  const past = panel(
    t("record.history"),
    "",
    h(
      "ul",
      {},
      history.slice(0, rows).map((played) => historyRow(played, !language)),
    ),
    (next || history.length > rows) && button(t("record.older"), showOlder),
  );
  const figures = [totals(stats), bests(stats), bestWords(stats), isOwn && practiceLink()];
  return [
    highlights(stats, language),
    h("div", "trends", language && [ratingChart(latest), shareChart(latest, language)]),
    h("div", "record", h("div", "sheets", figures), past),
  ];
}
