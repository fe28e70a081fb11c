/** What is known of the word that is picked: its worth, its finders and its meaning. */

import { definitions } from "../api/catalogue.js";
import { facts, t } from "../messages/text.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, fill, h } from "../ui/dom.js";
import { widget } from "../ui/view.js";

/** @param {Results} results @param {Word} picked */
export function wordCard({ players, language, solution }, { word, path }) {
  const entry = solution.find((each) => each.word === word);
  const names = players
    .filter(({ words }) => words.some((each) => each.word === word))
    .map(({ name }) => name);
  const unknown = path ? t("results.unknownWord") : t("results.noPath");
  const line = facts(
    entry ? t("results.worth", { count: entry.points }) : unknown,
    names.length ? t("results.foundBy", { names }) : t("results.foundByNobody"),
  );
  const meaning = widget(word, {}, () => {
    const element = h("div", { lang: language });
    if (entry)
      definitions(language, word).then((senses) => fill(element, firstSense(entry, senses)));
    return element;
  });
  return [h("strong", { lang: language }, entry?.display ?? word), h("p", "hint", line), meaning];
}

/** It opens all of them. @param {SolutionWord} entry @param {Definition[]} senses */
function firstSense({ word, display }, senses) {
  if (!senses.length) return null;
  /** @param {Definition} each */
  const sense = ({ part_of_speech: part, base, text }) => [
    h("em", {}, base === word ? part : t("results.formOf", { part, base })),
    ` ${text}`,
  ];
  const open = () => openDialog(display, bullets(senses.map(sense)));
  const attributes = {
    type: "button",
    class: "meaning",
    title: t("results.meanings"),
    onclick: open,
  };
  return h("button", attributes, h("span", {}, sense(senses[0])));
}
