/** Making a channel. */

import { languages } from "../api/catalogue.js";
import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { readBoards } from "../rules/written-boards.js";
import { go } from "../shell/router.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, languageMenu, menu, nameField, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";
import { openInvitation } from "./channel-screen.js";

const makeChannel = maker("/v1/channels");

/** @param {string} label @param {string} name @param {number[]} seconds @param {number} chosen */
function timeMenu(label, name, seconds, chosen) {
  return menu(
    label,
    name,
    seconds.map((each) => [each, duration(each)]),
    chosen,
  );
}

/** @param {Language[]} offered */
function fields(offered) {
  const boards = h("textarea", {
    name: "boards",
    rows: 4,
    spellcheck: "false",
    placeholder: "QU I T E / S A R N / L O P D / M E C H",
  });
  return [
    row(
      nameField("Channel name", `${[...session.me.name].slice(0, 22).join("")}’s table`),
      languageMenu(offered, session.me.language),
    ),
    row(
      segments(
        "Who can find it",
        "listed",
        [
          ["public", "Public"],
          ["private", "Private"],
        ],
        "public",
      ),
      segments(
        "Board size",
        "size",
        [4, 5, 6].map((size) => [size, `${size}×${size}`]),
        5,
      ),
    ),
    toggle("Wrap the edges (non-Euclidian)", "wrap", false),
    row(
      timeMenu("First round in", "start_seconds", [10, 30, 60, 120, 300], 30),
      timeMenu("Round", "round_seconds", [30, 60, 90, 120, 180, 300, 600], 180),
      timeMenu("Review", "review_seconds", [10, 20, 30, 60, 120, 300], 30),
      menu(
        "Shortest word",
        "min_length",
        [3, 4, 5, 6, 7, 8].map((length) => [length, `${length} letters`]),
        4,
      ),
      menu(
        "Shared words",
        "shared_words",
        [
          ["cancel", "Cancel out"],
          ["score", "Score for all"],
        ],
        "cancel",
      ),
      menu(
        "Unknown words",
        "unknown_words",
        [
          ["flag", "Flag them"],
          ["trust", "Trust them"],
          ["reject", "Reject them"],
        ],
        "flag",
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Write your own boards"),
      field(
        "Boards",
        boards,
        "One board to a line, with / between rows. 3×3 to 6×6, and # blocks a tile.",
      ),
    ),
  ];
}

/** @param {Record<string, string>} values */
function channelOf(values) {
  const numbers = ["size", "min_length", "start_seconds", "round_seconds", "review_seconds"];
  return {
    name: values.name,
    language: values.language,
    private: values.listed === "private",
    boards: readBoards(values.boards),
    rules: {
      ...Object.fromEntries(numbers.map((name) => [name, Number(values[name])])),
      wrap: "wrap" in values,
      shared_words: values.shared_words,
      unknown_words: values.unknown_words,
    },
  };
}

export async function openCreateChannel() {
  let id = "";
  const made = await formDialog({
    title: "New channel",
    fields: fields(await languages()),
    action: "Create",
    submit: async (values) => ({ id } = await makeChannel(channelOf(values))),
  });
  if (!made) return;
  go(`/channel/${id}`);
  openInvitation(id);
}
