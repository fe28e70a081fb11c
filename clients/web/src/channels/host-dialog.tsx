/** What a channel's host can do. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Channel, Schema, Seat } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { isHouse } from "../results/sheets.ts";
import { openRulesForm } from "../setup/rules-dialog.tsx";
import { playerId } from "../state/session.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { confirmDialog, Dialog, FormDialog, openDialog } from "../ui/dialog.tsx";
import { NameField, Problem, Select, Toggle } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { Person } from "../ui/parts.tsx";
import { type ChannelState, mySeat, pathOf } from "./channel-state.ts";
import {
  changeChannel,
  EndMatchButton,
  isInMatch,
  ProjectorLink,
  ReportLink,
  StopButton,
} from "./host-actions.tsx";
import { SEASON, useSeason } from "./season.tsx";
import { sitDown, standUp } from "./seat.ts";

const PLAYER = "/v1/channels/{channel_id}/players/{player_id}";

export function HostDialog({ state }: { state: ChannelState }) {
  const { path } = state;
  const channel = state.channel.value;
  // An object, so that the same failure twice draws again, and puts the control back.
  const [problem, setProblem] = useState<{ error: unknown }>();
  const attempt = (request: Promise<unknown>) =>
    request.then(
      () => setProblem(undefined),
      (error: unknown) => setProblem({ error }),
    );
  // The box shows what was asked for until the channel's event confirms it.
  const [locking, setLocking] = useState<boolean>();
  if (locking === channel.locked) setLocking(undefined);
  const lock = (locked: boolean) => {
    setLocking(locked);
    changeChannel(channel, { locked }).catch((error: unknown) => {
      setLocking(undefined);
      setProblem({ error });
    });
  };
  // House players come and go with the rules.
  const people = channel.players.filter((seat) => !isHouse(seat));
  const gone = (useSeason(state, SEASON).standings?.players ?? []).filter(
    (each) =>
      !isHouse(each) && each.id !== channel.host && !people.some(({ id }) => id === each.id),
  );

  const reset = () =>
    confirmDialog(t("hosting.resetTitle"), t("hosting.resetText"), t("hosting.reset"), () =>
      api.delete("/v1/channels/{channel_id}/totals", { path }),
    );
  const close = () =>
    confirmDialog(t("hosting.closeTitle"), t("hosting.closeText"), t("hosting.close"), () =>
      api.delete("/v1/channels/{channel_id}", { path }),
    );

  return (
    <Dialog title={t("hosting.title")}>
      <div class="actions host-actions">
        {channel.phase === "playing" && <StopButton channel={channel} />}
        {isInMatch(channel) && <EndMatchButton channel={channel} />}
        <Button icon="options" onClick={() => openRulesForm(state)}>
          {t("hosting.changeRules")}
        </Button>
        <ProjectorLink channel={channel} />
        <ReportLink channel={channel} />
        <LinkButton to={`/worksheet/channel/${channel.id}`}>{t("worksheet.title")}</LinkButton>
        <Button icon="replay" onClick={reset}>
          {t("hosting.reset")}
        </Button>
        <Button icon="bin" onClick={close}>
          {t("hosting.close")}
        </Button>
      </div>
      <Toggle label={t("hosting.lock")} value={locking ?? channel.locked} onChange={lock} />
      <Problem>{problem && messageOf(problem.error)}</Problem>
      <h3>{t("channels.players")}</h3>
      <ul class="seats hosted">
        {people.map((seat) => (
          <SeatRow key={seat.id} channel={channel} seat={seat} attempt={attempt} />
        ))}
        {!people.length && <li class="hint">{t("hosting.nobody")}</li>}
      </ul>
      {!mySeat(channel) && (
        <Button icon="plus" onClick={() => sitDown(channel)}>
          {t("hosting.sitDown")}
        </Button>
      )}
      {gone.length > 0 && (
        <>
          <h3>{t("hosting.gone")}</h3>
          <ul class="seats hosted">
            {gone.map((seat) => (
              <SeatRow key={seat.id} channel={channel} seat={seat} attempt={attempt} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

interface RowProps {
  channel: Channel;
  seat: Seat | Schema<"Standing">;
  /** Shows why a request has failed, if it does. */
  attempt: (request: Promise<unknown>) => unknown;
}

function SeatRow({ channel, seat, attempt }: RowProps) {
  const { id, name } = seat;
  const path = { ...pathOf(channel), player_id: id };
  const change = (body: Schema<"SeatChanges">) => api.patch(PLAYER, { path, body });

  const rename = () =>
    openDialog(
      <FormDialog
        title={t("hosting.renameTitle")}
        action={t("hosting.rename")}
        onSubmit={(value) => change({ name: value("name") })}
      >
        <NameField label={t("hosting.newName")} value="" />
        <p class="hint">{t("hosting.renameHint")}</p>
      </FormDialog>,
    );
  const handOver = () =>
    confirmDialog(
      t("hosting.handOverTitle"),
      t("hosting.handOverText", { name }),
      t("hosting.handOver"),
      () => changeChannel(channel, { host: id }),
    );
  const remove = () =>
    openDialog(
      <FormDialog
        title={t("hosting.removeTitle")}
        action={t("hosting.remove")}
        onSubmit={async (value) => {
          // First, so that they have no moment in which to come back under another name.
          if (value("lock")) await changeChannel(channel, { locked: true });
          await api.delete(PLAYER, { path });
        }}
      >
        <p>{t("hosting.removeText", { name })}</p>
        {!channel.locked && (
          <>
            <p class="hint">{t("hosting.removeHint")}</p>
            <Toggle name="lock" label={t("hosting.lock")} value={false} />
          </>
        )}
      </FormDialog>,
    );

  return (
    <li>
      <Person who={{ ...seat, team: null }} />
      <div class="actions" role="group" aria-label={name}>
        {channel.teams.length > 0 && (
          <Select
            label={t("hosting.teamOf", { name })}
            choices={channel.teams.map((team) => [team, team])}
            value={seat.team ?? ""}
            onChange={(team) => attempt(change({ team }))}
          />
        )}
        {id === playerId.value ? (
          <Button look="small" onClick={() => attempt(standUp(channel))}>
            {t("hosting.standUp")}
          </Button>
        ) : (
          <>
            <Button look="small" onClick={rename}>
              {t("hosting.rename")}
            </Button>
            {!channel.group && channel.players.some((each) => each.id === id) && (
              <Button look="small" onClick={handOver}>
                {t("hosting.handOver")}
              </Button>
            )}
            <Button look="small" onClick={remove}>
              {t("hosting.remove")}
            </Button>
          </>
        )}
      </div>
    </li>
  );
}
