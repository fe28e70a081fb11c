/** The standings of a channel's matches, and of its whole season. */

import { insist, sleep } from "../api/http.js";
import { t } from "../messages/text.js";
import { teamRanking, withTeam } from "../results/standings.js";
import { session } from "../api/session.js";
import { observable, watch } from "../state/observable.js";
import { capped } from "../ui/capped.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { table } from "../ui/table.js";
import { view, widget } from "../ui/view.js";
import { channelPath } from "./channel-state.js";
import { tellApart } from "./names.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */
/** @typedef {{match: number, players: Schema<"Standing">[], teams: Schema<"Team">[]}} Standings */

/** In place of a match's number. */
const SEASON = 0;
/** A whole class may vote or arrive at once. */
const READ_GAP_MS = 400;

/** Keeps the standings of one match, or of the season, up to date. */
export class Season {
  /** @type {{chosen: number, matches: Schema<"Match">[], standings: Standings | null, problem: string}} */
  state = observable({ chosen: SEASON, matches: [], standings: null, problem: "" });
  #room;
  #signal;
  #stale = false;
  #reading = false;

  /** It begins with the match in hand. @param {ChannelState} room @param {AbortSignal} signal */
  constructor(room, signal) {
    this.#room = room;
    this.#signal = signal;
    const { match } = room.channel;
    if (match?.round) this.state.chosen = match.number;
    watch(
      () => [room.pointsRevision, this.state.chosen],
      () => this.#refresh(),
      signal,
    );
  }

  async #refresh() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && !this.#signal.aborted) {
      this.#stale = false;
      await this.#read().catch((error) => (this.state.problem = messageOf(error)));
      await sleep(READ_GAP_MS);
    }
    this.#reading = false;
  }

  async #read() {
    const path = channelPath(this.#room.channel.id);
    const options = { signal: this.#signal, token: null };
    const match = this.state.chosen;
    const query = new URLSearchParams(match === SEASON ? {} : { match: `${match}` });
    /** @type {Standings} */
    const found = { match, players: [], teams: [] };
    for (;;) {
      const page = await insist("GET", `${path}/standings?${query}`, options);
      found.players.push(...page.items);
      found.teams = page.teams;
      if (!page.next) break;
      query.set("after", page.next);
    }
    const { items: matches } = await insist("GET", `${path}/matches`, options);
    const players = found.players.map(tellApart([...this.#room.people, ...found.players]));
    Object.assign(this.state, { matches, standings: { ...found, players }, problem: "" });
  }
}

/** @param {ChannelState} state */
export function standingsButton(state) {
  const open = () =>
    liveDialog(t("results.standings"), () =>
      widget("season", {}, (signal) => {
        const season = new Season(state, signal);
        return view(() => standingsOf(season), signal);
      }),
    );
  return button(t("results.standings"), open, { icon: "trophy", look: "small" });
}

/** @param {Season} season */
export function standingsOf({ state }) {
  const { standings, matches, chosen, problem } = state;
  if (!standings) return h("div", "season", h("p", "hint", problem || t("shell.loading")));
  const options = [...matches.map(({ number }) => number), SEASON].map((number) =>
    h(
      "option",
      { key: number, value: number, selected: number === chosen },
      number === SEASON ? t("groups.season") : t("groups.match", { number }),
    ),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => (state.chosen = Number(target.value));
  return h(
    "div",
    "season",
    matches.length > 0 &&
      h("select", { class: "picker", "aria-label": t("groups.pickMatch"), onchange }, options),
    problem && h("p", "problem", problem),
    teamRanking(standings.teams),
    standings.players.length
      ? capped("players", standings.players, playerTable)
      : h("p", "hint", t("rounds.none")),
  );
}

/** @param {Schema<"Standing">[]} players */
function playerTable(players) {
  const rows = players.map((each) => ({
    cells: [
      each.rank,
      [withTeam(each), !each.seated && [" ", h("span", "count", t("groups.left"))]].flat(2),
      each.points,
    ],
    mine: each.id === session.player?.id,
  }));
  const headings = [t("results.rankColumn"), t("results.playerColumn"), t("results.pointsColumn")];
  return table(t("results.standings"), headings, rows);
}
