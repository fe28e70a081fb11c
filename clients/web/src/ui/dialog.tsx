/** Modal dialogs: a stack of components, each of which renders a `Dialog` or a `FormDialog`. */
import { computed, signal } from "@preact/signals";
import {
  type ComponentChildren,
  createContext,
  createRef,
  type RefObject,
  type VNode,
} from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import { Problem } from "./fields.tsx";
import { messageOf } from "./format.ts";

interface Entry {
  id: number;
  content: VNode<{ title?: string }>;
  lasting: boolean;
  element: RefObject<HTMLDialogElement | null>;
  close: (confirmed?: boolean) => void;
}

const stack = signal<Entry[]>([]);
const EntryContext = createContext<Entry | null>(null);
let opened = 0;

export const isDialogOpen = computed(() => stack.value.length > 0);

/**
 * Opens a dialog, unless the same one is open, as after a double click. Resolves once it has closed,
 * to whether its form was submitted. A `lasting` one stays through a change of screen or of round.
 */
export function openDialog(content: Entry["content"], { lasting = false } = {}) {
  return new Promise<boolean>((resolve) => {
    const isSame = ({ content: { type, props } }: Entry) =>
      type === content.type && props.title === content.props.title;
    if (stack.peek().some(isSame)) return resolve(false);
    const entry: Entry = {
      id: opened++,
      content,
      lasting,
      element: createRef(),
      close(confirmed = false) {
        // At once, and not at the next render: the page is inert until then.
        entry.element.current?.close();
        stack.value = stack.peek().filter((each) => each !== entry);
        resolve(confirmed);
      },
    };
    stack.value = [...stack.peek(), entry];
  });
}

export function closeDialogs({ evenLasting = false } = {}) {
  for (const entry of [...stack.peek()].reverse()) if (evenLasting || !entry.lasting) entry.close();
}

export function Dialogs() {
  return stack.value.map((entry) => (
    <EntryContext.Provider key={entry.id} value={entry}>
      {entry.content}
    </EntryContext.Provider>
  ));
}

/** Closes the dialog that this component is in, if it is in one. */
export function useCloseDialog() {
  const entry = useContext(EntryContext);
  return (confirmed?: boolean) => entry?.close(confirmed);
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
}

export function Dialog({ title, children }: DialogProps) {
  const entry = useContext(EntryContext);
  const clicked = useRef(false);
  useLayoutEffect(() => entry?.element.current?.showModal(), [entry]);

  /** The second half of the double click that opened it must not press what lies under it. */
  function guard(event: MouseEvent) {
    if ((clicked.current ||= event.detail < 2)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const close = () => entry?.close();
  return (
    <dialog
      ref={entry?.element}
      aria-label={title}
      onCancel={({ target, currentTarget }) => target === currentTarget && close()}
      onClose={close}
      onClickCapture={guard}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button icon="close" look="quiet bare" onClick={close}>
          {t("shell.close")}
        </Button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** A form's values by name. A field that is absent or not ticked reads as "". */
export type FormValues = (name: string) => string;

interface FormProps extends DialogProps {
  /** The label of its button. */
  action: string;
  /** If it throws, the form stays open and says why. If it returns false, the form stays open. */
  onSubmit?: (value: FormValues) => unknown;
  /** Leaves the focus on Close, so that an Enter pressed twice destroys nothing. */
  dangerous?: boolean;
}

export function FormDialog({ title, action, onSubmit, dangerous, children }: FormProps) {
  const close = useCloseDialog();
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: "" });
  useLayoutEffect(() => {
    if (!dangerous) form.current?.querySelector<HTMLElement>("input, .form-foot button")?.focus();
  }, [dangerous]);

  async function submit(data: FormData) {
    sending.current = true;
    setState({ busy: true, problem: "" });
    try {
      const outcome = await onSubmit?.((name) => (data.get(name) as string | null) ?? "");
      setState({ busy: false, problem: "" });
      if (outcome !== false) close(true);
    } catch (error) {
      setState({ busy: false, problem: messageOf(error) });
    }
    sending.current = false;
  }

  return (
    <Dialog title={title}>
      <form
        ref={form}
        class="form"
        aria-busy={busy}
        onSubmit={(event) => {
          event.preventDefault();
          if (!sending.current) void submit(new FormData(event.currentTarget));
        }}
      >
        {children}
        <div class="form-foot">
          <Problem>{problem}</Problem>
          <button class="button primary">{action}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** Asks a question. Resolves to whether the player agreed and `onSubmit` succeeded. */
export function confirmDialog(
  title: string,
  text: string,
  action: string,
  onSubmit?: () => unknown,
) {
  return openDialog(
    <FormDialog title={title} action={action} onSubmit={onSubmit}>
      <p>{text}</p>
    </FormDialog>,
  );
}
