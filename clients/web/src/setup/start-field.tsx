/** The time at which a channel's next match starts by itself. */
import { t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { Details, Field } from "../ui/fields.tsx";
import type { Setup } from "./setup.ts";

export function StartField({ setup: { startsAt } }: { setup: Setup }) {
  return (
    <Details summary={t("hosting.setTime")} open={Boolean(startsAt.value)}>
      <div class="start-time">
        <Field label={t("hosting.startsAt")}>
          <input
            type="datetime-local"
            value={startsAt.value}
            max="9999-12-31T23:59"
            onInput={({ currentTarget }) => (startsAt.value = currentTarget.value)}
          />
        </Field>
        {startsAt.value && (
          <Button look="small" onClick={() => (startsAt.value = "")}>
            {t("hosting.noTime")}
          </Button>
        )}
      </div>
      <p class="hint">{t("hosting.startsAtHint")}</p>
    </Details>
  );
}
