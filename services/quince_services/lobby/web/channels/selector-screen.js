/** The channel selector. */

import { languages } from "../api/catalogue.js";
import { deadlineOf } from "../api/channel-feed.js";
import { insist, sleep } from "../api/http.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { facts, t } from "../messages/text.js";
import { channelTags } from "../rules/describe.js";
import { namePage } from "../shell/router.js";
import { now } from "../state/now.js";
import { observable, watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { languageMenu, onChange } from "../ui/fields.js";
import { clock } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { draw, live } from "../ui/view.js";
import { isMine } from "./channel-state.js";
import { openCreateChannel } from "./create-dialog.js";

const REFRESH_MS = 3000;

/** @typedef {ChannelSummary & {deadline: number | null}} Listed */
/** @typedef {{offered: Language[], language: string, pages: number, channels: Listed[], more: boolean}} SelectorState */

/** @type {import("../shell/router.js").Screen} */
export async function selectorScreen(root, signal) {
  namePage(() => t("channels.page"), signal);
  const offered = await languages();
  signal.throwIfAborted();
  /** @type {SelectorState} */
  const state = observable({ offered, language: "", pages: 1, channels: [], more: false });
  watch(
    () => session.player?.language,
    (own) => {
      const wanted = [recall(choiceOf(own), ""), own];
      state.language =
        wanted.find((each) => offered.some(({ id }) => id === each)) ?? offered[0].id;
    },
    signal,
  );

  async function refresh() {
    const { language, pages } = state;
    const found = await readChannels(language, pages, signal);
    if (language === state.language && pages === state.pages) Object.assign(state, found);
  }

  draw(root, () => selector(state), signal);
  // If this fails, so will the next regular read, which reports it.
  watch(
    () => [state.language, state.pages],
    () => refresh().catch(() => {}),
    signal,
  );
  while (!signal.aborted) {
    await sleep(REFRESH_MS);
    if (!document.hidden) await refresh();
  }
}

/** Where the language last picked is kept. A player who changes their own gets that one. @param {string} [own] */
function choiceOf(own) {
  return `selector-language:${own}`;
}

/** One's own channels, then the public ones. @param {string} language @param {number} pages @param {AbortSignal} signal */
async function readChannels(language, pages, signal) {
  /** @type {Map<string, Listed>} */
  const channels = new Map();
  const add = (/** @type {ChannelSummary} */ each) =>
    channels.set(each.id, { ...each, deadline: deadlineOf(each) });
  /** @type {ChannelSummary[]} */
  const own = (await insist("GET", "/v1/channels?mine=true", { signal })).items;
  own.filter(({ host }) => host !== null).forEach(add);
  let next = "";
  do {
    const page = await insist(
      "GET",
      `/v1/channels?language=${language}${next && `&after=${next}`}`,
      { signal },
    );
    page.items.forEach(add);
    next = page.next;
  } while (next && --pages);
  return { channels: [...channels.values()], more: Boolean(next) };
}

/** @param {SelectorState} state */
function selector(state) {
  const intro = h(
    "div",
    {},
    h("h1", {}, t("channels.pick")),
    h("p", "hint", t("channels.pickHint")),
  );
  const filter = onChange(languageMenu(state.offered, state.language), ({ value }) =>
    remember(choiceOf(session.me.language), (state.language = value)),
  );
  const create = button(t("hosting.new"), openCreateChannel, { icon: "plus" });
  return h(
    "div",
    "page",
    h("div", "page-head", intro, h("div", "actions", state.offered.length > 1 && filter, create)),
    h("ul", "cards", state.channels.map(card)),
    state.more && button(t("channels.more"), () => state.pages++),
  );
}

/** @param {Listed} channel */
function card(channel) {
  const { id, name } = channel;
  const host = {
    class: "button",
    key: "host",
    href: `#/watch/${id}`,
    "aria-label": t("channels.hostNamed", { name }),
  };
  const join = {
    class: "button primary",
    href: `#/channel/${id}`,
    "aria-label": t("channels.joinNamed", { name }),
  };
  const actions = h(
    "div",
    "actions",
    isMine(channel) && h("a", host, t("channels.host")),
    h("a", join, t("channels.join")),
  );
  return h(
    "li",
    { class: "panel card", key: id },
    h("h2", { dir: "auto" }, name),
    h(
      "ul",
      "tags",
      channelTags(channel).map((tag) => h("li", "tag", tag)),
    ),
    h(
      "div",
      "card-foot",
      live(() => activity(channel)),
      actions,
    ),
  );
}

/** @param {Listed} channel */
function activity({ player_count: count, phase, deadline }) {
  const players = count ? t("channels.playerCount", { count }) : t("channels.noPlayers");
  const time = deadline !== null && clock(deadline - now());
  const when =
    phase === "finished"
      ? t("hosting.matchOverTag")
      : time &&
        (phase === "playing" ? t("channels.left", { time }) : t("channels.nextIn", { time }));
  return h("p", count ? "state live" : "state", facts(players, when));
}
