/** Who is in a group, and what its owners can do about them. */
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { navigate } from "../state/route.ts";
import { player, playerId } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import {
  closeDialogs,
  confirmDialog,
  FormDialog,
  type FormValues,
  openDialog,
} from "../ui/dialog.tsx";
import { NameField, Toggle } from "../ui/fields.tsx";
import { NoticeLink } from "../ui/links.tsx";
import { Panel, Person } from "../ui/parts.tsx";
import { AddPupils } from "./add-pupils.tsx";
import { isOwner, type Member, MEMBER, pathOf, type Shown } from "./model.ts";
import { DeletePupils, MovePupils, NewCards } from "./pupils.tsx";

export function MembersTab(shown: Shown) {
  const { group, members } = shown;
  const isFree = !player.value?.managed;
  const hasPupils = members.some(({ managed }) => managed);
  const leave = () =>
    confirmDialog(
      t("members.leave"),
      t("members.leaveText", { name: group.name }),
      t("channels.leave"),
      async () => {
        await api.delete(MEMBER, { path: { ...pathOf(group), player_id: "me" } });
        navigate("/groups", { replace: true });
      },
    );
  return (
    <div class="group-columns">
      <Panel title={t("group.members")}>
        <ul class="members">
          {[...members.filter(isOwner), ...members.filter((it) => !isOwner(it))].map((member) => (
            <li key={member.id}>
              <Person who={member} role={isOwner(member) && t("members.owner")} />
              {(isOwner(group) || (isFree && member.id === playerId.value)) && (
                <button
                  type="button"
                  class="button small"
                  aria-label={t("members.changeNamed", { name: member.name })}
                  onClick={() => openDialog(<MemberDialog {...shown} member={member} />)}
                >
                  {t("members.change")}
                </button>
              )}
            </li>
          ))}
        </ul>
        {isFree && (
          <Button icon="leave" look="quiet" onClick={leave}>
            {t("members.leave")}
          </Button>
        )}
      </Panel>
      {isOwner(group) && (
        <Panel
          class={hasPupils ? "pupil-tools" : ""}
          title={group.kind === "class" ? t("cards.pupils") : t("cards.withCards")}
        >
          <p class="hint">{t("cards.hint")}</p>
          <div class="pairs">
            <Button onClick={() => openDialog(<AddPupils {...shown} />)}>{t("cards.add")}</Button>
            {hasPupils && (
              <>
                <Button onClick={() => openDialog(<NewCards {...shown} />)}>
                  {t("cards.renew")}
                </Button>
                <Button onClick={() => openDialog(<MovePupils {...shown} />)}>
                  {t("cards.move")}
                </Button>
                <Button onClick={() => openDialog(<DeletePupils {...shown} />)}>
                  {t("cards.delete")}
                </Button>
              </>
            )}
          </div>
        </Panel>
      )}
    </div>
  );
}

function MemberDialog({ member, ...shown }: Shown & { member: Member }) {
  const { group, reload } = shown;
  const { id, name, managed } = member;
  const path = { ...pathOf(group), player_id: id };
  const hasRole = isOwner(group) && !managed;

  async function save(value: FormValues) {
    const role = value("owner") ? "owner" : "member";
    const body = {
      name: value("name") === name ? undefined : value("name"),
      role: hasRole && role !== member.role ? role : undefined,
    } as const;
    if (body.name !== undefined || body.role) await api.patch(MEMBER, { path, body });
    reload();
  }

  function remove() {
    const text = t("members.removeText", { name });
    return confirmDialog(t("members.remove"), text, t("hosting.remove"), async () => {
      await api.delete(MEMBER, { path });
      closeDialogs();
      reload();
    });
  }

  function openFor(Dialog: typeof NewCards) {
    closeDialogs();
    return openDialog(<Dialog {...shown} only={member} />);
  }

  return (
    <FormDialog title={name} action={t("shell.save")} onSubmit={save}>
      <NameField label={t("members.name")} value={name} />
      {hasRole && (
        <>
          <Toggle name="owner" label={t("members.isOwner")} value={isOwner(member)} />
          <p class="hint">{t("members.ownerHint")}</p>
        </>
      )}
      {managed && (
        <div class="pairs">
          <Button onClick={() => openFor(NewCards)}>{t("cards.renewOne")}</Button>
          <Button onClick={() => openFor(MovePupils)}>{t("cards.moveNow")}</Button>
          <Button icon="bin" look="quiet" onClick={() => openFor(DeletePupils)}>
            {t("contests.delete")}
          </Button>
        </div>
      )}
      {hasRole && id !== playerId.value && (
        <Button icon="bin" look="quiet" onClick={remove}>
          {t("members.remove")}
        </Button>
      )}
      <NoticeLink />
    </FormDialog>
  );
}
