/** The box in which a host writes boards, over a picture of each as it will be played. */

import { t } from "../messages/text.js";
import { capitals, fold } from "../rules/fold.js";
import { BLOCKED } from "../rules/grid.js";
import { readBoard, splitBoards, writeBoards } from "../rules/written-boards.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { draw } from "../ui/view.js";

/** @param {string[][]} boards Those that the channel has. @param {() => Language} language */
export function boardsField(boards, language) {
  const state = observable({ text: writeBoards(boards) });
  const attributes = {
    name: "boards",
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("hosting.boardExample"),
    oninput: () => (state.text = box.value),
  };
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", attributes, state.text);
  const previews = () =>
    splitBoards(state.text).map((each, at) => preview(each, at + 1, language()));
  return h(
    "details",
    { open: boards.length > 0 },
    h("summary", {}, t("hosting.writeBoards")),
    field(t("hosting.boards"), box, t("hosting.boardsHint")),
    draw(h("ul", "previews"), previews),
  );
}

/** @param {string} text @param {number} board Its number. @param {Language} language */
function preview(text, board, language) {
  let tiles;
  try {
    tiles = readBoard(text, board).map((tile) => capitals(language, fold(language, tile)));
  } catch (error) {
    return h("li", "refused", messageOf(error));
  }
  const picture = h(
    "div",
    { class: "preview", role: "img", "aria-label": t("hosting.preview", { board, tiles }) },
    tiles.map((tile) => (tile === BLOCKED ? h("span", "gap") : h("span", {}, tile))),
  );
  picture.style.setProperty("--size", `${Math.sqrt(tiles.length)}`);
  return h("li", {}, picture, h("span", "count", t("hosting.board", { board })));
}
