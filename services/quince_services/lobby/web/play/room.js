/** The frame around a channel or a game: its title, timer and actions, over one scene at a time. */

import { t } from "../messages/text.js";
import { namePage } from "../shell/router.js";
import { watch } from "../state/observable.js";
import { Scope, fill, h, part } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { Timer } from "../ui/timer.js";
import { draw } from "../ui/view.js";
import { PlayView } from "./play-view.js";

/**
 * @typedef {object} Scene
 * @property {string} key A scene begins when this changes. Within it, its views follow the state.
 * @property {(signal: AbortSignal) => HTMLElement | PlayView} [begin] Without it, the scene before
 *   stays on the page, ended, as it does while results are read.
 */

/**
 * Each is a function of the screen's state.
 * @typedef {object} Room
 * @property {() => string} title
 * @property {() => string} status
 * @property {() => import("../ui/timer.js").Countdown} countdown
 * @property {() => import("../ui/dom.js").Child} actions
 * @property {() => import("../ui/dom.js").Child} [notice] Above the scene.
 * @property {() => Scene} scene
 * @property {() => boolean} [closed] Whether the server has stopped taking words.
 */

/** @param {HTMLElement} root @param {Room} room @param {AbortSignal} signal */
export function drawRoom(root, room, signal) {
  const stage = h("div", "scene");
  const scope = new Scope(signal);
  let key = "";
  /** The round that the timer is running for. @type {PlayView | null} */
  let round = null;

  /** @param {Scene} scene */
  function begin(scene) {
    key = scene.key;
    round = null;
    const sceneSignal = scope.renew();
    const made = scene.begin?.(sceneSignal);
    if (!made) return;
    fill(stage, made instanceof PlayView ? (round = made).element : made);
    scrollTo(0, 0);
    if (document.activeElement === document.body) part("screen").focus({ preventScroll: true });
    round?.focus();
  }

  const timer = new Timer();
  timer.second.on((second) => {
    if (!round) return;
    if (second === 60 || second === 10) announce(t("play.secondsLeft", { count: second }));
    if (second === 0) round.close();
    else if (second <= 5) play("tick");
  });

  const heading = () => [h("h1", { dir: "auto" }, room.title()), h("p", "status", room.status())];
  const bar = h(
    "div",
    "room-bar",
    draw(h("div", "heading"), heading, signal),
    timer.element,
    draw(h("div", "actions"), room.actions, signal),
  );
  fill(
    root,
    h(
      "div",
      "room",
      bar,
      draw(h("div"), () => room.notice?.(), signal),
      stage,
    ),
  );

  namePage(room.title, signal);
  watch(
    () => ({ scene: room.scene(), closed: room.closed?.() }),
    ({ scene, closed }) => {
      if (closed) round?.close();
      if (scene.key !== key) begin(scene);
      if (closed) round?.close();
    },
    signal,
  );
  timer.follow(room.countdown, signal);
}
