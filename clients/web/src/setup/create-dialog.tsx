/** Making a channel. Saying who it is for sets all of it, and the rules are one press further. */
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Language, Rules, Schema } from "../api/types.ts";
import { inviteOnArrival } from "../channels/invitation.tsx";
import { t } from "../messages/text.ts";
import { ruleTags } from "../rules/describe.ts";
import { navigate, visit } from "../state/route.ts";
import { player } from "../state/session.ts";
import { today } from "../state/time.ts";
import { FormDialog, openDialog } from "../ui/dialog.tsx";
import { Details, LanguageMenu, NameField, Segments } from "../ui/fields.tsx";
import { writtenDay } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";
import { Tags } from "../ui/parts.tsx";
import { FocusField, FoldedFocusField } from "./focus-field.tsx";
import { GameField } from "./games.tsx";
import { KINDS } from "./kinds.ts";
import { RuleFields } from "./rule-fields.tsx";
import { Setup } from "./setup.ts";
import { StartField } from "./start-field.tsx";

type KindName = keyof typeof KINDS;

export async function openCreateChannel(languages: Language[], group?: Schema<"Group">) {
  const from = visit.value;
  const presets = await api.get("/v1/presets").catch(notifyOf);
  const rules = presets?.items.find(({ id }) => id === "quince")?.rules;
  const own = languages.find(({ id }) => id === (group ?? player.value)?.language) ?? languages[0];
  if (rules && own && visit.value === from) {
    await openDialog(<CreateDialog languages={languages} own={own} rules={rules} group={group} />);
  }
}

function CreateDialog({
  languages,
  own,
  rules,
  group,
}: {
  languages: Language[];
  own: Language;
  rules: Rules;
  group?: Schema<"Group">;
}) {
  const kindName = useSignal(group && group.kind in KINDS ? (group.kind as KindName) : "friends");
  const language = useSignal(own);
  const [typedName, setTypedName] = useState<string>();
  const [listing, setListing] = useState("private");
  const [role, setRole] = useState<string>(KINDS[kindName.value].role);
  const [setup] = useState(() => {
    const start = { rules, house_players: [], boards: [], teams: [], focus_words: [] };
    return new Setup(
      start,
      () => language.value,
      (hasWords) => KINDS[kindName.value].suggests(hasWords),
    );
  });
  const kind = KINDS[kindName.value];
  const name =
    typedName ??
    t(kind.name, { date: writtenDay(today.value, { month: "short", day: "numeric" }) });

  function chooseKind(next: KindName) {
    kindName.value = next;
    setRole(KINDS[next].role);
    setup.chosen.value = {};
    setup.inTeams.value = false;
    setup.chosenWholeList.value = undefined;
  }

  function chooseLanguage(chosen: string) {
    language.value = languages.find(({ id }) => id === chosen) ?? own;
    void setup.words.read();
  }

  async function create() {
    const wanted = { name, language: language.value.id, private: listing === "private" };
    const { id } = await setup.submit((changes) =>
      api.create("/v1/channels", { body: { ...wanted, ...changes, group: group?.id } }),
    );
    if (kind.projected && role === "watch") return navigate(`/project/${id}`);
    inviteOnArrival(id);
    navigate(`/${role}/${id}`);
  }

  const count = setup.words.kept.length;
  const tags = [
    listing === "private" ? t("channels.private") : t("hosting.public"),
    setup.inTeams.value && t("hosting.teams"),
    count > 0 && t("rules.focusTag", { count }),
    ...ruleTags(setup.rules, setup.boards.value.trim().length),
  ];
  return (
    <FormDialog title={t("hosting.new")} action={t("hosting.create")} onSubmit={create}>
      <Segments
        class="kinds"
        name="kind"
        label={t("hosting.kind")}
        hint={t(kind.hint)}
        choices={Object.entries(KINDS).map(([value, { label }]) => [value as KindName, t(label)])}
        value={kindName.value}
        onChange={chooseKind}
      />
      <div class="field-row">
        <NameField label={t("hosting.channelName")} value={name} onChange={setTypedName} />
        <LanguageMenu languages={languages} value={language.value.id} onChange={chooseLanguage} />
      </div>
      <GameField game={setup.game} />
      {kind.projected && <FocusField setup={setup} />}
      <Tags label={t("hosting.inBrief")} items={tags.filter((tag) => tag !== false)} />
      <StartField setup={setup} />
      <Details summary={t("hosting.allRules")}>
        <div class="form">
          <div class="field-row">
            {!group && (
              <Segments
                name="listed"
                label={t("hosting.listing")}
                choices={Object.entries({
                  public: t("hosting.public"),
                  private: t("hosting.private"),
                })}
                value={listing}
                onChange={setListing}
              />
            )}
            <Segments
              name="role"
              label={t("hosting.role")}
              choices={Object.entries({
                channel: t("hosting.playToo"),
                watch: t("hosting.onlyHost"),
              })}
              value={role}
              onChange={setRole}
            />
          </div>
          <RuleFields setup={setup} />
          {!kind.projected && <FoldedFocusField setup={setup} />}
        </div>
      </Details>
    </FormDialog>
  );
}
