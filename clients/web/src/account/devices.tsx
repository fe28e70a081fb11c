import { hasCode } from "@quince/client";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { dateAndTime, messageOf } from "../ui/format.ts";

function nameOf({ current, browser, system }: Schema<"Session">) {
  const kind =
    browser && system ? t("account.browserOn", { browser, system }) : (browser ?? system);
  return current ? facts(t("account.thisDevice"), kind) : (kind ?? t("account.otherDevice"));
}

/** The devices that are signed in as this player. */
export function DevicesDialog() {
  const { data, error, reload } = useQuery(() => api.get("/v1/me/sessions"), []);
  const devices = data?.items.filter(({ scopes }) => !scopes) ?? [];
  return (
    <Dialog title={t("account.devices")}>
      <p>{t("account.devicesText")}</p>
      <SessionList
        sessions={devices}
        nameOf={nameOf}
        end={t("account.endDevice")}
        onChange={reload}
        error={error}
      />
    </Dialog>
  );
}

interface ListProps {
  sessions: Schema<"Session">[];
  nameOf: (session: Schema<"Session">) => string;
  /** The label of the button that ends one. */
  end: string;
  onChange: () => void;
  /** Why they could not be read. */
  error?: unknown;
}

/** Devices, or programs' tokens. */
export function SessionList({ sessions, error, ...props }: ListProps) {
  const [problem, setProblem] = useState("");

  async function end(session_id: string) {
    setProblem("");
    try {
      await api.delete("/v1/me/sessions/{session_id}", { path: { session_id } });
    } catch (failure) {
      if (!hasCode(failure, "not_found")) setProblem(messageOf(failure));
    }
    props.onChange();
  }

  return (
    <>
      <ul class="devices">
        {sessions.map((session) => (
          <li key={session.id}>
            <div>
              <strong>{props.nameOf(session)}</strong>
              <p class="hint">
                {facts(
                  t("account.since", { time: dateAndTime(session.created_at) }),
                  !session.current && t("account.lastUsed", { time: dateAndTime(session.used_at) }),
                )}
              </p>
            </div>
            {!session.current && (
              <Button look="small" onClick={() => end(session.id)}>
                {props.end}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Problem>{error ? messageOf(error) : problem}</Problem>
    </>
  );
}
