/** Who is in a channel, who runs it, and how it is set up. */

import { insist } from "../api/http.js";
import { facts, t } from "../messages/text.js";
import { withTeam } from "../results/standings.js";
import { channelTags } from "../rules/describe.js";
import { capped } from "../ui/capped.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { isPlaying, paceBanner } from "./banners.js";
import { channelPath, mySeat } from "./channel-state.js";
import { standingsButton } from "./season.js";

/** A class fits. */
const MOST_SEATS = 24;

/** @param {import("./channel-state.js").ChannelState} state */
export function roster(state) {
  const { channel, moves } = state;
  const { players, round, phase, host_name: host } = channel;
  const most = Math.max(10, ...players.map((seat) => seat.word_count));
  const byTeam = [...players].sort(
    (a, b) => channel.teams.indexOf(a.team ?? "") - channel.teams.indexOf(b.team ?? ""),
  );
  /** @param {Seat} seat */
  const row = (seat) => {
    const doing = seat.playing
      ? t("play.words", { count: seat.word_count })
      : t("channels.playsNext");
    const total = seat.total_points > 0 && t("channels.total", { count: seat.total_points });
    const line = h("span", "count", facts(round ? doing : t("channels.ready"), total));
    const item = h("li", { key: seat.id }, withTeam(seat), line);
    item.style.setProperty("--share", `${round ? seat.word_count / most : 0}`);
    return item;
  };
  const count = facts(
    t("channels.seated", { count: players.length }),
    host && t("channels.hostedBy", { host }),
  );
  const tags = channelTags(channel).map((tag) => h("li", "tag", tag));
  return h(
    "section",
    { class: "panel", key: "roster", "aria-label": t("channels.players") },
    h("div", "panel-head", h("h2", {}, t("channels.players")), h("span", "count", count)),
    isPlaying(channel) && paceBanner(channel),
    capped("seats", byTeam, (seats) => h("ul", "roster", seats.map(row)), MOST_SEATS),
    teamChoice(channel),
    moves.length > 0 && h("p", "moves hint", moves.join(" ")),
    phase !== "finished" &&
      h("div", { class: "actions", key: "standings" }, standingsButton(state)),
    h("div", "setup", h("h3", "count", t("channels.nextRound")), h("ul", "tags", tags)),
  );
}

/** A player changes their own team, between rounds. @param {Channel} channel */
function teamChoice(channel) {
  const seat = mySeat(channel);
  if (!seat || !channel.teams.length || ["playing", "scoring"].includes(channel.phase)) return null;
  /** @param {string} team */
  const move = (team) =>
    insist("PATCH", `${channelPath(channel.id)}/players/me`, { body: { team } }).catch(notifyOf);
  const buttons = channel.teams.map((team) =>
    button(team, () => move(team), { look: "small", pressed: team === seat.team }),
  );
  const label = t("groups.yourTeam");
  return h(
    "div",
    { class: "actions", key: "team", role: "group", "aria-label": label },
    h("span", "count", label),
    buttons,
  );
}
