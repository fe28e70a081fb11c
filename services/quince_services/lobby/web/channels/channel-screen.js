/** A channel: its bar, over whichever scene its phase calls for. */

import { hasCode } from "../api/http.js";
import { facts, t } from "../messages/text.js";
import { drawRoom } from "../play/room.js";
import { setGameInHand } from "../shell/help.js";
import { go, showTrouble } from "../shell/router.js";
import { watch } from "../state/observable.js";
import { closeDialogs } from "../ui/dialog.js";
import { Scope, fill, h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { banners, earlierBanner } from "./banners.js";
import { followChannel, isMine, mySeat } from "./channel-state.js";
import { openHosting } from "./hosting.js";
import { inviteIfNew, openInvitation } from "./invitation.js";
import { openRounds } from "./past-rounds.js";
import { earlierScene } from "./review-scene.js";
import { sceneOf } from "./scenes.js";
import { isGivenUp, keepSeatWhileHere, leave, takeSeat } from "./seat.js";

/** @typedef {import("../api/channel-feed.js").LiveChannel} LiveChannel */
/** @typedef {import("./channel-state.js").ChannelState} ChannelState */
/** @typedef {import("../shell/router.js").Screen} Screen */

/** Takes a seat. @type {Screen} */
export function channelScreen(root, signal, id) {
  if (isGivenUp(id)) return go(`/watch/${id}`, { replace: true });
  return visit(root, signal, { id, sit: true });
}

/** Takes none, which is how a teacher runs a class. @type {Screen} */
export function watchScreen(root, signal, id) {
  return visit(root, signal, { id });
}

/** One round's results. It takes no seat, and keeps one that the player has. @type {Screen} */
export function roundScreen(root, signal, address) {
  const [id, , number] = address.split("/");
  return visit(root, signal, { id, number: Number(number) });
}

/**
 * @param {HTMLElement} root @param {AbortSignal} outer
 * @param {{id: string, sit?: boolean, number?: number}} wanted
 */
async function visit(root, outer, { id, sit, number }) {
  const scope = new Scope(outer);
  const signal = scope.renew();
  /** @param {string} title @param {string} text */
  function end(title, text) {
    scope.end();
    closeDialogs();
    setGameInHand(null);
    const onward = h("a", { class: "button primary", href: "#/channels" }, t("channels.another"));
    const why = h("p", { role: "alert" }, text);
    fill(root, h("section", "panel trouble", h("h1", {}, title), why, onward));
  }

  try {
    if (sit) await takeSeat(id, signal);
    const { state, feed } = await followChannel(id, signal);
    feed.failed.on((error) => {
      if (!hasCode(error, "not_found")) showTrouble(error);
      else if (isMine(state.channel)) go("/channels", { replace: true });
      else end(t("channels.closed"), t("channels.closedText", { name: state.channel.name }));
    }, signal);
    keepSeatWhileHere(state, signal);
    clearTheWay(state, number, signal);
    drawChannel(root, state, number, signal);
    inviteIfNew(state);
  } catch (error) {
    if (outer.aborted || !hasCode(error, "not_found")) throw error;
    end(t("channels.gone"), t("channels.goneText"));
  }
}

/**
 * @param {HTMLElement} root @param {ChannelState} state
 * @param {number | undefined} number The round that the address names. @param {AbortSignal} signal
 */
function drawChannel(root, state, number, signal) {
  const earlier = () => (number === state.channel.round?.number ? undefined : number);
  /** @param {string} label @param {import("../ui/icons.js").IconName} icon @param {() => unknown} act */
  const action = (label, icon, act) => button(label, act, { icon, look: "shrinks" });
  drawRoom(
    root,
    {
      title: () => state.channel.name,
      status() {
        const number = earlier();
        return number ? t("channels.roundResults", { number }) : statusOf(state.channel);
      },
      countdown: () => countdownOf(state.channel),
      notice: () => (earlier() ? earlierBanner(state.channel) : banners(state)),
      actions: () => [
        isMine(state.channel) && action(t("hosting.title"), "options", () => openHosting(state)),
        action(t("rounds.title"), "trophy", () => openRounds(state)),
        action(t("channels.invite"), "invite", () => openInvitation(state)),
        action(t("channels.leave"), "leave", () => leave(state.channel)),
      ],
      scene() {
        const number = earlier();
        return number ? earlierScene(state, number) : sceneOf(state);
      },
      closed: () => state.channel.phase !== "playing",
    },
    signal,
  );
  setGameInHand(() => {
    const { name, round, rules, phase } = state.channel;
    return {
      name,
      rules: round && phase === "playing" ? round.rules : rules,
      solo: false,
      group: state.channel,
    };
  });
}

/**
 * Nothing hides a round that starts, and nobody is left with the controls of a host that they are not.
 * @param {ChannelState} state @param {number | undefined} number @param {AbortSignal} signal
 */
function clearTheWay(state, number, signal) {
  let { round: last } = state.channel;
  let hosted = isMine(state.channel);
  watch(
    () => state.channel,
    (channel) => {
      const started = channel.phase === "playing" && channel.round?.number !== last?.number;
      const plays = mySeat(channel)?.playing;
      // Someone with no words to find may finish the form that they are filling in.
      const clear = started && (plays || !document.querySelector("dialog[open] form"));
      if (clear || (hosted && !isMine(channel))) closeDialogs();
      [last, hosted] = [channel.round, isMine(channel)];
      if (started && plays && number) go(`/channel/${channel.id}`);
    },
    signal,
  );
}

/** @param {Channel} channel */
function statusOf(channel) {
  const { phase, round, match } = channel;
  const number = round?.number ?? 0;
  if (match && phase === "finished") return t("groups.matchOver", { number: match.number });
  if (phase === "waiting") {
    const next =
      match && t("groups.roundOf", { round: (match.round % match.of) + 1, of: match.of });
    return facts(next, mySeat(channel) ? t("channels.getReady") : t("channels.toStart"));
  }
  if (match?.round && round) {
    return facts(
      t("groups.roundOf", { round: match.round, of: match.of }),
      phase === "scoring" && t("groups.scoring"),
      phase === "review" && t("groups.results"),
    );
  }
  if (phase === "playing") return t("channels.round", { number });
  if (phase === "scoring") return t("channels.roundScoring", { number });
  if (phase === "review") return t("channels.roundResults", { number });
  return t("channels.idle");
}

/** @param {LiveChannel} channel @returns {import("../ui/timer.js").Countdown} */
function countdownOf({ phase, round, rules, deadline, match }) {
  if (phase === "waiting")
    return { caption: t("channels.startsIn"), seconds: rules.start_seconds, deadline };
  if (phase === "playing" && round)
    return { caption: t("play.timeLeft"), seconds: round.rules.round_seconds, deadline };
  const caption = match && match.round >= match.of ? t("groups.podium") : t("channels.nextRound");
  return { caption, seconds: rules.review_seconds, deadline };
}
