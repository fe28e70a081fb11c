/** Telling the administrators about a player. */
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { isHouse } from "../results/sheets.ts";
import { playerId } from "../state/session.ts";
import { Button } from "./button.tsx";
import { FormDialog, type FormValues, openDialog } from "./dialog.tsx";
import { type Choices, Field, Menu } from "./fields.tsx";
import { notify } from "./notices.tsx";

const LONGEST_TEXT = 500;

type Reason = Schema<"NewReport">["reason"];

interface Props {
  /** Those on show. A player may come up more than once. */
  people: { id: string; name: string }[];
  where?: Pick<Schema<"NewReport">, "channel" | "round">;
}

export const reasons = (): Choices<Reason> => [
  ["cheating", t("site.cheating")],
  ["name", t("site.badName")],
  ["other", t("site.other")],
];

export function ReportButton({ people, where }: Props) {
  const others = people.filter((each) => each.id !== playerId.value && !isHouse(each));
  if (!playerId.value || !others.length) return null;
  // The start of a round must not take away what they have typed.
  const open = () => openDialog(<ReportDialog people={others} where={where} />, { lasting: true });
  return (
    <Button icon="flag" look="quiet small report-player" onClick={open}>
      {t("site.report")}
    </Button>
  );
}

function ReportDialog({ people, where }: Props) {
  const choices: Choices<string> = people.map(({ id, name }) => [id, name]);
  const once = [...new Map(choices.map((it) => [it.join(), it])).values()];
  if (once.length > 1) once.unshift(["", t("site.choosePlayer")]);

  async function send(value: FormValues) {
    if (!value("player")) throw new Error(t("site.choosePlayer"));
    const reason = value("reason") as Reason;
    const body = { ...where, player: value("player"), reason, text: value("text") };
    await api.post("/v1/reports", { body });
    notify(t("site.reported"));
  }

  return (
    <FormDialog title={t("site.report")} action={t("site.send")} onSubmit={send}>
      <Menu
        label={t("results.playerColumn")}
        name="player"
        choices={once}
        value={once[0]?.[0] ?? ""}
      />
      <Menu label={t("site.reason")} name="reason" choices={reasons()} value="cheating" />
      <Field label={t("site.details")} hint={t("site.reportHint")}>
        <textarea name="text" rows={3} maxlength={LONGEST_TEXT} dir="auto" />
      </Field>
    </FormDialog>
  );
}
