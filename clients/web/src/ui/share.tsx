/** A link to pass on: as text to copy, and as a QR code. */
import { useRef, useState } from "preact/hooks";
import { api, PUBLIC_SITE } from "../api/client.ts";
import { rich, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "./button.tsx";
import { Field } from "./fields.tsx";

const QUIET_ZONE = 4;
/** The lobby has a page for each of these, which gives a chat its preview and leads on. */
const INVITATION = /^\/(channel|challenge)\/[\w-]+$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** The site's address as someone would type it. */
export const TYPED_ADDRESS = PUBLIC_SITE.replace(/^https?:\/\/|\/$/g, "");

/** Any route but an invitation goes in the fragment, which is in no request. */
export const linkTo = (route: string) =>
  PUBLIC_SITE + (INVITATION.test(route) ? route.slice(1) : `#${route}`);

/** For a box of text with a Copy button. `copied` is false if the player must copy it themselves. */
export function useCopy<Box extends HTMLInputElement | HTMLTextAreaElement>() {
  const box = useRef<Box>(null);
  const [copied, setCopied] = useState<boolean>();
  async function copy() {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(box.current?.value ?? "");
      setCopied(true);
    } catch {
      // Plain HTTP has no `navigator.clipboard`.
      setCopied(document.execCommand("copy"));
    }
  }
  return { box, copied, copy };
}

interface CopyProps {
  label: string;
  value: string;
  /** Shown until it is copied. */
  hint?: string;
  autofocus?: boolean;
}

export function CopyField({ label, value, hint, autofocus }: CopyProps) {
  const { box, copied, copy } = useCopy<HTMLInputElement>();
  return (
    <>
      <div class="share-link">
        <Field label={label}>
          <input
            ref={box}
            readonly
            value={value}
            autocomplete="off"
            onFocus={() => box.current?.select()}
          />
        </Field>
        <Button autofocus={autofocus} onClick={copy}>
          {t("shell.copy")}
        </Button>
      </div>
      <p class="hint" role="status">
        {copied === undefined ? hint : t(copied ? "shell.copied" : "shell.copyYourself")}
      </p>
    </>
  );
}

export function ShareLink({ route }: { route: string }) {
  const link = linkTo(route);
  return (
    <div class="share">
      <QrCode text={link} />
      <CopyField label={t("shell.link")} value={link} />
      <LocalOnly />
    </div>
  );
}

/** Warns that links to this server lead nowhere on another device, if that is so. */
export function LocalOnly() {
  if (!LOOPBACK.test(new URL(PUBLIC_SITE).hostname)) return null;
  return (
    <p class="aside">
      {rich("shell.localOnly", {
        command: <code>{t("shell.localCommand")}</code>,
        make: <code>{t("shell.localMake")}</code>,
      })}
    </p>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, error } = useQuery(() => api.post("/v1/qr-codes", { body: { text } }), [text]);
  return error ? null : <div class="qr">{data && <QrPicture rows={data.rows} />}</div>;
}

export function QrPicture({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={t("shell.qrCode")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
