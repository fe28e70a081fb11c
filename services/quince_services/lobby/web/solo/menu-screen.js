/** Boggly's front page: ways to start a game, and the games played before. */

import { languages } from "../api/catalogue.js";
import { insist } from "../api/http.js";
import { session } from "../api/session.js";
import { boardPicture } from "../board/board-view.js";
import { changePlayer } from "../shell/name-dialog.js";
import { fill, h } from "../ui/dom.js";
import { languageMenu } from "../ui/fields.js";
import { dateAndTime, plural } from "../ui/format.js";
import { button, icon } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { gameTitle } from "./game-title.js";
import { openHighScores } from "./high-scores.js";
import { newGameOnEnter, openNewGame, openOptions, playDaily } from "./new-game.js";
import { progressChart } from "./progress.js";

/** @type {import("../shell/router.js").Screen} */
export async function menuScreen(root, signal) {
  document.title = "Boggly · Quince";
  const choice = languageMenu(await languages(), session.me.language);
  signal.throwIfAborted();
  const select = /** @type {HTMLSelectElement} */ (choice.querySelector("select"));
  select.addEventListener("change", () => changePlayer({ language: select.value }).catch(notifyOf));
  session.changed.on(() => (select.value = session.player?.language ?? ""), signal);
  newGameOnEnter(signal);
  const actions = h(
    "div",
    "menu",
    button("New Game", openNewGame, { icon: "play", look: "primary" }),
    button("Daily board", playDaily, { icon: "calendar" }),
    button("High Scores", openHighScores, { icon: "trophy" }),
    button("Options", openOptions, { icon: "options" }),
    h("a", { class: "button", href: "#/" }, icon("left"), "Title screen"),
  );
  const intro = h(
    "div",
    {},
    h("h1", {}, "Boggly"),
    h("p", "hint", "You, sixteen dice and the clock."),
  );
  const games = h("ul", "past-games");
  const past = h("section", "panel", h("h2", {}, "Past games"), games);
  const front = h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, "BOGGLY"), intro),
    actions,
    choice,
  );
  fill(root, h("div", "page split", front, h("div", "sheets", past)));

  /** @param {string} query */
  async function load(query) {
    /** @type {{items: Game[], next: string | null}} */
    const { items, next } = await insist("GET", `/v1/games${query}`, { signal });
    games.append(...items.map(pastGame));
    if (!query) progressChart(items, signal).then((chart) => chart && past.before(chart));
    if (!games.children.length)
      past.append(h("p", "empty", "None yet. Your games will be kept here."));
    if (!next) return;
    const more = button("Older games", () => {
      more.remove();
      load(`?after=${next}`).catch(notifyOf);
    });
    past.append(more);
  }
  await load("");
}

/** @param {Game} game */
function pastGame(game) {
  const score = game.points === null ? "Finished" : plural(game.points, "point");
  const link = h(
    "a",
    { href: `#/game/${game.id}` },
    h(
      "span",
      {},
      h("strong", {}, gameTitle(game)),
      " ",
      h("small", {}, dateAndTime(game.started_at), game.offered_as && " · set as a challenge"),
    ),
    " ",
    game.state === "finished" ? h("span", "score", score) : h("span", "tag", "Continue"),
  );
  return h("li", {}, link);
}
