/** What is known of the word that is picked: its worth, its finders and its meaning. */

import { lookUp } from "../api/catalogue.js";
import { nameOfPart } from "../messages/names.js";
import { facts, interfaceLanguage, rich, t } from "../messages/text.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, fill, h } from "../ui/dom.js";
import { widget } from "../ui/view.js";

/** @param {Results} results @param {Word} picked */
export function wordCard({ players, language, solution, rules }, { word, path }) {
  const entry = solution.find((each) => each.word === word);
  const names = players
    .filter(({ words }) => words.some((each) => each.word === word))
    .map(({ name }) => name);
  const unknown = path ? t("results.unknownWord") : t("results.noPath");
  const line = facts(
    entry ? t("results.worth", { count: entry.points }) : unknown,
    names.length ? t("results.foundBy", { names }) : t("results.foundByNobody"),
  );
  return [
    h("strong", { lang: language }, entry?.display ?? word),
    h("p", "hint", line),
    meaning(language, entry ?? { word }, rules.family_safe),
  ];
}

/**
 * Within a view, a word's meaning once it has been looked up.
 * @param {string} language @param {{word: string, display?: string}} entry @param {boolean} familySafe
 */
export function meaning(language, { word, display }, familySafe) {
  return widget(`meaning ${word}`, {}, () => {
    const element = h("div");
    lookUp(language, word, familySafe).then((found) =>
      fill(element, meaningOf(found, display ?? found?.display ?? word, language, familySafe)),
    );
    return element;
  });
}

/**
 * @param {Schema<"DefinedWord"> | null} found @param {string} spelling
 * @param {string} language @param {boolean} familySafe
 */
function meaningOf(found, spelling, language, familySafe) {
  if (found?.definitions.length) return firstSense(found, language);
  return familySafe ? h("p", "hint", t("groups.noMeaning")) : elsewhere(spelling);
}

/** Each Wiktionary has the words of every language, explained in its own. @param {string} spelling */
function elsewhere(spelling) {
  const [edition] = interfaceLanguage().split("-");
  const href = `https://${edition}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
  const link = h("a", { href, target: "_blank", rel: "noreferrer" }, t("results.wiktionary"));
  return h("p", "hint", rich("results.noMeaning", { link }));
}

/** It opens all of them. @param {Schema<"DefinedWord">} entry @param {string} lang */
function firstSense({ word, display, definitions: senses }, lang) {
  /** @param {Definition} each */
  const sense = ({ part_of_speech, base, text }) => {
    const part = nameOfPart(part_of_speech);
    const kind = base === word ? part : t("results.formOf", { part, base });
    return [h("em", { lang: interfaceLanguage() }, kind), ` ${text}`];
  };
  const open = () => openDialog(display, bullets(senses.map(sense)));
  const attributes = {
    type: "button",
    class: "meaning",
    title: t("results.meanings"),
    onclick: open,
  };
  return h("button", attributes, h("span", { lang }, sense(senses[0])));
}
