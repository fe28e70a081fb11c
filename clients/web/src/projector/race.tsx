/** Beside the board of a race: the goal or the leaders, and the latest words. */
import type { Round, Seat, TakenWord } from "../api/types";
import { tellApart } from "../channels/names";
import { pointsByPlayer } from "../channels/race";
import { t } from "../messages/text";
import { Tally } from "../puzzle/progress";
import { Card, Note } from "./card";

const LEADERS = 3;
const FINDS = 6;

export function Race(props: { round: Round; seats: Seat[]; finds: TakenWord[]; lit?: TakenWord }) {
  const { round, seats, finds, lit } = props;
  return (
    <>
      {round.left ? <Tally left={round.left} /> : <Leaders round={round} seats={seats} />}
      <Card title={t("race.latest")}>
        {!finds.length && <Note>{t(round.left ? "race.howToClear" : "race.howTo")}</Note>}
        <ul class="projector-lines">
          {finds.slice(0, FINDS).map(({ word, display, name }) => (
            <li key={word} class={word === lit?.word ? "projector-leader" : undefined}>
              <bdi>{display}</bdi>
              <small>{name}</small>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

/** Of this round. Where there are teams, it is they who lead. */
function Leaders({ round, seats }: { round: Round; seats: Seat[] }) {
  const points = pointsByPlayer(round);
  const sides = new Map<string, number>();
  for (const { id, name, team } of seats.map(tellApart(seats)))
    sides.set(team ?? name, (sides.get(team ?? name) ?? 0) + (points.get(id) ?? 0));
  return (
    <ul class="projector-lines" aria-label={t("race.leaders")}>
      {[...sides]
        .sort(([, a], [, b]) => b - a)
        .slice(0, LEADERS)
        .map(([name, points]) => (
          <li key={name}>
            <bdi>{name}</bdi>
            <b>{points}</b>
          </li>
        ))}
    </ul>
  );
}
