/** A channel: show whichever scene its phase calls for. */

import { language as findLanguage } from "../api/catalogue.js";
import { ChannelFeed } from "../api/channel-feed.js";
import { hasCode, insist, request, sleep } from "../api/http.js";
import { RoundResults } from "../api/round-results.js";
import { session } from "../api/session.js";
import { WordList } from "../api/word-list.js";
import { PlayView } from "../play/play-view.js";
import { Room } from "../play/room.js";
import { setGameInHand } from "../shell/help.js";
import { go, showTrouble } from "../shell/router.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { announce, notify, notifyOf } from "../ui/notices.js";
import { shareLink } from "../ui/share.js";
import { play } from "../ui/sounds.js";
import { Hosting } from "./hosting.js";
import { Roster } from "./roster.js";
import { reviewScene, waitingScene, watchingScene } from "./scenes.js";

/** @typedef {import("../api/channel-feed.js").LiveChannel} LiveChannel */

/** How long Leave waits for unsent words, and then for its own reply. */
const LEAVE_PATIENCE_MS = 2000;

/** Takes a seat. @type {import("../shell/router.js").Screen} */
export async function channelScreen(root, signal, id) {
  try {
    await insist("PUT", `/v1/channels/${id}/players/me`, { signal });
  } catch (error) {
    if (signal.aborted || hasCode(error, "not_found", "unauthorized")) throw error;
    // Someone who gets no seat can still watch.
    notifyOf(error);
  }
  await watchScreen(root, signal, id);
}

/** Takes none, which is how a teacher runs a class. @type {import("../shell/router.js").Screen} */
export async function watchScreen(root, signal, id) {
  const path = `/v1/channels/${id}`;
  const roundPath = (/** @type {number} */ number) => `${path}/rounds/${number}`;
  /** @type {LiveChannel} */
  let channel = { ...(await insist("GET", path, { signal })), deadline: null };
  const language = await findLanguage(channel.language);
  signal.throwIfAborted();

  const room = new Room(signal);
  const roster = new Roster();
  const feed = new ChannelFeed(path, signal);
  const hosting = new Hosting(feed, channel, signal);
  /** @type {RoundResults | undefined} */
  let results;
  const joinButton = button("Join", () => go(`/channel/${id}`), { icon: "plus", look: "shrinks" });
  fill(room.notice, hosting.banner);
  fill(
    room.actions,
    joinButton,
    hosting.button,
    button("Invite", () => openInvitation(id), { icon: "invite", look: "shrinks" }),
    button("Leave", leave, { icon: "leave", look: "shrinks" }),
  );

  async function leave() {
    const patience = () => sleep(LEAVE_PATIENCE_MS);
    if (channel.round)
      await Promise.race([WordList.of(roundPath(channel.round.number)).send(), patience()]);
    // If this does not arrive, the seat lapses by itself.
    await Promise.race([request("DELETE", `${path}/players/me`).catch(() => {}), patience()]);
    go("/channels");
  }

  /** @param {Seat | undefined} seat */
  function showScene(seat) {
    const { round, phase } = channel;
    if (!round || phase === "idle" || phase === "waiting") {
      if (!room.begin(`waiting ${JSON.stringify(channel.rules)}`)) return;
      room.show(waitingScene(channel, roster.element));
      announce("Waiting for the round to start.");
    } else if (phase === "review") {
      const scene = room.begin(`review ${round.number}`);
      if (!scene) return;
      results = new RoundResults(roundPath(round.number), scene);
      reviewScene(results, scene).then((view) => scene.aborted || room.show(view));
    } else if (seat?.playing) {
      const scene = room.begin(`playing ${round.number}`);
      if (!scene) return;
      const list = WordList.of(roundPath(round.number));
      room.showRound(new PlayView({ ...round, language, list, side: roster.element }, scene));
      announce(`Round ${round.number} has started.`);
      play("start");
    } else {
      const scene = room.begin(`watching ${round.number} ${Boolean(seat)}`);
      if (!scene) return;
      room.show(watchingScene(round, () => channel, Boolean(seat), roster.element, scene));
      announce(`Round ${round.number} is under way. You are watching.`);
    }
  }

  feed.changed.on((news) => {
    channel = news.channel;
    const { round } = channel;
    const seat = channel.players.find((each) => each.id === session.me.id);
    if (!room.element.isConnected) fill(root, room.element);
    if (["results_changed", "read"].includes(news.cause)) results?.refresh();
    if (channel.phase !== "playing") room.endRound();
    showScene(seat);
    if (channel.phase === "scoring") room.endRound();
    showPhase(room, channel);
    roster.show(channel);
    joinButton.hidden = Boolean(seat);
    setGameInHand({ name: channel.name, rules: round?.rules ?? channel.rules, solo: false });

    if (news.data?.reason === "removed" && news.data.player.id === session.me.id) {
      notify("The host has removed you from this channel.");
    }
    if (news.cause === "progress" && round && seat) {
      // More words than this page knows of were entered on another device.
      if (seat.word_count > WordList.of(roundPath(round.number)).words.length) feed.read();
    }
  }, signal);
  feed.wordsRead.on(
    ({ round, words, askedAt }) => WordList.of(roundPath(round)).adopt(words, askedAt),
    signal,
  );
  feed.failed.on((error) => {
    if (!hasCode(error, "not_found")) showTrouble(error);
    else if (channel.host === session.me.id) go("/channels");
    else showTrouble("This channel has closed.");
  }, signal);

  await feed.read();
}

/** @param {Room} room @param {LiveChannel} channel */
function showPhase(room, { name, phase, round, rules, deadline }) {
  const number = `Round ${round?.number}`;
  /** @type {Record<string, [status: string, caption: string, seconds: number | null]>} */
  const phases = {
    waiting: ["Get ready", "Starts in", rules.start_seconds],
    playing: [number, "Time left", round?.rules.round_seconds ?? null],
    scoring: [`${number} · scoring`, "", null],
    review: [`${number} · results`, "Next round", round?.rules.review_seconds ?? null],
  };
  const [status, caption, seconds] = phases[phase] ?? ["Waiting for players", "", null];
  room.label(name, status);
  room.timer.run(caption, deadline, seconds);
}

/** @param {string} id */
export function openInvitation(id) {
  const text = h("p", {}, "Whoever opens this link, or scans the code, comes straight in.");
  openDialog("Invite players", text, shareLink(`/channel/${id}`));
}
