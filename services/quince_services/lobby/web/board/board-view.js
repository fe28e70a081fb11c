/** The board on screen: its tiles, the path that is lit, and the buttons that turn it. */

import { recall, remember } from "../api/storage.js";
import { t } from "../messages/text.js";
import { BLOCKED } from "../rules/grid.js";
import { fill, h, svg } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { shortcuts } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { turned } from "./orientation.js";
import { trail } from "./trail.js";

/** @type {[key: string, turn: import("./orientation.js").Turn, label: MessageKey, icon: import("../ui/icons.js").IconName][]} */
const TURNS = [
  ["<", "left", "play.turnLeft", "anticlockwise"],
  ["-", "flip", "play.flip", "flip"],
  [">", "right", "play.turnRight", "clockwise"],
];

/** A board stays as it was turned, through a pause or a reload and into the results. */
let latest = recall("turned", { tiles: "", orientation: [0] });

/**
 * @typedef {object} Marks What a game with hints shows on its tiles. A list that is empty shows nothing.
 * @property {number[]} uses For each cell, how many of the words left need it.
 * @property {number[]} starts For each cell, how many of them start there.
 * @property {Path} hint
 */

export class BoardView {
  #board;
  #orientation;
  #tiles;
  #trail;
  #reading = h("div", "unseen");
  /** @type {Path} */
  #path = [];
  /** @type {Marks} */
  #marks = { uses: [], starts: [], hint: [] };

  /** @param {Board} board @param {AbortSignal} signal */
  constructor(board, signal) {
    const { size, tiles, wrap } = (this.#board = board);
    this.#orientation = latest.tiles === tiles.join() ? latest.orientation : [...tiles.keys()];
    this.#tiles = tiles.map(tile);
    this.#trail = svg("svg", { class: "trail", viewBox: `0 0 ${size} ${size}` });
    this.surface = h("div", { class: "tiles", "aria-hidden": "true" }, this.#tiles, this.#trail);
    const label = wrap ? t("play.wrappedBoard") : t("play.board");
    const attributes = {
      class: `board ${wrap ? "wraps" : ""}`,
      role: "group",
      "aria-label": label,
    };
    this.element = h("div", attributes, this.surface, this.#reading);
    this.element.style.setProperty("--size", `${size}`);

    const buttons = TURNS.map(([key, turn, name, icon]) => {
      const act = () => {
        this.#orientation = turned(this.#orientation, turn);
        remember("turned", (latest = { tiles: tiles.join(), orientation: this.#orientation }));
        this.#place();
        announce(t(name));
      };
      shortcuts({ [key]: act }, signal);
      return button(t(name), act, { icon, look: "quiet bare" });
    });
    this.turnButtons = h("div", "turns", buttons);
    this.#place();
  }

  /** @param {Path | null} path */
  show(path) {
    const cells = (this.#path = path ?? []);
    this.#tiles.forEach((each, cell) => {
      if (cells.includes(cell)) each.dataset.step = `${cells.indexOf(cell) + 1}`;
      else delete each.dataset.step;
    });
    const along = (/** @type {Path} */ path) => trail(path.map((cell) => this.centre(cell)));
    fill(this.#trail, svg("g", { class: "hinted" }, along(this.#marks.hint)), along(cells));
  }

  /** @param {Marks} marks */
  mark(marks) {
    if (JSON.stringify(marks) === JSON.stringify(this.#marks)) return;
    const { uses, starts, hint } = (this.#marks = marks);
    this.#tiles.forEach((each, cell) => {
      each.classList.toggle("spent", uses[cell] === 0);
      each.classList.toggle("hinted", hint.includes(cell));
      if (starts[cell]) each.dataset.starts = `${starts[cell]}`;
      else delete each.dataset.starts;
    });
    this.#place();
  }

  /** A moment's sign of a verdict. @param {Path} path @param {"good" | "bad"} kind */
  flash(path, kind) {
    for (const each of path.map((cell) => this.#tiles[cell])) {
      each.dataset.flash = kind;
      each.onanimationend = () => delete each.dataset.flash;
    }
  }

  /** @param {number} cell @returns {import("./trail.js").Point} */
  centre(cell) {
    const { size } = this.#board;
    const place = this.#orientation.indexOf(cell);
    return { x: (place % size) + 0.5, y: Math.floor(place / size) + 0.5 };
  }

  /** @param {MouseEvent} event @returns {import("./trail.js").Point} */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const scale = this.#board.size / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  /** The cell whose centre is within `reach`. @param {import("./trail.js").Point} point @param {number} reach */
  cellAt({ x, y }, reach) {
    const { size } = this.#board;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return undefined;
    if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > reach) return undefined;
    return this.#orientation[Math.floor(y) * size + Math.floor(x)];
  }

  #place() {
    const { size } = this.#board;
    this.#tiles.forEach(({ style }, cell) => {
      const { x, y } = this.centre(cell);
      style.setProperty("--column", `${x - 0.5}`);
      style.setProperty("--row", `${y - 0.5}`);
    });
    const names = this.#orientation.map((cell) => this.#name(cell));
    const rows = Array.from({ length: size }, (_, row) =>
      names.slice(row * size, (row + 1) * size),
    );
    fill(
      this.#reading,
      rows.map((row, at) => h("p", {}, t("play.row", { number: at + 1, tiles: row }))),
    );
    this.show(this.#path);
  }

  /** A tile as it is read out. @param {number} cell */
  #name(cell) {
    const [tile, count] = [this.#board.tiles[cell], this.#marks.starts[cell]];
    if (tile === BLOCKED) return t("play.blocked");
    if (this.#marks.uses[cell] === 0) return t("play.tileSpent", { tile });
    return count ? t("play.tileStarts", { tile, count }) : tile;
  }
}

/** @param {string} letters @param {number} cell */
function tile(letters, cell) {
  const [first, second] = letters;
  const blocked = letters === BLOCKED;
  const face = h("span", "face", !blocked && [first, second && h("small", {}, second)]);
  return h("div", { class: blocked ? "tile blocked" : "tile", "data-cell": cell }, face);
}

/** A tray of tiles that is only a picture. @param {number} size @param {string} [letters] */
export function boardPicture(size, letters = "") {
  const faces = Array.from({ length: size * size }, (_, at) => h("span", "face", letters[at]));
  const picture = h(
    "div",
    { class: "board picture", "aria-hidden": "true" },
    h("div", "tiles", faces),
  );
  picture.style.setProperty("--size", `${size}`);
  return picture;
}
