/** What a solo game shows when it is paused, and when it is over. */

import { boardPicture } from "../board/board-view.js";
import { headline, resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, ownWords, questionableWords, sideBySide } from "../results/sections.js";
import { outcome } from "../results/standings.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { button, icon } from "../ui/icons.js";
import { onControl, onKey } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { offerChallenge, takersOf } from "./challenges.js";
import { gameTitle } from "./game-title.js";
import { openHighScores, placeOf } from "./high-scores.js";
import { newGameOnEnter, openNewGame } from "./new-game.js";

/** These move about the page or lead up to another key, so they leave a game paused. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

/** @param {Game} game @param {() => void} resume @param {AbortSignal} signal */
export function pausedScene(game, resume, signal) {
  onKey((event) => {
    const worksControl = onControl(event) && ["Enter", " "].includes(event.key);
    if (IDLE_KEYS.test(event.key) || worksControl || event.repeat) return;
    event.preventDefault();
    resume();
  }, signal);
  const cover = h(
    "button",
    { type: "button", class: "pause-cover", onclick: resume },
    boardPicture(game.rules.size),
    h("span", "stamp", "Paused ", h("small", {}, "Press a key or tap to go on")),
  );
  const note = h(
    "section",
    "panel",
    h("h2", {}, "Notepad"),
    h("p", "hint", "Your words are waiting for you."),
  );
  return h("div", "play", h("div", "stage", cover), h("div", "side", note));
}

/** @param {Game} game @param {Results} results @param {AbortSignal} signal */
export function finishedScene(game, results, signal) {
  const { points = 0, verified_points = 0, words = [] } = mySheet(results) ?? {};
  const title = game.rival ? outcome(results) : plural(points, "point");
  const facts = [
    gameTitle(game),
    plural(words.length, "word"),
    verified_points !== points && `${verified_points} from dictionary words`,
    !game.ranked && "practice, so not ranked",
  ];
  const place = h("p", { class: "place", hidden: true });
  placeOf(game).then((rank) => {
    if (!rank || signal.aborted) return;
    place.append(icon("trophy"), `Number ${rank} in the high scores`);
    place.hidden = false;
    announce(`Number ${rank} in the high scores.`);
    play("win");
  });
  const actions = h(
    "div",
    "actions",
    button("New Game", openNewGame, { icon: "play", look: "primary" }),
    game.number !== null && button("Replay", () => openNewGame(game), { icon: "replay" }),
    button("Challenge a friend", () => offerChallenge(game), { icon: "invite" }),
    button("High Scores", () => openHighScores(game), { icon: "trophy" }),
  );
  newGameOnEnter(signal);
  announce(`Game over. ${title}.`);
  const summary = headline(
    title,
    h("p", "hint", facts.filter(Boolean).join(" · ")),
    place,
    actions,
  );
  takersOf(game, signal).then((takers) => takers && summary.after(takers));
  const lists = game.rival ? [sideBySide] : [ownWords, questionableWords];
  return resultsView(results, [() => summary, ...lists, personalReview, allWords], signal);
}
