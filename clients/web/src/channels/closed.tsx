import { ApiError, hasCode } from "@quince/client";
import { t } from "../messages/text.ts";
import { LinkButton } from "../ui/button.tsx";
import { messageOf } from "../ui/format.ts";
import { Pending, Trouble } from "../ui/screen.tsx";
import { wasRemoved } from "./channel-state.ts";

interface Props {
  id: string;
  error: unknown;
  /** The channel's name, if it was open on this screen before. */
  name?: string;
}

/** Stands in for a channel that is loading, has closed, or is closed to this player. */
export function ChannelPending({ id, error, name }: Props) {
  const trouble = (title: string, text: string) => (
    <Trouble title={title} text={text}>
      <LinkButton to="/channels" look="primary">
        {t("channels.another")}
      </LinkButton>
    </Trouble>
  );
  if (hasCode(error, "not_found")) {
    return name
      ? trouble(t("channels.closed"), t("channels.closedText", { name }))
      : trouble(t("channels.gone"), t("channels.goneText"));
  }
  if (!(error instanceof ApiError && error.status === 403)) return <Pending error={error} />;
  if (["barred", "not_invited"].includes(error.reason)) {
    return trouble(t("channels.barred"), messageOf(error));
  }
  const removed = error.code === "removed" || wasRemoved(id);
  return trouble(t("channels.barred"), removed ? t("refusals.removed") : t("channels.barredText"));
}
