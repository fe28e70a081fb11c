/** A player's groups, and the two ways into a new one: making it, and an invitation. */
import { useState } from "preact/hooks";
import { openCreateAccount } from "../account/forms.tsx";
import { api } from "../api/client.ts";
import { readLanguages } from "../api/languages.ts";
import { refreshPlayer } from "../api/player.ts";
import { isVisitor } from "../api/site.ts";
import type { Language, Schema } from "../api/types.ts";
import { facts, type MessageKey, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { me, player } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { Segments } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Pending, usePageTitle } from "../ui/screen.tsx";
import { GROUP_KINDS, kindOf } from "./model.ts";
import { GroupFields, groupIn } from "./settings.tsx";
import { ownZone } from "./times.ts";

type Kind = Schema<"NewGroup">["kind"];

const HINTS: Record<Kind, MessageKey> = {
  friends: "group.friendsHint",
  class: "group.classHint",
  club: "group.clubHint",
};
const KINDS = Object.keys(HINTS) as Kind[];
const labelOf = (kind: Kind) => t(GROUP_KINDS[kind] ?? "group.club");

export function GroupsScreen() {
  usePageTitle(t("front.groups"));
  const { data, error } = useQuery(
    (signal) => Promise.all([api.get("/v1/groups", { signal }), readLanguages(signal)]),
    [],
    { refresh: "onReturn" },
  );
  if (!data) return <Pending error={error} />;
  const [{ items }, languages] = data;
  const create = (kind: Kind) => openDialog(<NewGroup languages={languages} first={kind} />);
  return (
    <div class="page">
      <div class="page-head">
        <div>
          <h1>{t("front.groups")}</h1>
          <p class="hint">{t("group.tagline")}</p>
        </div>
        {items.length > 0 && !player.value?.managed && !isVisitor.value && (
          <Button icon="plus" onClick={() => create("friends")}>
            {t("group.new")}
          </Button>
        )}
      </div>
      <ul class="cards">
        {items.map((group) => (
          <li key={group.id}>
            <a class="panel group-card" href={`#/group/${group.id}`}>
              <h2 dir="auto">{group.name}</h2>{" "}
              <p class="hint">
                {facts(kindOf(group), t("group.memberCount", { count: group.member_count }))}
              </p>
              <Icon name="right" />
            </a>
          </li>
        ))}
        {!items.length &&
          !isVisitor.value &&
          KINDS.map((kind) => (
            <li key={kind}>
              <button type="button" class="panel group-card" onClick={() => create(kind)}>
                <strong>{labelOf(kind)}</strong> <span class="hint">{t(HINTS[kind])}</span>
                <Icon name="plus" />
              </button>
            </li>
          ))}
      </ul>
      {!items.length && <p class="hint">{t("group.howToJoin")}</p>}
    </div>
  );
}

function NewGroup({ languages, first }: { languages: Language[]; first: Kind }) {
  const [kind, setKind] = useState(first);
  const needsAccount = kind === "class" && !player.value?.username;

  async function submit(value: FormValues) {
    const body = { ...groupIn(value), kind };
    const create = async () => {
      const { id } = await api.create("/v1/groups", { body });
      await refreshPlayer();
      navigate(`/group/${id}`);
    };
    if (!needsAccount) return create();
    // That form takes this one's place, so a failure has to be told in a notice.
    if (await openCreateAccount()) await create().catch(notifyOf);
  }

  return (
    <FormDialog
      title={t("group.new")}
      action={needsAccount ? t("group.accountFirst") : t("hosting.create")}
      onSubmit={submit}
    >
      <GroupFields
        languages={languages}
        start={{ name: "", language: me().language, time_zone: ownZone() }}
      >
        <Segments
          name="kind"
          label={t("hosting.kind")}
          hint={t(HINTS[kind])}
          choices={KINDS.map((each) => [each, labelOf(each)])}
          value={kind}
          onChange={setKind}
        />
      </GroupFields>
      {needsAccount && <p class="aside">{t("group.needsAccount")}</p>}
    </FormDialog>
  );
}

/** Where an invitation leads. The group takes its place in the history. */
export function JoinScreen({ id, invitation }: { id: string; invitation: string }) {
  const { error } = useQuery(async (signal) => {
    const options = { path: { group_id: id }, signal };
    // A pupil may not join by a link, but may be sent that of their own class.
    const isPupil =
      me().managed && (await api.get("/v1/groups/{group_id}", options).catch(() => 0));
    if (!isPupil)
      await api.put("/v1/groups/{group_id}/members/me", { ...options, body: { invitation } });
    await refreshPlayer();
    navigate(`/group/${id}`, { replace: true });
  }, []);
  return <Pending error={error} />;
}
