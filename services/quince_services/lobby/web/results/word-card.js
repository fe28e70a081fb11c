/** What is known of the word that is picked: its worth, its finders and its meaning. */

import { definitions } from "../api/catalogue.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";

/** @param {Results} results @param {Word} picked @param {SolutionWord | undefined} entry */
export function wordCard({ players, language }, { word, path }, entry) {
  const finders = players.filter(({ words }) => words.some((each) => each.word === word));
  const unknown = path ? "Not in the dictionary" : "No path on the board";
  const facts = [
    entry ? `Worth ${plural(entry.points, "point")}` : unknown,
    finders.length ? `found by ${finders.map(({ name }) => name).join(", ")}` : "nobody found it",
  ];
  const meaning = h("div", { lang: language });
  if (entry) definitions(language, word).then((senses) => fill(meaning, firstSense(entry, senses)));
  return [
    h("strong", { lang: language }, entry?.display ?? word),
    h("p", "hint", facts.join(" · ")),
    meaning,
  ];
}

/** It opens all of them. @param {SolutionWord} entry @param {Definition[]} senses */
function firstSense({ word, display }, senses) {
  if (!senses.length) return null;
  /** @param {Definition} each */
  const sense = ({ part_of_speech, base, text }) => [
    h("em", {}, base === word ? part_of_speech : `${part_of_speech}, from ${base}:`),
    ` ${text}`,
  ];
  const open = () => openDialog(display, bullets(senses.map(sense)));
  const attributes = { type: "button", class: "meaning", title: "All meanings", onclick: open };
  return h("button", attributes, h("span", {}, sense(senses[0])));
}
