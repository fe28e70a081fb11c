/** The fields of the account forms, marked as password managers expect. */
import { useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { Field, Toggle } from "../ui/fields.tsx";

const LEAST_PASSWORD = 8;
export const VERBATIM = { required: true, autocapitalize: "none", spellcheck: false } as const;

export function UsernameField(props: {
  value?: string;
  hint?: string;
  onInput?: (value: string) => void;
}) {
  return (
    <Field label={t("account.username")} hint={props.hint}>
      <input
        {...VERBATIM}
        name="username"
        autocomplete="username"
        dir="auto"
        defaultValue={props.value}
        onInput={({ currentTarget }) => props.onInput?.(currentTarget.value)}
      />
    </Field>
  );
}

export function PasswordField({ label, name }: { label: string; name: string }) {
  return (
    <Field label={label}>
      <input {...VERBATIM} type="password" name={name} autocomplete="current-password" />
    </Field>
  );
}

/** It is typed once, so it can be shown. */
export function NewPasswordField({ label }: { label: string }) {
  const [shown, setShown] = useState(false);
  return (
    <div class="new-password">
      <Field label={label} hint={t("account.passwordHint", { least: LEAST_PASSWORD })}>
        <input
          {...VERBATIM}
          {...(shown ? { type: "text" } : { type: "password" })}
          name="password"
          autocomplete="new-password"
          minlength={LEAST_PASSWORD}
        />
      </Field>
      <Toggle label={t("account.show")} value={shown} onChange={setShown} />
    </div>
  );
}
