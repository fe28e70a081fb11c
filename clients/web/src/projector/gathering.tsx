/** Before a round: how to join, and who has. */
import { reachable } from "../api/client";
import { wayInto } from "../api/site";
import type { Channel } from "../api/types";
import { t } from "../messages/text";
import { ShareLink, TYPED_ADDRESS } from "../ui/share";
import { Card, Note } from "./card";
import { columnsFor, FittedList } from "./fitted-list";

/** Among more players than this, a name has no room for its team. */
const CROWD = 60;

export function Gathering({ channel, code }: { channel: Channel; code?: string }) {
  const { id, locked, players } = channel;
  const seats = players.map((seat) => (players.length > CROWD ? { ...seat, team: null } : seat));
  return (
    <div class="projector-gathering">
      <section class="projector-card projector-way">
        {locked ? (
          <>
            <p class="projector-big">{t("channels.locked")}</p>
            <p>{t("projector.locked")}</p>
          </>
        ) : (
          <WayIn id={id} code={code} />
        )}
      </section>
      <Card title={t("channels.playerCount", { count: seats.length })}>
        {seats.length ? (
          <FittedList columns={columnsFor(seats.map(({ name, team }) => name + (team ?? "")))}>
            {seats.map(({ id, name, team }) => (
              <li key={id}>
                <bdi>{name}</bdi>
                {team && <small>{team}</small>}
              </li>
            ))}
          </FittedList>
        ) : (
          <Note>{t("projector.nobody")}</Note>
        )}
      </Card>
    </div>
  );
}

function WayIn({ id, code }: { id: string; code?: string }) {
  const address = code ? TYPED_ADDRESS : `${TYPED_ADDRESS}/#/channel/${id}`;
  return (
    <>
      <p>{t("projector.goTo")}</p>
      <p class="projector-address" style={{ "--letters": address.length }}>
        {address}
      </p>
      {code && (
        <>
          <p>{t("projector.typeCode")}</p>
          <p class="projector-code">{code}</p>
        </>
      )}
      {/* It is made again after an outage, which may have cost it its picture. */}
      <ShareLink key={reachable.value} route={wayInto(id, code)} />
    </>
  );
}
