/** Starts the client, and says which screen each address shows. */

import { askAboutArchive } from "./api/archive.js";
import { connection } from "./api/http.js";
import { session } from "./api/session.js";
import { WordList } from "./api/word-list.js";
import { channelScreen, roundScreen, watchScreen } from "./channels/channel-screen.js";
import { selectorScreen } from "./channels/selector-screen.js";
import { t } from "./messages/text.js";
import { projectorScreen } from "./projector/projector-screen.js";
import { practiceScreen } from "./puzzle/practice-screen.js";
import { dayScreen, puzzlesScreen } from "./puzzle/puzzles-screen.js";
import { leaderboardScreen } from "./record/leaderboard-screen.js";
import { ownProfileScreen, profileScreen } from "./record/profile-screen.js";
import { reportScreen } from "./report/report-screen.js";
import { carryScreen, deviceScreen } from "./shell/carry.js";
import { codeScreen } from "./shell/code-screen.js";
import { startInLanguage } from "./shell/language.js";
import { drawMasthead } from "./shell/masthead.js";
import { redraw, startRouter } from "./shell/router.js";
import { warnReturningGuest } from "./shell/safari-guest.js";
import { titleScreen } from "./shell/title-screen.js";
import { followUpgrades } from "./shell/upgrades.js";
import { challengeScreen } from "./solo/challenges.js";
import { gameScreen } from "./solo/game-screen.js";
import { menuScreen } from "./solo/menu-screen.js";
import { forgetNotices, notify } from "./ui/notices.js";
import { wakeAudioOnInput } from "./ui/sounds.js";
import { freshWorksheet, gameWorksheet, roundWorksheet } from "./worksheet/worksheet-screen.js";

await startInLanguage();
drawMasthead();
askAboutArchive();
wakeAudioOnInput();
followUpgrades();

/** @type {HTMLElement | undefined} */
let offlineNotice;
connection.on((reachable) => {
  offlineNotice?.remove();
  if (!reachable) offlineNotice = notify(t("errors.reconnecting"));
});

session.forgotten.on(({ username }) => {
  notify(username ? t("account.ended") : t("errors.forgotten"));
  redraw();
});

session.wiped.on(forgetNotices);

WordList.lost.on((words) => notify(t("errors.lostWords", { words })));
WordList.kept.on((words) => notify(t("errors.keptWords", { words })));
WordList.sendLeftovers();

startRouter([
  { pattern: /^\/channels$/, screen: selectorScreen, needsPlayer: true },
  { pattern: /^\/channel\/([\w-]+)$/, screen: channelScreen, needsPlayer: true },
  {
    pattern: /^\/channel\/([\w-]+\/rounds\/[1-9]\d{0,8})$/,
    screen: roundScreen,
    needsPlayer: true,
  },
  { pattern: /^\/watch\/([\w-]+)$/, screen: watchScreen, needsPlayer: true },
  { pattern: /^\/code\/([\w-]+)$/, screen: codeScreen },
  { pattern: /^\/challenge\/([\w-]+)$/, screen: challengeScreen, needsPlayer: true },
  { pattern: /^\/boggly$/, screen: menuScreen, needsPlayer: true },
  { pattern: /^\/game\/([\w-]+)$/, screen: gameScreen, needsPlayer: true },
  { pattern: /^\/puzzle(?:\/([\w-]+\/\d{4}-\d\d-\d\d))?$/, screen: dayScreen, needsPlayer: true },
  {
    pattern: /^\/puzzles(?:\/(2\d{3}-(?:0[1-9]|1[0-2])))?$/,
    screen: puzzlesScreen,
    needsPlayer: true,
  },
  { pattern: /^\/practice$/, screen: practiceScreen, needsPlayer: true },
  { pattern: /^\/project\/([\w-]+)$/, screen: projectorScreen, needsPlayer: true },
  { pattern: /^\/report\/([\w-]+(?:\/[1-9]\d{0,8})?)$/, screen: reportScreen },
  { pattern: /^\/worksheet\/channel\/([\w-]+\/[1-9]\d{0,8})$/, screen: roundWorksheet },
  { pattern: /^\/worksheet\/game\/([\w-]+)$/, screen: gameWorksheet, needsPlayer: true },
  { pattern: /^\/worksheet$/, screen: freshWorksheet, needsPlayer: true },
  { pattern: /^\/carry\/(.+)$/, screen: carryScreen },
  { pattern: /^\/device\/(.+)$/, screen: deviceScreen },
  { pattern: /^\/me$/, screen: ownProfileScreen, needsPlayer: true },
  { pattern: /^\/profile\/([^/]+)$/, screen: profileScreen },
  { pattern: /^\/leaderboard(?:\/([\w-]+))?$/, screen: leaderboardScreen },
  { pattern: /^/, screen: titleScreen },
]);
warnReturningGuest();
