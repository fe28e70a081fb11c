import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export function profileLink() {
  return h("a", { class: "button", href: "#/me" }, icon("player"), t("record.yourProfile"));
}

/** @param {string} [language] Otherwise the player's own. */
export function leaderboardLink(language) {
  const href = language ? `#/leaderboard/${language}` : "#/leaderboard";
  return h("a", { class: "button", href }, icon("trophy"), t("record.leaderboard"));
}

export function practiceLink() {
  return h("a", { class: "button wordy", href: "#/practice" }, icon("book"), t("practice.title"));
}

export function recordLinks() {
  return [profileLink(), leaderboardLink()];
}

/** @param {string} username */
export function profileRoute(username) {
  return `/profile/${encodeURIComponent(username)}`;
}
