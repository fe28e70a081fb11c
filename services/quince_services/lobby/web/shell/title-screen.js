import { archive } from "../api/archive.js";
import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { facts, t } from "../messages/text.js";
import { today } from "../puzzle/days.js";
import { begunOn, readRecord, standingOf } from "../puzzle/puzzles.js";
import { practiceLink, recordLinks } from "../record/links.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw, view, widget } from "../ui/view.js";
import { forYou } from "./for-you.js";
import { go } from "./router.js";

const CODE_LENGTH = 6;

/** @type {import("./router.js").Screen} */
export function titleScreen(root, signal) {
  const puzzles = readRecord(signal);
  draw(root, () => title(puzzles.value, widget("for-you", {}, forYou)), signal);
}

/** The same behind a dialog, where it asks the server for nothing. @param {HTMLElement} root @param {AbortSignal} signal */
export function titleBackdrop(root, signal) {
  draw(root, () => title(null, null), signal);
}

/** @param {PuzzleRecord | null} puzzles @param {Node | null} lists */
function title(puzzles, lists) {
  const letters = [...t("shell.quinceTiles")].map((letter) => h("span", "face", letter));
  return h(
    "div",
    session.player ? "title known" : "title",
    h("img", { src: "/web/quince.svg", alt: "", width: 96, height: 96 }),
    h("h1", { "aria-label": t("shell.quince") }, letters),
    h("p", "tagline", t("shell.tagline")),
    h(
      "nav",
      { class: "choices", "aria-label": t("shell.games") },
      choice("#/channels", t("shell.together"), t("shell.playQuince"), t("shell.quinceHint")),
      choice("#/boggly", t("shell.solo"), t("shell.playBoggly"), t("shell.bogglyHint")),
      puzzleChoice(puzzles),
    ),
    widget("code", {}, codeForm),
    lists,
    archive.kept &&
      session.player &&
      h("div", "actions record-links", recordLinks(), practiceLink()),
  );
}

/** Straight to today's board, or to the calendar once that is over. @param {PuzzleRecord | null} puzzles */
function puzzleChoice(puzzles) {
  const begun = begunOn(puzzles, today());
  const count = puzzles?.streak ?? 0;
  const standing = facts(
    begun ? standingOf(begun) : t("front.newToday"),
    count > 0 && t("puzzle.streakOf", { count }),
  );
  const href = begun?.state === "finished" ? "#/puzzles" : "#/puzzle";
  return choice(href, standing, t("puzzle.daily"), t("puzzle.tagline"));
}

/** For those who have a channel's short code. @param {AbortSignal} signal */
function codeForm(signal) {
  const state = observable({ problem: "" });
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const code = String(new FormData(event.target).get("code"))
      .normalize("NFKC")
      .replace(/[^a-z\d]/gi, "");
    state.problem =
      code.length === CODE_LENGTH ? "" : t("shell.codeLength", { count: CODE_LENGTH });
    if (state.problem) return;
    try {
      const { channel } = await request("GET", `/v1/codes/${code}`, { signal, token: null });
      go(`/channel/${channel}`);
    } catch (error) {
      state.problem = messageOf(error);
    }
  }
  const box = {
    name: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  };
  return view(
    () =>
      h(
        "form",
        { class: "code-form", onsubmit },
        h("label", {}, t("shell.haveCode"), h("input", box)),
        h("button", "button", t("shell.useCode")),
        h("p", { class: "problem", "aria-live": "assertive" }, state.problem),
      ),
    signal,
  );
}

/** @param {string} href @param {string} kind @param {string} name @param {string} text */
function choice(href, kind, name, text) {
  const heading = h("strong", {}, name, icon("right"));
  return h(
    "a",
    { class: "choice", href },
    h("small", {}, kind),
    " ",
    heading,
    " ",
    h("span", {}, text),
  );
}
