/** What a projector shows in each phase of a channel. */

import { network } from "../api/http.js";
import { BoardView } from "../board/board-view.js";
import { tellApart } from "../channels/names.js";
import { facts, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { shareLink } from "../ui/share.js";
import { Timer } from "../ui/timer.js";
import { widget } from "../ui/view.js";
import { bestFinds, focusWords } from "./finds.js";
import { PLACES } from "./projector-state.js";

/** @typedef {import("../channels/channel-state.js").ChannelState} ChannelState */
/** @typedef {import("./projector-state.js").ProjectorState} ProjectorState */
/** @typedef {import("../ui/dom.js").Child} Child */
/** A player or a team. @typedef {{id?: string, name: string, rank: number, points: number}} Place */

const FINDS = 5;
const NAMES_ON_A_STEP = 4;
/** Among more players than this, a name has no room for its team. */
const CROWD = 60;
const LONGEST_ITEM = 18;

/** @param {ChannelState} state @param {ProjectorState} shown */
export function sceneOf(state, shown) {
  const { phase, round } = state.channel;
  if (phase === "finished") return podium(state, shown);
  if (phase === "review") return review(state, shown);
  if (round && ["playing", "scoring"].includes(phase)) return playing(state, round);
  return gathering(state, shown);
}

/** @param {ChannelState} state */
export function clockOf(state) {
  return widget("clock", {}, (signal) => {
    const timer = new Timer();
    timer.follow(() => {
      const { phase, round, rules, deadline } = state.channel;
      if (phase === "waiting")
        return { caption: t("channels.startsIn"), seconds: rules.start_seconds, deadline };
      if (phase === "playing" && round)
        return { caption: t("play.timeLeft"), seconds: round.rules.round_seconds, deadline };
      return { caption: t("projector.nextIn"), seconds: rules.review_seconds, deadline };
    }, signal);
    return timer.element;
  });
}

/** @param {ChannelState} state @param {ProjectorState} shown */
function gathering({ channel }, { code }) {
  const { id, locked, players } = channel;
  const address = code ? location.host : `${location.host}/#/channel/${id}`;
  const way = locked
    ? [h("p", "projector-big", t("channels.locked")), h("p", {}, t("projector.locked"))]
    : [
        h("p", {}, t("projector.goTo")),
        measured(h("p", "projector-address", address), { letters: address.length }),
        code && h("p", {}, t("projector.typeCode")),
        code && h("p", "projector-code", code),
        // It is made again after an outage, which may have cost it its picture.
        widget(`link ${network.reachable}`, {}, () => shareLink(`/channel/${id}`)),
      ];
  const names = players.map(({ id, name, team }) =>
    h(
      "li",
      { key: id },
      h("bdi", {}, name),
      players.length <= CROWD && team && h("small", {}, team),
    ),
  );
  return h(
    "div",
    "projector-gathering",
    h("section", "projector-card projector-way", way),
    card(
      t("channels.playerCount", { count: players.length }),
      names.length ? fitted(names) : h("p", "projector-note", t("projector.nobody")),
    ),
  );
}

/** @param {ChannelState} state @param {Round} round */
function playing(state, { number, board, rules }) {
  const { players, phase } = state.channel;
  const count = players.reduce((sum, seat) => sum + seat.word_count, 0);
  return h(
    "div",
    "projector-playing",
    widget(`board ${number}`, {}, (signal) => new BoardView(board, signal).element),
    h(
      "div",
      "projector-clock",
      phase === "playing" ? clockOf(state) : h("p", "projector-big", t("projector.timeUp")),
      h("p", "projector-tally", t("projector.entered", { count })),
      h("p", "projector-note", t("rules.minLength", { count: rules.min_length })),
      board.wrap && h("p", "projector-note", t("rules.wrap")),
    ),
  );
}

/** @param {ChannelState} state @param {ProjectorState} shown */
function review(state, { standings }) {
  const { results, error } = state.review?.state ?? {};
  if (!results || !standings)
    return h("p", "projector-note", error ? messageOf(error) : t("projector.counting"));
  const apart = tellApart([...state.people, ...results.players]);
  const names = new Map(results.players.map((sheet) => [sheet.id, apart(sheet).name]));
  const finds = bestFinds(results, FINDS).map(({ word, display, found_by }) => {
    const alone = found_by.length === 1 && names.get(found_by[0]);
    const who = alone || t("channels.playerCount", { count: found_by.length });
    return h("li", { key: word }, h("bdi", {}, display), h("small", {}, who));
  });
  const focus = focusWords(results).map(({ word, display, found_by }) =>
    h(
      "li",
      { key: word, class: found_by.length ? "projector-found" : null },
      h("bdi", {}, display),
      h("b", {}, found_by.length),
    ),
  );
  const all = placesOf(state, standings);
  const more = all.length - PLACES;
  return h(
    "div",
    "projector-review",
    card(
      t("projector.standings"),
      fitted(all.slice(0, PLACES).map(placeRow), 1),
      more > 0 && h("p", "projector-note", t("projector.more", { count: more })),
    ),
    h(
      "div",
      "projector-words",
      card(
        t("projector.bestFinds"),
        finds.length ? fitted(finds, 1) : h("p", "projector-note", t("projector.noFinds")),
      ),
      focus.length > 0 && card(t("projector.focus"), fitted(focus, undefined, true)),
    ),
  );
}

/** @param {ChannelState} state @param {ProjectorState} shown */
function podium(state, { standings }) {
  if (!standings) return h("p", "projector-note", t("projector.counting"));
  const scored = placesOf(state, standings).filter(({ points }) => points > 0);
  if (!scored.length) return h("p", "projector-big", t("results.nobodyScored"));
  const steps = [1, 2, 3].map((rank) => {
    const here = scored.filter((place) => place.rank === rank);
    const more = here.length - NAMES_ON_A_STEP;
    const names = here.slice(0, NAMES_ON_A_STEP).map(({ name }) => h("bdi", {}, name));
    const count = here[0]?.points;
    return (
      here.length > 0 &&
      h(
        "li",
        { key: rank, "data-rank": rank },
        measured(h("div", "projector-winners", names), {
          rows: names.length,
          letters: Math.max(...here.map(({ name }) => name.length)),
        }),
        more > 0 && h("p", "projector-note", t("projector.more", { count: more })),
        h("p", "projector-step", h("b", {}, rank), t("results.points", { count })),
      )
    );
  });
  const next = scored.filter(({ rank }) => rank > 3).slice(0, 3);
  const line = next.map(({ rank, name, points }) =>
    t("projector.runnerUp", { rank, name, count: points }),
  );
  return h(
    "div",
    "projector-podium",
    h("ul", { "aria-label": t("projector.podium") }, steps),
    h("p", "projector-note", facts(...line)),
  );
}

/** @param {ChannelState} state @param {Schema<"StandingList">} standings @returns {Place[]} */
function placesOf({ people }, { items, teams }) {
  return teams.length ? teams : items.map(tellApart([...people, ...items]));
}

/** @param {Place} place */
function placeRow({ id, name, rank, points }) {
  return h(
    "li",
    { key: id ?? name, class: rank === 1 && points > 0 ? "projector-leader" : null },
    h("span", "projector-rank", rank),
    h("bdi", {}, name),
    h("b", {}, points),
  );
}

/** @param {string} title @param {Child[]} content */
function card(title, ...content) {
  const attributes = { class: "projector-card", "aria-label": title };
  return h("section", attributes, h("h2", {}, title), ...content);
}

/**
 * A list whose type is as large as its box allows.
 * @param {HTMLElement[]} items @param {number} [columns] By default, those that make it about square.
 * @param {boolean} [whole] Leave room for the longest in wide letters: a spelling is never cut.
 */
function fitted(items, columns, whole = false) {
  const lengths = items.map((item) => item.textContent?.length ?? 0).sort((a, b) => a - b);
  // A very long name is cut short, so that it does not shrink the rest.
  const usual = Math.min(lengths[Math.floor(lengths.length * 0.9)], LONGEST_ITEM);
  const letters = whole ? Math.ceil(lengths[lengths.length - 1] * 1.2) : usual;
  columns ??= Math.ceil(Math.sqrt((3 * items.length) / (letters + 3)));
  const rows = Math.ceil(items.length / columns);
  return h("div", "projector-fit", measured(h("ul", {}, items), { columns, rows, letters }));
}

/** @param {HTMLElement} element @param {Record<string, number>} sizes For the stylesheet. */
function measured(element, sizes) {
  for (const [name, size] of Object.entries(sizes))
    element.style.setProperty(`--${name}`, `${size}`);
  return element;
}
