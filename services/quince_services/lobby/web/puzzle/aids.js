/** What a game with hints adds to a round: the tally, marks on the tiles, and the hint. */

import { network } from "../api/http.js";
import { onRemembered, recall, remember } from "../api/storage.js";
import { t } from "../messages/text.js";
import { spellings } from "../play/notepad.js";
import { capitals } from "../rules/fold.js";
import { observable, watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { draw, view } from "../ui/view.js";
import { foundWords } from "./found-words.js";
import { practiceTally, practiceWords, tally } from "./tally.js";

/** @typedef {import("../solo/game-state.js").GameState} GameState */
/** @typedef {import("../api/solo-game.js").SoloGame} SoloGame */
/** @typedef {import("../play/play-view.js").Controls} Controls */

const STARTS = "show-starts";
const wishes = observable({ starts: recall(STARTS, false) });
onRemembered(STARTS, () => (wishes.starts = recall(STARTS, false)));

/**
 * @param {GameState} state @param {SoloGame} solo @param {Controls} controls @param {AbortSignal} signal
 * @returns {import("../play/play-view.js").Aids}
 */
export function aids(state, solo, controls, signal) {
  watch(
    () => ({
      uses: state.game.left?.uses ?? [],
      starts: (wishes.starts && state.game.left?.starts) || [],
      hint: state.game.hint?.path ?? [],
    }),
    (marks) => controls.board.mark(marks),
    signal,
  );
  const practice = state.game.focus_words.length > 0;
  if (!state.game.words.length)
    controls.say(practice ? t("practice.howTo") : t("puzzle.howTo"), "plain");
  const spellingOf = spellings(state.language);
  const above = () =>
    practice ? practiceTally(state.game, spellingOf) : state.game.left && tally(state.game.left);
  return {
    above: draw(h("div", "above"), above, signal),
    below: hintBar(state, solo, controls, signal),
    pad: foundWords(state, solo.list, { pick: controls.pick, spellingOf }, signal),
    praise: praiser(state, controls, signal),
  };
}

/**
 * Only the next reading of the game says whether a word was common, and how many are left.
 * @param {GameState} state @param {Controls} controls @param {AbortSignal} signal
 */
function praiser(state, { say }, signal) {
  const latest = observable({ word: "" });
  watch(
    () => state.game.words.some(({ word }) => word === latest.word) && latest.word,
    (folded) => {
      if (!folded) return;
      const { text, tone, milestone } = praiseFor(folded, state);
      say(text, tone);
      if (milestone) play("start");
    },
    signal,
  );
  return (/** @type {string} */ word) => void (latest.word = word);
}

/**
 * @param {string} folded @param {GameState} state
 * @returns {{text: string, tone: import("../play/play-view.js").Tone, milestone?: boolean}}
 */
function praiseFor(folded, { game, language }) {
  const { left, focus_words: focus } = game;
  const [word, length] = [capitals(language, folded), [...folded].length];
  if (focus.includes(folded)) {
    const count = practiceWords(game).filter(({ path }) => !path).length;
    const text = count ? t("puzzle.toGo", { word, count }) : t("practice.allFound", { word });
    return { text, tone: "good", milestone: true };
  }
  if (left?.bonus.includes(folded))
    return { text: t("puzzle.bonusFound", { word }), tone: "bonus" };
  if (!left || focus.length) return { text: t("play.added", { word }), tone: "good" };
  if (left.by_length[length])
    return { text: t("puzzle.toGo", { word, count: left.words }), tone: "good" };
  return { text: t("puzzle.lengthDone", { word, count: length }), tone: "good", milestone: true };
}

/** @param {GameState} state @param {SoloGame} solo @param {Controls} controls @param {AbortSignal} signal */
function hintBar(state, solo, controls, signal) {
  const lettersOf = (/** @type {Hint} */ { letters }) =>
    [...letters].map((letter) => capitals(state.language, letter));
  const sentence = (/** @type {Hint} */ hint) =>
    t("puzzle.hintSays", { count: hint.length, letters: lettersOf(hint).join(" ") });

  let asking = false;
  async function ask() {
    if (asking) return;
    asking = true;
    try {
      // A hint must not be spent on a word that is on its way.
      if (network.reachable) await solo.list.send();
      announce(sentence(await solo.hint()));
    } catch (error) {
      notifyOf(error);
    }
    asking = false;
  }

  /** @param {Hint} hint */
  function slots(hint) {
    const letters = lettersOf(hint);
    const each = Array.from({ length: hint.length }, (_, at) => h("span", {}, letters[at]));
    return h("p", { class: "slots", role: "img", "aria-label": sentence(hint) }, each);
  }

  return view(() => {
    const { hint, hints_used: count } = state.game;
    const whole = hint && lettersOf(hint).length >= hint.length;
    // One button with two labels, so that it keeps the focus.
    const act = h(
      "button",
      { type: "button", class: "button", onclick: whole ? () => controls.enter(hint.path) : ask },
      icon(whole ? "enter" : "bulb"),
      whole ? t("puzzle.enterHint") : t("puzzle.hint"),
    );
    const used = h("p", "hint", count > 0 && t("puzzle.hintsUsed", { count }));
    const starts = button(
      t("puzzle.starts"),
      () => remember(STARTS, (wishes.starts = !wishes.starts)),
      { icon: "starts", look: hint ? "bare" : "", pressed: wishes.starts },
    );
    starts.title = t("puzzle.startsHint");
    return h("div", "actions hint-bar", act, hint ? slots(hint) : used, starts);
  }, signal);
}
