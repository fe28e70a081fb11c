/** Which scene a channel shows, and those before a round and during one. */

import { WordList } from "../api/word-list.js";
import { BoardView, boardPicture } from "../board/board-view.js";
import { t } from "../messages/text.js";
import { PlayView } from "../play/play-view.js";
import { ruleSentences } from "../rules/describe.js";
import { now } from "../state/now.js";
import { bullets, h } from "../ui/dom.js";
import { clock } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { view } from "../ui/view.js";
import { isMine, mySeat, roundPath } from "./channel-state.js";
import { roundsPanel } from "./past-rounds.js";
import { podiumScene } from "./podium.js";
import { reviewScene } from "./review-scene.js";
import { roster } from "./roster.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */

/** @param {ChannelState} state @returns {import("../play/room.js").Scene} */
export function sceneOf(state) {
  const { channel } = state;
  const { round, phase } = channel;
  if (phase === "finished") {
    return {
      key: `podium-${channel.match?.number}`,
      begin: (signal) => podiumScene(state, signal),
    };
  }
  if (!round || phase === "idle" || phase === "waiting") {
    return { key: "waiting", begin: (signal) => waitingScene(state, signal) };
  }
  if (phase === "review") return reviewScene(state, round.number);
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
      bullets(ruleSentences(channel.rules, false, channel)),
    );
    const stage = h("div", "stage", boardPicture(5, t("channels.getReadyTiles")));
    return h("div", "play", stage, h("div", "side", roster(state), roundsPanel(state), brief));
  }, signal);
}

/** @param {ChannelState} state @param {Round} round @param {AbortSignal} signal */
function playingScene(state, round, signal) {
  const list = WordList.of(roundPath(state.channel.id, round.number));
  const side = view(() => roster(state), signal);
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
        h("strong", {}, isMine(state.channel) ? t("channels.hosting") : t("channels.watching")),
        mySeat(state.channel) && h("p", "hint", turnComes(state.channel)),
      ),
    signal,
  );
  const stage = h("div", "stage", board.element, h("div", "controls", note, board.turnButtons));
  return h(
    "div",
    "play",
    stage,
    view(() => h("div", "side", roster(state)), signal),
  );
}

/** @param {ChannelState["channel"]} channel */
function turnComes({ rules, deadline }) {
  if (rules.review_seconds === null) return t("channels.playNext");
  const left = Math.max((deadline ?? 0) - now(), 0);
  return t("channels.yourRoundIn", { time: clock(left + rules.review_seconds * 1000) });
}
