/** The channel selector. */

import { deadlineOf } from "../api/channel-feed.js";
import { languages } from "../api/catalogue.js";
import { insist, sleep } from "../api/http.js";
import { session } from "../api/session.js";
import { ruleTags } from "../rules/describe.js";
import { fill, h, setText } from "../ui/dom.js";
import { languageMenu } from "../ui/fields.js";
import { clock, plural } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { keepDrawing } from "../ui/timer.js";
import { openCreateChannel } from "./create-dialog.js";

const REFRESH_MS = 3000;

/** @type {import("../shell/router.js").Screen} */
export async function selectorScreen(root, signal) {
  document.title = "Channels · Quince";
  const offered = await languages();
  signal.throwIfAborted();
  let language = (offered.find(({ id }) => id === session.me.language) ?? offered[0]).id;
  let pages = 1;
  /** @type {Map<string, Card>} */
  let cards = new Map();

  const list = h("ul", "cards");
  const more = button("More channels", () => (pages++, refresh()));
  more.hidden = true;
  const filter = languageMenu(offered, language);
  filter.addEventListener("change", ({ target }) => {
    language = /** @type {HTMLSelectElement} */ (target).value;
    refresh();
  });
  const create = button("New channel", openCreateChannel, { icon: "plus" });
  const intro = h(
    "div",
    {},
    h("h1", {}, "Pick a channel"),
    h("p", "hint", "Everyone gets the same board. Find the words that the others miss."),
  );
  fill(
    root,
    h(
      "div",
      "page",
      h("div", "page-head", intro, h("div", "actions", offered.length > 1 && filter, create)),
      list,
      more,
    ),
  );

  async function refresh() {
    const asked = language;
    const { channels, next } = await readChannels(language, pages, signal);
    if (asked !== language) return;
    more.hidden = !next;
    // Cards are kept, so that a refresh never moves the focus or swallows a click.
    cards = new Map(
      channels.map((each) => [each.id, (cards.get(each.id) ?? new Card(each)).show(each)]),
    );
    const elements = [...cards.values()].map((card) => card.element);
    for (const child of [...list.children])
      if (!elements.some((each) => each === child)) child.remove();
    elements.forEach(
      (each, at) => list.children[at] === each || list.insertBefore(each, list.children[at]),
    );
  }

  keepDrawing(() => cards.forEach((card) => card.tick()), signal);
  while (!signal.aborted) {
    if (!document.hidden || !cards.size) await refresh();
    await sleep(REFRESH_MS);
  }
}

/** One's own channels, then the public ones. @param {string} language @param {number} pages @param {AbortSignal} signal */
async function readChannels(language, pages, signal) {
  /** @type {ChannelSummary[]} */
  const own = (await insist("GET", "/v1/channels?mine=true", { signal })).items;
  const channels = own.filter(({ host }) => host !== null);
  let next = "";
  do {
    const page = await insist(
      "GET",
      `/v1/channels?language=${language}${next && `&after=${next}`}`,
      { signal },
    );
    channels.push(
      ...page.items.filter(
        (/** @type {ChannelSummary} */ each) => !channels.some(({ id }) => id === each.id),
      ),
    );
    next = page.next;
  } while (next && --pages);
  return { channels, next };
}

class Card {
  #name = h("h2", { dir: "auto" });
  #tags = h("ul", "tags");
  #state = h("p", "state");
  #join;
  #host;
  #describe = () => "";

  /** @param {ChannelSummary} channel */
  constructor({ id }) {
    this.#join = h("a", { class: "button primary", href: `#/channel/${id}` }, "Join");
    this.#host = h("a", { class: "button", href: `#/watch/${id}` }, "Host");
    this.element = h(
      "li",
      "panel card",
      this.#name,
      this.#tags,
      h("div", "card-foot", this.#state, h("div", "actions", this.#host, this.#join)),
    );
  }

  /** @param {ChannelSummary} channel */
  show(channel) {
    const { name, rules, board_count, player_count, phase } = channel;
    setText(this.#name, name);
    this.#join.ariaLabel = `Join ${name}`;
    this.#host.ariaLabel = `Host ${name} without a seat`;
    this.#host.hidden = channel.host !== session.me.id;
    const tags = [
      channel.private && "Private",
      channel.locked && "Locked",
      ...ruleTags(rules, board_count),
      channel.house_players.length > 0 && plural(channel.house_players.length, "house player"),
    ];
    fill(
      this.#tags,
      tags.map((tag) => tag && h("li", "tag", tag)),
    );
    this.#state.classList.toggle("live", player_count > 0);
    const deadline = deadlineOf(channel);
    this.#describe = () => {
      const players = player_count ? plural(player_count, "player") : "No players yet";
      if (deadline === null) return players;
      const time = clock(deadline - performance.now());
      return `${players} · ${phase === "playing" ? `${time} left` : `next round in ${time}`}`;
    };
    this.tick();
    return this;
  }

  tick() {
    setText(this.#state, this.#describe());
  }
}
