/** What a channel shows before a round, during one, and after. */

import { hasCode } from "../api/http.js";
import { WordList } from "../api/word-list.js";
import { BoardView, boardPicture } from "../board/board-view.js";
import { t } from "../messages/text.js";
import { PlayView } from "../play/play-view.js";
import { resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, sharedWords, uniqueWords } from "../results/sections.js";
import { outcome, standings } from "../results/standings.js";
import { ballots } from "../results/votes.js";
import { ruleSentences } from "../rules/describe.js";
import { winners } from "../rules/scoring.js";
import { now } from "../state/now.js";
import { watch } from "../state/observable.js";
import { bullets, h } from "../ui/dom.js";
import { clock, messageOf } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { view } from "../ui/view.js";
import { mySeat, roundPath } from "./channel-state.js";
import { roster } from "./roster.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */

/** @param {ChannelState} state @returns {import("../play/room.js").Scene} */
export function sceneOf(state) {
  const { channel, review } = state;
  const { round, phase } = channel;
  if (!round || phase === "idle" || phase === "waiting") {
    return { key: "waiting", begin: (signal) => waitingScene(state, signal) };
  }
  if (phase === "review") {
    const { results, error } = review?.state ?? {};
    if (review && results) {
      return {
        key: `review-${round.number}`,
        begin: (signal) => reviewScene(review, results, signal),
      };
    }
    return error
      ? { key: `failed-${round.number}`, begin: () => noResults(error) }
      : { key: "reading" };
  }
  const [name, scene] = mySeat(channel)?.playing
    ? ["playing", playingScene]
    : ["watching", watchingScene];
  return { key: `${name}-${round.number}`, begin: (signal) => scene(state, round, signal) };
}

/** @param {ChannelState} state @param {AbortSignal} signal */
function waitingScene(state, signal) {
  announce(t("channels.waiting"));
  return view(() => {
    const { channel } = state;
    const brief = h(
      "section",
      "panel",
      h("h2", {}, t("channels.thisRound")),
      bullets(ruleSentences(channel.rules, false)),
    );
    const stage = h("div", "stage", boardPicture(5, t("channels.getReadyTiles")));
    return h("div", "play", stage, h("div", "side", roster(channel), brief));
  }, signal);
}

/** @param {ChannelState} state @param {Round} round @param {AbortSignal} signal */
function playingScene(state, round, signal) {
  const list = WordList.of(roundPath(state.channel.id, round.number));
  const side = view(() => roster(state.channel), signal);
  announce(t("channels.started", { number: round.number }));
  play("start");
  return new PlayView({ ...round, language: state.language, list, side }, signal);
}

/** @param {ChannelState} state @param {Round} round @param {AbortSignal} signal */
function watchingScene(state, round, signal) {
  announce(t("channels.underWay", { number: round.number }));
  const board = new BoardView(round.board, signal);
  const note = view(
    () =>
      h(
        "div",
        "watching",
        h("strong", {}, t("channels.watching")),
        h("p", "hint", turnComes(round, state.channel)),
      ),
    signal,
  );
  const stage = h("div", "stage", board.element, h("div", "controls", note, board.turnButtons));
  return h(
    "div",
    "play",
    stage,
    view(() => h("div", "side", roster(state.channel)), signal),
  );
}

/** @param {Round} round @param {ChannelState["channel"]} channel */
function turnComes({ rules }, channel) {
  if (!mySeat(channel)) return t("channels.joinToPlay");
  if (rules.review_seconds === null) return t("channels.playNext");
  const left = Math.max((channel.deadline ?? 0) - now(), 0);
  return t("channels.yourRoundIn", { time: clock(left + rules.review_seconds * 1000) });
}

/** @param {import("../api/round-results.js").RoundResults} review @param {Results} first @param {AbortSignal} signal */
function reviewScene(review, first, signal) {
  const results = () => review.state.results ?? first;
  if (winners(first).some((sheet) => sheet === mySheet(first))) play("win");
  watch(
    () => outcome(results()),
    (outcome) =>
      announce(
        results() === first
          ? t("results.announce", { outcome })
          : t("results.announceChange", { outcome }),
      ),
    signal,
  );
  return resultsView(
    results,
    [standings, ballots(review), uniqueWords, sharedWords, personalReview, allWords],
    signal,
  );
}

/** @param {unknown} error */
function noResults(error) {
  const text = hasCode(error, "round_voided") ? t("errors.roundVoided") : messageOf(error);
  announce(text);
  return h("section", "panel trouble", h("h2", {}, t("results.none")), h("p", {}, text));
}
