/** For the host: who found what, and which focus words were missed. */

import { ApiError, insist } from "../api/http.js";
import { session } from "../api/session.js";
import { channelPath, isMine } from "../channels/channel-state.js";
import { facts, t } from "../messages/text.js";
import { namePage, showTrouble } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { Scope, h } from "../ui/dom.js";
import { menu, onChange } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { draw } from "../ui/view.js";
import { reportSections } from "./sections.js";

/** The address is a channel's id, and perhaps a match's number. @type {import("../shell/router.js").Screen} */
export async function reportScreen(root, signal, address) {
  const [id, first = ""] = address.split("/");
  const path = channelPath(id);
  /** @type {Channel} */
  const channel = await insist("GET", path, { signal });
  if (!isMine(channel)) return showTrouble(t("report.hostOnly"), t("report.title"));

  /** @param {string} match Empty for all. @param {AbortSignal} signal */
  async function read(match, signal) {
    /** @type {[Schema<"Report">, Schema<"MatchList">]} */
    const [report, { items: matches }] = await Promise.all([
      insist("GET", `${path}/report${queryOf(match)}`, { signal }),
      insist("GET", `${path}/matches?limit=100`, { signal }),
    ]);
    return { report, matches, match };
  }
  const state = observable(await read(first, signal));
  const reading = new Scope(signal);
  /** @param {string} match */
  async function show(match) {
    const until = reading.renew();
    try {
      Object.assign(state, await read(match, until));
      history.replaceState(null, "", `#/report/${id}${match && `/${match}`}`);
    } catch (error) {
      if (!until.aborted) notifyOf(error);
    }
  }
  // A teacher may keep it in a second tab while the lesson goes on.
  const wake = () => document.hidden || show(state.match);
  document.addEventListener("visibilitychange", wake, { signal });
  namePage(() => t("report.of", { name: channel.name }), signal);

  const render = () => {
    const { report, matches, match } = state;
    /** @type {import("../ui/fields.js").Choices} */
    const choices = matches.map(({ number }) => [`${number}`, t("report.match", { number })]);
    const chooser = menu(t("report.show"), "match", [["", t("report.all")], ...choices], match);
    const covered = facts(
      Boolean(match) && t("report.match", { number: Number(match) }),
      t("report.rounds", { count: report.rounds.length }),
      t("channels.playerCount", { count: report.players.length }),
    );
    const save = () => download(channel, match).catch(notifyOf);
    return h(
      "div",
      "report",
      h("h1", {}, t("report.of", { name: channel.name })),
      h("p", "hint", covered),
      h(
        "div",
        "actions",
        matches.length > 0 && onChange(chooser, ({ value }) => show(value)),
        button(t("report.download"), save, { look: "primary" }),
        button(t("report.print"), () => print()),
        h("a", { class: "button quiet", href: `#/watch/${id}` }, t("report.back")),
      ),
      report.rounds.length ? reportSections(report) : h("p", "empty", t("report.none")),
    );
  };
  draw(root, render, signal);
}

/** @param {string} match */
function queryOf(match) {
  return match && `?match=${match}`;
}

/** A plain link could not carry the token. @param {Channel} channel @param {string} match */
async function download({ id, name }, match) {
  const headers = { Authorization: `Bearer ${session.me.token}` };
  const path = `${channelPath(id)}/report.csv${queryOf(match)}`;
  const reply = await fetch(path, { headers }).catch(() => null);
  if (!reply?.ok) throw new ApiError((await reply?.json().catch(() => null)) ?? {}, reply?.status);
  const href = URL.createObjectURL(await reply.blob());
  const file = match
    ? t("report.fileOfMatch", { name, number: Number(match) })
    : t("report.file", { name });
  h("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
