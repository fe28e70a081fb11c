/** Which screen each address shows. People have saved these addresses, so none may change. */
import type { VNode } from "preact";
import { CardScreen } from "./account/card.tsx";
import { DeviceScreen } from "./account/device-link.tsx";
import { ChannelScreen, CodeScreen } from "./channels/channel-screen.tsx";
import { SelectorScreen } from "./channels/selector-screen.tsx";
import { loadGroups } from "./groups/load.ts";
import { DayScreen } from "./puzzle/day-screen.tsx";
import { WelcomeScreen } from "./shell/invitations.tsx";
import { lazy } from "./shell/lazy.tsx";
import { ChallengeScreen } from "./solo/challenge-screen.tsx";
import { GameScreen } from "./solo/game-screen.tsx";
import { MenuScreen } from "./solo/menu-screen.tsx";

const Puzzles = lazy(async () => (await import("./puzzle/puzzles-screen.tsx")).PuzzlesScreen);
const Practice = lazy(async () => (await import("./puzzle/practice-screen.tsx")).PracticeScreen);
const Projector = lazy(
  async () => (await import("./projector/projector-screen.tsx")).ProjectorScreen,
);
const Report = lazy(async () => (await import("./report/report-screen.tsx")).ReportScreen);
const worksheets = () => import("./worksheet/worksheet-screen.tsx");
const RoundWorksheet = lazy(async () => (await worksheets()).RoundWorksheet);
const GameWorksheet = lazy(async () => (await worksheets()).GameWorksheet);
const FreshWorksheet = lazy(async () => (await worksheets()).FreshWorksheet);
const OwnProfile = lazy(async () => (await import("./record/profile-screen.tsx")).OwnProfileScreen);
const Profile = lazy(async () => (await import("./record/profile-screen.tsx")).ProfileScreen);
const Leaderboard = lazy(
  async () => (await import("./record/leaderboard-screen.tsx")).LeaderboardScreen,
);
const Tokens = lazy(async () => (await import("./account/tokens-screen.tsx")).TokensScreen);
const Admin = lazy(async () => (await import("./admin/admin-screen.tsx")).AdminScreen);
const Groups = lazy(async () => (await loadGroups()).GroupsScreen);
const Group = lazy(async () => (await loadGroups()).GroupScreen);
const Cards = lazy(async () => (await loadGroups()).CardsScreen);
const Join = lazy(async () => (await loadGroups()).JoinScreen);
const Contest = lazy(async () => (await loadGroups()).ContestScreen);

/** The screen gets the pattern's groups. One that did not take part in the match is "". */
export type Route = [pattern: RegExp, screen: (...groups: string[]) => VNode];

/** A visitor who has no player is first asked for a name. */
export const PLAYER_ROUTES: Route[] = [
  [/^\/channels$/, () => <SelectorScreen />],
  [/^\/channel\/([\w-]+)$/, (id) => <ChannelScreen id={id} sit />],
  [
    /^\/channel\/([\w-]+)\/rounds\/([1-9]\d{0,8})$/,
    (id, round) => <ChannelScreen id={id} round={Number(round)} />,
  ],
  [/^\/watch\/([\w-]+)$/, (id) => <ChannelScreen id={id} />],
  [/^\/challenge\/([\w-]+)$/, (id) => <ChallengeScreen id={id} />],
  [/^\/boggly$/, () => <MenuScreen />],
  [/^\/game\/([\w-]+)$/, (id) => <GameScreen id={id} />],
  [
    /^\/puzzle(?:\/([\w-]+)\/(\d{4}-\d\d-\d\d))?$/,
    (language, day) => <DayScreen language={language} day={day} />,
  ],
  [
    /^\/puzzles(?:\/([a-z][\w-]*))?(?:\/(2\d{3}-(?:0[1-9]|1[0-2])))?$/,
    (language, month) => <Puzzles language={language} month={month} />,
  ],
  [/^\/practice$/, () => <Practice />],
  [/^\/project\/([\w-]+)$/, (id) => <Projector id={id} />],
  [/^\/worksheet\/game\/([\w-]+)$/, (id) => <GameWorksheet id={id} />],
  [
    /^\/worksheet\/channel\/([\w-]+)\/game\/([\w-]+)$/,
    (channelId, id) => <GameWorksheet id={id} channelId={channelId} />,
  ],
  [
    /^\/worksheet(?:\/channel\/([\w-]+))?$/,
    (channelId) => <FreshWorksheet channelId={channelId} />,
  ],
  [/^\/me$/, () => <OwnProfile />],
  [/^\/tokens(?:\?(.*))?$/, (asked) => <Tokens asked={asked} />],
  [/^\/invite\/([\w-]+)$/, (invitation) => <WelcomeScreen invitation={invitation} />],
  [/^\/admin(?:\/(\w+))?$/, (part) => <Admin part={part} />],
  [/^\/groups$/, () => <Groups />],
  [
    /^\/group\/([\w-]+)(?:\/(standings|members|progress))?$/,
    (id, tab) => <Group id={id} tab={tab} />,
  ],
  [/^\/group\/([\w-]+)\/cards$/, (id) => <Cards id={id} />],
  [/^\/join\/([\w-]+)\/([\w-]+)$/, (id, invitation) => <Join id={id} invitation={invitation} />],
  [/^\/contest\/([\w-]+)$/, (id) => <Contest id={id} />],
];

/** Anyone may open these. An address that matches no route shows the title. */
export const OPEN_ROUTES: Route[] = [
  [/^\/code\/([\w-]+)$/, (code) => <CodeScreen code={code} />],
  [
    /^\/report\/([\w-]+)(?:\/([1-9]\d{0,8}))?$/,
    (id, match) => <Report id={id} match={Number(match)} />,
  ],
  [
    /^\/worksheet\/channel\/([\w-]+)\/([1-9]\d{0,8})$/,
    (id, round) => <RoundWorksheet id={id} number={Number(round)} />,
  ],
  [/^\/profile\/([^/]+)$/, (username) => <Profile username={username} />],
  [/^\/leaderboard(?:\/([\w-]+))?$/, (language) => <Leaderboard language={language} />],
  [/^\/card\/([\w-]+)$/, (card) => <CardScreen card={card} />],
  [/^\/device\/([^/]+)(.*)$/, (code, next) => <DeviceScreen code={code} next={next || "/"} />],
];
