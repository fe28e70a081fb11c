/** What every screen needs: a title for the tab, and something to show while it has no data. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasCode } from "@quince/client";
import { ownName } from "../api/site.ts";
import { facts, t } from "../messages/text.ts";
import { LinkButton } from "./button.tsx";
import { closeDialogs } from "./dialog.tsx";
import { messageOf } from "./format.ts";

export function usePageTitle(page: string) {
  const own = ownName.value;
  useLayoutEffect(() => {
    document.title = own ? facts(page, own) : t("shell.pageTitle", { page });
    return () => void (document.title = own ?? t("shell.quince"));
  }, [page, own]);
}

/** Stands in for a screen whose data is on its way, or could not be had. */
export function Pending({ error }: { error?: unknown }) {
  if (!error) return <p class="loading">{t("shell.loading")}</p>;
  const title = hasCode(error, "not_found") ? t("errors.nothingHere") : t("errors.title");
  return <Trouble title={title} text={messageOf(error)} />;
}

/** Ends a screen with an explanation. The children are the way on, by default to the title. */
export function Trouble(props: { title: string; text: string; children?: ComponentChildren }) {
  useLayoutEffect(() => closeDialogs(), []);
  return (
    <section class="panel trouble">
      <h1>{props.title}</h1>
      <p role="alert">{props.text}</p>
      {props.children ?? (
        <LinkButton to="/" look="primary">
          {t("shell.titleScreen")}
        </LinkButton>
      )}
    </section>
  );
}
