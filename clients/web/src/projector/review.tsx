/** After a round: the standings, the best finds and the focus words. */
import type { Results } from "../api/types";
import type { ChannelState } from "../channels/channel-state";
import { type Named, tellApart } from "../channels/names";
import { t } from "../messages/text";
import { outcome, roomScore } from "../results/sheets";
import { printable } from "../rules/printable";
import { messageOf } from "../ui/format";
import { Card, Note } from "./card";
import { columnsFor, FittedList } from "./fitted-list";
import { type Place, usePlaces } from "./places";

/** No more could be read from the back of a room. */
const PLACES = 10;
const FINDS = 5;
const MISSED = 20;

export function Counting({ error }: { error: unknown }) {
  return <Note>{error ? messageOf(error) : t("projector.counting")}</Note>;
}

export function Review({ state, results }: { state: ChannelState; results: Results }) {
  const { places, error } = usePlaces(state, () => results.match, results);
  if (!places) return <Counting error={error} />;
  return (
    <div class="projector-review">
      <Standings places={places} />
      <div class="projector-words">
        {roomScore(results) && <p class="projector-tally">{outcome(results)}</p>}
        <BestFinds results={results} people={state.people.value} />
        <FocusWords results={results} />
        {roomScore(results) && <MissedWords results={results} />}
      </div>
    </div>
  );
}

function Standings({ places }: { places: Place[] }) {
  const more = places.length - PLACES;
  return (
    <Card title={t("projector.standings")}>
      <FittedList>
        {places.slice(0, PLACES).map(({ id, name, rank, points }) => (
          <li key={id ?? name} class={rank === 1 && points > 0 ? "projector-leader" : undefined}>
            <span class="projector-rank">{rank}</span>
            <bdi>{name}</bdi>
            <b>{points}</b>
          </li>
        ))}
      </FittedList>
      {more > 0 && <Note>{t("projector.more", { count: more })}</Note>}
    </Card>
  );
}

/** The most points first, then the fewest finders. */
function BestFinds({ results, people }: { results: Results; people: Named[] }) {
  const apart = tellApart([...people, ...results.players]);
  const finds = printable(results)
    .filter(({ found_by }) => found_by.length)
    .sort((a, b) => b.points - a.points || a.found_by.length - b.found_by.length)
    .slice(0, FINDS);

  function credit(finders: string[]) {
    const alone = finders.length === 1 && results.players.find(({ id }) => id === finders[0]);
    return alone ? apart(alone).name : t("channels.playerCount", { count: finders.length });
  }

  return (
    <Card title={t("projector.bestFinds")}>
      {finds.length ? (
        <FittedList>
          {finds.map(({ word, display, found_by }) => (
            <li key={word}>
              <bdi>{display}</bdi>
              <small>{credit(found_by)}</small>
            </li>
          ))}
        </FittedList>
      ) : (
        <Note>{t("projector.noFinds")}</Note>
      )}
    </Card>
  );
}

/** What kept the room from clearing the board. */
function MissedWords({ results }: { results: Results }) {
  const missed = printable(results).filter(({ common, found_by }) => common && !found_by.length);
  const words = missed.slice(0, MISSED).map(({ display }) => display);
  if (!words.length) return null;
  return (
    <Card title={t("race.missed")}>
      <FittedList columns={columnsFor(words)}>
        {words.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </FittedList>
    </Card>
  );
}

function FocusWords({ results }: { results: Results }) {
  const words = printable(results).filter(({ focus }) => focus);
  if (!words.length) return null;
  return (
    <Card title={t("projector.focus")}>
      <FittedList
        columns={columnsFor(words.map(({ display, found_by }) => `${display} ${found_by.length}`))}
      >
        {words.map(({ word, display, found_by }) => (
          <li key={word} class={found_by.length ? "projector-found" : undefined}>
            <bdi>{display}</bdi>
            <b>{found_by.length}</b>
          </li>
        ))}
      </FittedList>
    </Card>
  );
}
