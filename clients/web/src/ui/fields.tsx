/** The parts of a form. One with `onChange` shows its `value`. One without only starts from it. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { options, setOptions } from "../state/options.ts";

export const LONGEST_NAME = 32;

export type Choices<T> = (readonly [value: T, label: string])[];

interface Control<T> {
  label: string;
  name?: string;
  value: T;
  onChange?: (value: T) => unknown;
}

function useControl<T>({ value, onChange }: Control<T>): [T, (value: T) => unknown] {
  const [own, setOwn] = useState(value);
  return onChange ? [value, onChange] : [own, setOwn];
}

export function Field(props: { label: string; hint?: string; children: ComponentChildren }) {
  const field = (
    <label class="field">
      <span class="field-name">{props.label}</span>
      {props.children}
    </label>
  );
  if (!props.hint) return field;
  return (
    <div>
      {field}
      <p class="hint">{props.hint}</p>
    </div>
  );
}

export function NameField(props: Control<string>) {
  const [value, change] = useControl(props);
  return (
    <Field label={props.label}>
      <input
        name="name"
        value={value}
        onInput={({ currentTarget }) => change(currentTarget.value)}
        required
        autocomplete="off"
        maxlength={LONGEST_NAME}
        dir="auto"
      />
    </Field>
  );
}

type Choice = string | number | null;
type ChoiceProps<T> = Control<T> & { choices: Choices<T> };

/** A menu whose label only screen readers get. */
export function Select<T extends Choice>(props: ChoiceProps<T> & { class?: string }) {
  const [chosen, change] = useControl(props);
  return (
    <select
      class={props.class}
      name={props.name}
      aria-label={props.label}
      value={chosen ?? ""}
      onChange={({ currentTarget }) => {
        const choice = props.choices[currentTarget.selectedIndex];
        if (choice) change(choice[0]);
      }}
    >
      {props.choices.map(([value, text]) => (
        <option key={value} value={value ?? ""}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Menu<T extends Choice>(props: ChoiceProps<T>) {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

type LanguageProps = Omit<Control<string>, "label"> & {
  languages: Pick<Language, "id" | "name">[];
};

export function LanguageMenu({ languages, ...props }: LanguageProps) {
  const choices: Choices<string> = languages.map(({ id, name }) => [id, name]);
  // Its word list has been removed, and the menu must not show another as chosen.
  if (!languages.some(({ id }) => id === props.value)) {
    choices.unshift([props.value, t("shell.chooseLanguage")]);
  }
  return <Menu label={t("shell.language")} name="language" choices={choices} {...props} />;
}

/** Radio buttons, drawn side by side. */
export function Segments<T extends string | number>(
  props: ChoiceProps<T> & { name: string; class?: string; hint?: string },
) {
  const [chosen, change] = useControl(props);
  return (
    <fieldset class={`field ${props.class ?? ""}`}>
      <legend class="field-name">{props.label}</legend>
      <div class="segments">
        {props.choices.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={props.name}
              value={value}
              checked={value === chosen}
              onChange={() => change(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {props.hint && (
        <p class="hint" aria-live="polite">
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}

export function Toggle(props: Control<boolean>) {
  const [checked, change] = useControl(props);
  return (
    <label class="toggle">
      <input
        type="checkbox"
        name={props.name}
        checked={checked}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** It acts at once, so that the player sees what they choose. */
export function LettersToggle() {
  return (
    <Toggle
      label={t("shell.largeLetters")}
      value={options().letters === "large"}
      onChange={(large) => setOptions({ letters: large ? "large" : "normal" })}
    />
  );
}

/** A part that folds away. `open` says only how it starts. */
export function Details(props: { summary: string; open?: boolean; children: ComponentChildren }) {
  const [open] = useState(props.open);
  return (
    <details open={open}>
      <summary>{props.summary}</summary>
      {props.children}
    </details>
  );
}

/** Where a failure is told. It is there while empty, so that screen readers notice it filling. */
export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children || null}
    </p>
  );
}
