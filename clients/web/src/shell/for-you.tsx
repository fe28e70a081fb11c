/** Below the games on the title screen: what the player has begun, and where others are playing. */
import { api } from "../api/client.ts";
import { foreignName, readLanguages } from "../api/languages.ts";
import type { ChannelSummary, Game } from "../api/types.ts";
import { isMine } from "../channels/channel-state.ts";
import { facts, t } from "../messages/text.ts";
import { gameScore, gameTitle, nextDaily, playDaily } from "../solo/games.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { today, todayInUtc } from "../state/time.ts";
import { Icon } from "../ui/icon.tsx";
import { Panel } from "../ui/parts.tsx";

const MOST_GAMES = 2;
const MOST_CHANNELS = 3;

const isOwn = ({ language }: { language: string }) => language === player.value?.language;
const isTodaysBoard = (game: Game) => isOwn(game) && game.daily === todayInUtc.value;
const isTodaysPuzzle = (game: Game) => isOwn(game) && game.day === today.value;

/** Whatever cannot be read is left out: the games above work without it. */
export function ForYou() {
  const language = player.value?.language;
  const { data } = useQuery(
    async (signal) => {
      const options = { retry: true, signal };
      const items = <T,>(page: Promise<{ items: T[] }>) =>
        page.then(
          ({ items }) => items,
          () => undefined,
        );
      const [games, own = [], listed = []] = await Promise.all([
        language ? items(api.get("/v1/games", { query: { limit: 20 }, ...options })) : undefined,
        language
          ? items(api.get("/v1/channels", { query: { mine: true }, ...options }))
          : undefined,
        items(api.get("/v1/channels", { query: { limit: 50, language }, ...options })),
      ]);
      return { games, own, listed };
    },
    [language],
    { refresh: "onReturn" },
  );
  const { games, own = [], listed = [] } = data ?? {};
  const open = (games ?? [])
    .filter((game) => !game.contest)
    .filter((game) => game.state !== "finished" && !isTodaysBoard(game) && !isTodaysPuzzle(game))
    .slice(0, MOST_GAMES);
  const mine = own.slice(0, MOST_CHANNELS);
  const busy = listed
    .filter(
      ({ id, player_count, locked }) =>
        player_count && !locked && !own.some((each) => each.id === id),
    )
    .sort((a, b) => b.player_count - a.player_count)
    .slice(0, MOST_CHANNELS);
  // The names of the languages cost a request, so they are read only if one is shown.
  const namesLanguage = ![...open, ...mine, ...busy].every(isOwn);
  useQuery(async (signal) => namesLanguage && (await readLanguages(signal)), [namesLanguage]);

  const channels = (title: string, shown: ChannelSummary[]) =>
    shown.length > 0 && (
      <Panel title={title}>
        <ul>{shown.map(channelRow)}</ul>
      </Panel>
    );
  return (
    <div class="for-you">
      {games && (
        <Panel title={t("front.forYou")}>
          <ul>
            {open.map(gameRow)}
            {dailyRow(games.find(isTodaysBoard))}
          </ul>
        </Panel>
      )}
      {channels(t("front.channels"), mine)}
      {channels(t("front.playingNow"), busy)}
    </div>
  );
}

/** `to` is a route, or what a press does. */
function Row(props: { to: string | (() => void); title: string; details: string; tag?: string }) {
  const content = (
    <>
      <span>
        <strong dir="auto">{props.title}</strong> <small>{props.details}</small>
      </span>{" "}
      {props.tag ? <span class="tag">{props.tag}</span> : <Icon name="right" />}
    </>
  );
  return (
    <li>
      {typeof props.to === "string" ? (
        <a class="played" href={`#${props.to}`}>
          {content}
        </a>
      ) : (
        <button type="button" class="played" onClick={props.to}>
          {content}
        </button>
      )}
    </li>
  );
}

function gameRow(game: Game) {
  const details = facts(
    gameScore(game) ?? t("play.words", { count: game.words.length }),
    foreignName(game.language),
  );
  return (
    <Row
      key={game.id}
      to={`/game/${game.id}`}
      title={gameTitle(game)}
      details={details}
      tag={t("solo.continue")}
    />
  );
}

function dailyRow(game?: Game) {
  const title = t("solo.daily");
  if (!game)
    return (
      <Row to={playDaily} title={title} details={t("front.dailyHint")} tag={t("shell.play")} />
    );
  return (
    <Row
      to={`/game/${game.id}`}
      title={title}
      details={nextDaily()}
      tag={gameScore(game) ?? t("solo.continue")}
    />
  );
}

function channelRow(channel: ChannelSummary) {
  const { id, name, player_count: count } = channel;
  const details = facts(
    count ? t("channels.playerCount", { count }) : t("channels.noPlayers"),
    foreignName(channel.language),
  );
  // A host may be a teacher, who wants no seat. That page offers one.
  return (
    <Row
      key={id}
      to={isMine(channel) ? `/watch/${id}` : `/channel/${id}`}
      title={name}
      details={details}
    />
  );
}
