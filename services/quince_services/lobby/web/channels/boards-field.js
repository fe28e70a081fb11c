/** The box in which a host writes boards, over a picture of each as it will be played. */

import { t } from "../messages/text.js";
import { capitals, fold } from "../rules/fold.js";
import { BLOCKED } from "../rules/grid.js";
import { readBoard, splitBoards } from "../rules/written-boards.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";

/** Within a view. @param {import("./setup.js").Setup} setup */
export function boardsField({ chosen, language }) {
  const box = {
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t("hosting.boardExample"),
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
      (chosen.boards = target.value),
  };
  const previews = splitBoards(chosen.boards).map((each, at) => preview(each, at + 1, language()));
  return h(
    "details",
    { key: "boards", open: chosen.boards !== "" },
    h("summary", {}, t("hosting.writeBoards")),
    field(t("hosting.boards"), h("textarea", box, chosen.boards), t("hosting.boardsHint")),
    h("ul", "previews", previews),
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
