/** The list of a channel's earlier rounds. */

import { insist } from "../api/http.js";
import { t } from "../messages/text.js";
import { observable, watch } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { view, widget } from "../ui/view.js";
import { channelPath } from "./channel-state.js";
import { tellApart } from "./names.js";
import { standingsButton } from "./season.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */
/** @typedef {Schema<"PastRound">} PastRound */

/** As many as a channel keeps. */
const KEPT_ROUNDS = 100;

/** @param {ChannelState} state */
export function openRounds(state) {
  liveDialog(t("rounds.title"), () => [
    h("div", "actions", standingsButton(state)),
    withRounds(state, (rounds) =>
      rounds.length ? roundList(state, rounds) : h("p", "hint", t("rounds.none")),
    ),
  ]);
}

/** For a channel that is waiting or finished. It is hidden until there is a round to open. @param {ChannelState} state */
export function roundsPanel(state) {
  const title = t("rounds.title");
  return withRounds(
    state,
    (rounds) =>
      rounds.length > 0 &&
      h(
        "section",
        { class: "panel", "aria-label": title },
        h("h2", {}, title),
        roundList(state, rounds),
      ),
  );
}

/** @param {ChannelState} state @param {(rounds: PastRound[]) => import("../ui/dom.js").Child} render */
function withRounds(state, render) {
  return widget("rounds", {}, (signal) => {
    /** @type {{rounds: PastRound[] | null, problem: string}} */
    const found = observable({ rounds: null, problem: "" });
    const path = `${channelPath(state.channel.id)}/rounds?limit=${KEPT_ROUNDS}`;
    watch(
      () => [state.review?.state.results, state.pastRevision],
      () =>
        insist("GET", path, { signal }).then(
          ({ items }) => (found.rounds = items),
          (error) => (found.problem = messageOf(error)),
        ),
      signal,
    );
    return view(
      () => h("div", "rounds", found.rounds ? render(found.rounds) : found.problem),
      signal,
    );
  });
}

/** @param {ChannelState} state @param {PastRound[]} rounds */
function roundList({ channel, people }, rounds) {
  const apart = tellApart([...people, ...rounds.flatMap(({ winners }) => winners)]);
  const items = rounds.map(({ number, voided, winners }) => {
    const names = winners.map((winner) => apart(winner).name);
    const won = names.length
      ? t("rounds.wonBy", { names, count: winners[0].points })
      : t("results.nobodyScored");
    const link = h(
      "a",
      { href: `#/channel/${channel.id}/rounds/${number}`, onclick: closeItsDialog },
      h("strong", {}, t("channels.round", { number })),
      " ",
      h("span", "count", voided ? t("results.none") : won),
    );
    return h("li", { key: number }, link);
  });
  return h("ul", "past-games", items);
}

/** The round may be the one on screen, and then the address does not change. @param {{target: Element}} event */
function closeItsDialog({ target }) {
  target.closest("dialog")?.close();
}
