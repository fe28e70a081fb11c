/** Changing the rules of a channel. */
import { type Signal, signal } from "@preact/signals";
import type { Channel } from "../api/types.ts";
import type { ChannelState } from "../channels/channel-state.ts";
import { changeChannel } from "../channels/host-actions.tsx";
import { t } from "../messages/text.ts";
import { closeDialogs, FormDialog, openDialog } from "../ui/dialog.tsx";
import { NameField } from "../ui/fields.tsx";
import { FoldedFocusField } from "./focus-field.tsx";
import { GameField } from "./games.tsx";
import { suggestedChange } from "./kinds.ts";
import { RuleFields } from "./rule-fields.tsx";
import { Setup } from "./setup.ts";
import { StartField } from "./start-field.tsx";

interface Draft {
  before: Channel;
  name: Signal<string>;
  setup: Setup;
}

/** Forms that a round's start has closed, as they were filled in. */
const interrupted = new WeakMap<ChannelState, Draft>();

export async function openRulesForm(state: ChannelState) {
  const channel = state.channel.value;
  const draft = interrupted.get(state) ?? {
    before: channel,
    name: signal(channel.name),
    setup: new Setup(
      channel,
      () => state.language,
      (hasWords) => suggestedChange(channel, hasWords),
    ),
  };
  interrupted.delete(state);
  if (await openDialog(<RulesDialog {...draft} />)) closeDialogs();
  else if (state.channel.value.round?.number !== channel.round?.number)
    interrupted.set(state, draft);
}

function RulesDialog({ before, name, setup }: Draft) {
  const renamed = name.value === before.name ? undefined : name.value;
  return (
    <FormDialog
      title={t("hosting.rulesTitle")}
      action={t("shell.save")}
      onSubmit={() =>
        setup.submit((changes) => changeChannel(before, { name: renamed, ...changes }))
      }
    >
      <NameField
        label={t("hosting.channelName")}
        value={name.value}
        onChange={(value) => (name.value = value)}
      />
      <GameField game={setup.game} />
      <RuleFields setup={setup} />
      <FoldedFocusField setup={setup} />
      <StartField setup={setup} />
    </FormDialog>
  );
}
