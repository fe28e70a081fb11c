/** What a channel shows before a round, and during one. */
import { useSignal } from "@preact/signals";
import { reachable } from "../api/client.ts";
import type { Channel, LiveChannel, Round, Word } from "../api/types.ts";
import { wordList, wordsOf } from "../api/words.ts";
import { BoardControls, BoardPicture, BoardView } from "../board/board.tsx";
import { t } from "../messages/text.ts";
import { entryFor } from "../play/entry.ts";
import { Play } from "../play/play.tsx";
import { isHouse } from "../results/sheets.ts";
import { type Group, isRace, ruleSentences } from "../rules/describe.ts";
import { capitals } from "../rules/fold.ts";
import { useOnChange } from "../state/hooks.ts";
import { playerId } from "../state/session.ts";
import { now } from "../state/time.ts";
import { clock } from "../ui/format.ts";
import { useAnnouncement } from "../ui/notices.tsx";
import { Bullets } from "../ui/parts.tsx";
import type { Picked, Picker } from "../ui/word-list.tsx";
import { type ChannelState, isMine, mySeat } from "./channel-state.ts";
import { RoundsPanel } from "./past-rounds.tsx";
import { Finds, findsOf, RaceLine, useLitFind } from "./race.tsx";
import { Roster } from "./roster.tsx";

export function groupOf(channel: Channel): Group {
  const { players, house_players } = channel;
  const hasHouse = house_players.length > 0 || players.some(isHouse);
  return {
    ...channel,
    aloneWithHouse: hasHouse && players.filter((seat) => !isHouse(seat)).length < 2,
  };
}

export function WaitingScene({ state }: { state: ChannelState }) {
  const channel = state.channel.value;
  useAnnouncement(t("channels.waiting"));
  return (
    <div class="play">
      <div class="stage">
        <BoardPicture size={5} letters={t("channels.getReadyTiles")} />
      </div>
      <div class="side">
        <Roster state={state} />
        <RoundsPanel state={state} />
        <section class="panel">
          <h2>{t("channels.thisRound")}</h2>
          <Bullets items={ruleSentences(channel.rules, false, groupOf(channel))} />
        </section>
      </div>
    </div>
  );
}

interface RoundProps {
  state: ChannelState;
  round: Round;
}

/** What a race adds to a scene. The player's own words light up as they enter them. */
function useRace({ state, round }: RoundProps, picker: Picker, unsent?: Word[]) {
  const finds = findsOf(round, state.people.value);
  const lit = useLitFind(finds.find(({ player }) => player !== playerId.value));
  if (!isRace(round.rules)) return undefined;
  return {
    marks: { hint: lit?.path },
    above: <RaceLine round={round} find={lit ?? finds[0]} />,
    pad: <Finds finds={finds} unsent={unsent} language={state.language.id} {...picker} />,
  };
}

export function PlayingScene({ state, round }: RoundProps) {
  const { number, board, rules, left } = round;
  const { phase, deadline } = state.channel.value;
  const entry = entryFor(wordList({ ...state.path, number }), board, rules, state.language);
  const unsent = wordsOf(entry.list).filter(({ pending }) => pending && !reachable.value);
  const race = useRace({ state, round }, { picked: entry.picked, onPick: entry.pick }, unsent);
  // Only the event says whether a word was common, and so why the goal came no nearer.
  const mine = round.taken.filter(({ player }) => player === playerId.value);
  useOnChange(mine.length, (count, before = count) => {
    const newest = mine.at(-1);
    if (!left || !newest || newest.common || count <= before) return;
    const word = capitals(state.language, newest.display);
    entry.sayLate(t("puzzle.bonusFound", { word }), "bonus");
  });
  return (
    <Play
      entry={entry}
      board={board}
      opening={t("channels.started", { number })}
      deadline={deadline}
      closed={phase !== "playing"}
      ending={left?.words === 0 ? t("race.cleared") : undefined}
      aids={race}
      side={<Roster state={state} />}
    />
  );
}

export function WatchingScene({ state, round }: RoundProps) {
  const { number, board } = round;
  const channel = state.channel.value;
  const picked = useSignal<Picked | null>(null);
  const race = useRace({ state, round }, { picked, onPick: (choice) => (picked.value = choice) });
  useAnnouncement(t("channels.underWay", { number }));
  return (
    <div class={race ? "play aided" : "play"}>
      <div class="stage">
        {race?.above}
        <BoardView board={board} marks={race?.marks} path={picked.value?.item.path} />
        <div class="controls">
          <div class="watching">
            <strong>{isMine(channel) ? t("channels.hosting") : t("channels.watching")}</strong>
            {mySeat(channel) && <NextTurn channel={channel} />}
          </div>
          <BoardControls board={board} />
        </div>
      </div>
      <div class="side">
        {race?.pad}
        <Roster state={state} />
      </div>
    </div>
  );
}

function NextTurn({ channel: { rules, deadline } }: { channel: LiveChannel }) {
  if (rules.review_seconds === null) return <p class="hint">{t("channels.playNext")}</p>;
  const time = clock(Math.max((deadline ?? 0) - now(), 0) + rules.review_seconds * 1000);
  return <p class="hint">{t("channels.yourRoundIn", { time })}</p>;
}
