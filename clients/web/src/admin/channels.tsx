/** Closing a channel: one of the public list, or any by its link. */
import { api } from "../api/client.ts";
import { standingChannel } from "../messages/names.ts";
import { facts, t } from "../messages/text.ts";
import { reopen } from "../state/route.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { confirmDialog, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { notify } from "../ui/notices.tsx";
import { Listing } from "./listing.tsx";

async function close(channel: string) {
  await api.delete("/v1/admin/channels/{channel}", { path: { channel } });
  notify(t("admin.channelClosed"));
  reopen();
}

async function readChannels(after?: string) {
  const page = await api.get("/v1/channels", { query: { after, limit: 100 } });
  return { ...page, items: page.items.filter((each) => !standingChannel(each)) };
}

async function closeByLink(value: FormValues) {
  const link = value("link").trim();
  const [, kind, last = link] = /\/(channel|watch|project|code)\/([\w-]+)/.exec(link) ?? [];
  if (kind !== "code") return close(last);
  return close((await api.get("/v1/codes/{code}", { path: { code: last } })).channel);
}

const openCloseByLink = () =>
  openDialog(
    <FormDialog
      title={t("admin.closeByLink")}
      action={t("admin.closeChannel")}
      onSubmit={closeByLink}
    >
      <Field label={t("shell.link")} hint={t("admin.closeText")}>
        <input name="link" required autocomplete="off" />
      </Field>
    </FormDialog>,
  );

export function Channels() {
  return (
    <>
      <div class="actions">
        <Button onClick={openCloseByLink}>{t("admin.closeByLink")}</Button>
      </div>
      <Listing read={readChannels} empty={t("admin.noChannels")}>
        {({ id, name, player_count: count }) => (
          <>
            <div class="admin-who">
              <h2 dir="auto">{name}</h2>
              <p class="hint">{facts(t("channels.playerCount", { count }), id)}</p>
            </div>
            <div class="actions">
              <LinkButton to={`/watch/${id}`} look="small">
                {t("admin.look")}
              </LinkButton>
              <Button
                look="small"
                onClick={() =>
                  confirmDialog(name, t("admin.closeText"), t("admin.closeChannel"), () =>
                    close(id),
                  )
                }
              >
                {t("admin.closeChannel")}
              </Button>
            </div>
          </>
        )}
      </Listing>
    </>
  );
}
