/** The best-rated accounts of a language. */

import { languages } from "../api/catalogue.js";
import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { namePage } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { languageMenu, onChange } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { table } from "../ui/table.js";
import { draw } from "../ui/view.js";
import { profileLink, profileRoute } from "./links.js";

/** @typedef {Schema<"Leader">} Leader */

/** @type {import("../shell/router.js").Screen} */
export async function leaderboardScreen(root, signal, asked) {
  namePage(() => t("record.leaderboard"), signal);
  const offered = await languages();
  const wishes = [asked, session.player?.language, "en", offered[0]?.id];
  const first = wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? "";

  /** @param {string} language @param {string} [after] @returns {Promise<Schema<"LeaderList">>} */
  const read = (language, after = "0") =>
    request("GET", `/v1/leaderboard?language=${language}&after=${after}`, { signal, token: null });
  const state = observable({ language: first, ...(await read(first)) });

  /** @param {HTMLInputElement} control */
  async function choose(control) {
    const language = control.value;
    try {
      const page = await read(language);
      if (control.value !== language) return;
      Object.assign(state, { language, ...page });
      history.replaceState(null, "", `#/leaderboard/${language}`);
    } catch (error) {
      control.value = state.language;
      notifyOf(error);
    }
  }

  async function readMore() {
    const { language, items, next } = state;
    const page = await read(language, next ?? undefined);
    if (state.items === items) Object.assign(state, { ...page, items: [...items, ...page.items] });
  }

  const page = () =>
    h(
      "div",
      "page leaderboard",
      h(
        "div",
        "page-head",
        h("h1", {}, t("record.leaderboard")),
        h(
          "div",
          "actions",
          onChange(languageMenu(offered, state.language), choose),
          session.player && profileLink(),
        ),
      ),
      h(
        "section",
        "panel",
        state.items.length ? leaders(state.items) : h("p", "empty", t("record.noLeaders")),
        state.next && button(t("record.more"), () => readMore().catch(notifyOf)),
      ),
      h("p", "hint", t("record.leaderboardHint")),
    );
  draw(root, page, signal);
}

/** @param {Leader[]} items */
function leaders(items) {
  const rows = items.map(({ rank, name, username, rating }) => ({
    cells: [
      rank,
      [
        h("a", { href: `#${profileRoute(username)}` }, h("bdi", {}, username)),
        " ",
        h("bdi", "hint", name),
      ],
      h("strong", {}, rating.value),
      h("small", {}, rating.rounds),
    ],
    mine: username === session.player?.username,
  }));
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("record.rating"),
    t("record.rounds"),
  ];
  return table(t("record.leaderboard"), headings, rows);
}
