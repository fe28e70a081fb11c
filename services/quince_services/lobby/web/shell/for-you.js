/** Below the games on the title screen: what the player has begun, and where others are playing. */

import { languageName, languages } from "../api/catalogue.js";
import { reading } from "../api/reading.js";
import { session } from "../api/session.js";
import { facts, t } from "../messages/text.js";
import { nextUtcMidnight, today, todayInUtc } from "../puzzle/days.js";
import { panel } from "../results/results-view.js";
import { gameScore, gameTitle } from "../solo/game-title.js";
import { playDaily } from "../solo/new-game.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { view } from "../ui/view.js";

const MOST_GAMES = 2;
const MOST_CHANNELS = 3;

/** Whatever cannot be read is left out: the games above work without it. @param {AbortSignal} signal */
export function forYou(signal) {
  /** @type {{value: {items: Game[]} | null}} */
  const games = reading(() => session.player && "/v1/games?limit=20", signal);
  /** @type {{value: {items: ChannelSummary[]} | null}[]} */
  const [mine, listed] = [
    reading(() => session.player && "/v1/channels?mine=true", signal),
    reading(
      () => `/v1/channels?limit=50${session.player ? `&language=${session.me.language}` : ""}`,
      signal,
    ),
  ];

  function shown() {
    const own = mine.value?.items ?? [];
    const busy = (listed.value?.items ?? [])
      .filter(({ id, player_count, locked }) => player_count && !locked && !own.some(has(id)))
      .sort((a, b) => b.player_count - a.player_count);
    return {
      own: own.slice(0, MOST_CHANNELS),
      busy: busy.slice(0, MOST_CHANNELS),
      open: (games.value?.items ?? []).filter(isToGoOnWith).slice(0, MOST_GAMES),
    };
  }
  // The names of the languages cost a request, so they are read only if one is shown.
  watch(
    () => Object.values(shown()).some((list) => list.some(({ language }) => !isOwn(language))),
    (needed) => needed && languages().catch(() => {}),
    signal,
  );

  /** @param {string} title @param {HTMLElement[]} rows */
  const list = (title, rows) => rows.length > 0 && panel(title, "", h("ul", {}, rows));
  return view(() => {
    const { own, busy, open } = shown();
    return h(
      "div",
      "for-you",
      games.value && list(t("front.forYou"), [...open.map(gameRow), dailyRow(games.value.items)]),
      list(t("front.channels"), own.map(channelRow)),
      list(t("front.playingNow"), busy.map(channelRow)),
    );
  }, signal);
}

/** @param {string} id */
function has(id) {
  return (/** @type {{id: string}} */ each) => each.id === id;
}

/** @param {string} language */
function isOwn(language) {
  return language === session.player?.language;
}

/** Today's puzzle and daily board have places of their own. @param {Game} game */
function isToGoOnWith({ state, language, day, daily }) {
  return state !== "finished" && !(isOwn(language) && (day === today() || daily === todayInUtc()));
}

/**
 * @param {string | (() => unknown)} target An address, or what a press does.
 * @param {{title: string, details: string, tag: string | null}} text
 */
function row(target, { title, details, tag }) {
  const content = [
    h("span", {}, h("strong", { dir: "auto" }, title), " ", h("small", {}, details)),
    " ",
    tag ? h("span", "tag", tag) : icon("right"),
  ];
  return typeof target === "string"
    ? h("li", { key: target }, h("a", { class: "played", href: target }, content))
    : h("li", {}, h("button", { type: "button", class: "played", onclick: target }, content));
}

/** @param {Game} game */
function gameRow(game) {
  const details = facts(
    gameScore(game) ?? t("play.words", { count: game.words.length }),
    !isOwn(game.language) && languageName(game.language),
  );
  return row(`#/game/${game.id}`, { title: gameTitle(game), details, tag: t("solo.continue") });
}

/** @param {Game[]} games */
function dailyRow(games) {
  const game = games.find(({ daily, language }) => daily === todayInUtc() && isOwn(language));
  const next = t("solo.nextDaily", { time: nextUtcMidnight() });
  const title = t("solo.daily");
  if (!game) return row(playDaily, { title, details: t("front.dailyHint"), tag: t("shell.play") });
  const tag = gameScore(game) ?? t("solo.continue");
  return row(`#/game/${game.id}`, { title, details: next, tag });
}

/** @param {ChannelSummary} channel */
function channelRow({ id, name, language, host, player_count: count }) {
  const details = facts(
    count ? t("channels.playerCount", { count }) : t("channels.noPlayers"),
    !isOwn(language) && languageName(language),
  );
  // A host may be a teacher, who wants no seat. That page offers one.
  const href = host && host === session.player?.id ? `#/watch/${id}` : `#/channel/${id}`;
  return row(href, { title: name, details, tag: null });
}
