/** What an owner does to one pupil or to many: new cards, moving them, deleting them. */
import { ApiError } from "@quince/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { FormDialog, type FormValues } from "../ui/dialog.tsx";
import { Menu, Problem, Toggle } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { notify } from "../ui/notices.tsx";
import { replaceCard, showCards } from "./cards.ts";
import { isOwner, type Member, MEMBER, pathOf, type Shown } from "./model.ts";

/** Without `only`, the dialog asks which pupils. */
type Props = Shown & { only?: Member };

interface DialogProps extends Props {
  title: string;
  action: string;
  act: (pupil: Member, value: FormValues) => Promise<unknown>;
  onDone: (count: number) => void;
  children: ComponentChildren;
}

/** Those who are done leave the list, so after a failure the same button goes on with the rest. */
function PupilsDialog({ members, only, reload, act, onDone, children, ...form }: DialogProps) {
  const [left, setLeft] = useState(only ? [only] : members.filter(({ managed }) => managed));
  const [chosen, setChosen] = useState(only ? [only] : []);
  const waiting = left.filter((pupil) => chosen.includes(pupil));

  async function submit(value: FormValues) {
    if (!waiting.length) throw new Error(t("cards.chooseSome"));
    try {
      for (const pupil of waiting) {
        await act(pupil, value);
        if (!only) setLeft((before) => before.filter((each) => each !== pupil));
      }
    } finally {
      reload();
    }
    onDone(chosen.length);
  }

  const title = only ? t("contests.actionNamed", { action: form.action, name: only.name }) : "";
  return (
    <FormDialog title={title || form.title} action={form.action} onSubmit={submit} dangerous>
      {children}
      {!only && (
        <fieldset class="field pupil-choice">
          <legend class="field-name">{t("cards.which")}</legend>
          <Toggle
            label={t("progress.everyone")}
            value={waiting.length === left.length}
            onChange={(all) => setChosen(all ? left : [])}
          />
          {left.map((pupil) => (
            <Toggle
              key={pupil.id}
              label={pupil.name}
              value={chosen.includes(pupil)}
              onChange={(on) =>
                setChosen(on ? [...chosen, pupil] : chosen.filter((each) => each !== pupil))
              }
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}

/** The reply to an earlier try was lost, or another owner was quicker. */
function unlessGone(error: unknown) {
  if (!(error instanceof ApiError && error.reason === "no_such_member")) throw error;
}

export function NewCards(props: Props) {
  return (
    <PupilsDialog
      {...props}
      title={t("cards.renew")}
      action={t("cards.replace")}
      act={(pupil) => replaceCard(props.group, pupil)}
      onDone={() => showCards(props.group)}
    >
      <p>{t("cards.renewText")}</p>
    </PupilsDialog>
  );
}

export function MovePupils(props: Props) {
  const { group } = props;
  const { data, error } = useQuery((signal) => api.get("/v1/groups", { signal }), []);
  const others = data?.items.filter((each) => isOwner(each) && each.id !== group.id) ?? [];
  // Next year's class is most likely the newest.
  const likeliest = others.filter(({ kind }) => kind === group.kind).at(-1) ?? others.at(-1);

  function move({ id }: Member, value: FormValues) {
    if (!value("group")) throw new Error(t("cards.nowhere"));
    const path = { ...pathOf(group), player_id: id };
    return api.patch(MEMBER, { path, body: { group: value("group") } }).catch(unlessGone);
  }

  return (
    <PupilsDialog
      {...props}
      title={t("cards.move")}
      action={t("cards.moveNow")}
      act={move}
      onDone={(count) => notify(t("cards.moved", { count }))}
    >
      <p>{t("cards.moveText")}</p>
      {likeliest ? (
        <Menu
          label={t("cards.moveTo")}
          name="group"
          choices={others.map(({ id, name }) => [id, name])}
          value={likeliest.id}
        />
      ) : (
        data && <p class="aside">{t("cards.nowhere")}</p>
      )}
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
    </PupilsDialog>
  );
}

export function DeletePupils(props: Props) {
  return (
    <PupilsDialog
      {...props}
      title={t("cards.delete")}
      action={t("shell.deleteNow")}
      act={({ id }) =>
        api.delete(MEMBER, { path: { ...pathOf(props.group), player_id: id } }).catch(unlessGone)
      }
      onDone={(count) => notify(t("cards.deleted", { count }))}
    >
      <p>{t("cards.deleteText")}</p>
    </PupilsDialog>
  );
}
