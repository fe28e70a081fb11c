/** Tokens with scopes, for programs: the list, the form, and a new token's one showing. */
import { useLayoutEffect } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { facts, listed, type MessageKey, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { rewriteRoute } from "../state/route.ts";
import { me, syncPlayer } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { LONGEST_NAME, NameField, Toggle } from "../ui/fields.tsx";
import { Pending, Trouble, usePageTitle } from "../ui/screen.tsx";
import { CopyField } from "../ui/share.tsx";
import { SessionList } from "./devices.tsx";
import { openSignIn } from "./sign-in.tsx";

type Scope = Schema<"NewToken">["scopes"][number];

const TEXTS: Record<Scope, [label: MessageKey, hint: MessageKey]> = {
  read: ["tokens.read", "tokens.readHint"],
  play: ["tokens.play", "tokens.playHint"],
  host: ["tokens.host", "tokens.hostHint"],
};
const SCOPES = Object.keys(TEXTS) as Scope[];

function nameOf({ name, scopes }: Schema<"Session">) {
  const held = SCOPES.filter((scope) => scopes?.includes(scope));
  return facts(name, listed(held.map((scope) => t(TEXTS[scope][0]))));
}

/** `asked` is the query of a link that fills in the form, such as `name=My+bot&scopes=read,play`. */
export function TokensScreen({ asked }: { asked: string }) {
  usePageTitle(t("tokens.title"));
  if (!me().managed) return <Tokens asked={asked} />;
  return <Trouble title={t("tokens.title")} text={t("refusals.managed_player")} />;
}

function Tokens({ asked }: { asked: string }) {
  const { data, error, reload } = useQuery(
    (signal) => api.get("/v1/me/sessions", { signal, retry: true }),
    [],
    { refresh: "onReturn" },
  );
  // A token may have been made though its reply was lost, so the list is read in any case.
  const create = (link = "") => openDialog(<NewToken asked={link} />).then(reload);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each visit.
  useLayoutEffect(() => void (asked && create(asked)), []);
  if (!data) return <Pending error={error} />;
  const tokens = data.items.filter(({ scopes }) => scopes);
  return (
    <div class="page tokens">
      <div class="page-head">
        <h1>{t("tokens.title")}</h1>
        <Button icon="plus" onClick={create}>
          {t("tokens.new")}
        </Button>
      </div>
      <section class="panel">
        <p>{t("tokens.text", { name: me().name })}</p>
        {tokens.length ? (
          <SessionList sessions={tokens} nameOf={nameOf} end={t("tokens.end")} onChange={reload} />
        ) : (
          <p class="hint">{t("tokens.none")}</p>
        )}
      </section>
    </div>
  );
}

async function makeToken(value: FormValues) {
  const scopes = SCOPES.filter((scope) => value(scope));
  if (!scopes.length) throw new Error(t("tokens.tickOne"));
  const maker = me();
  const { token } = await api.post("/v1/me/tokens", { body: { name: value("name"), scopes } });
  // Even if the form was closed while it waited, but never to the next person at this browser.
  if (syncPlayer()?.token === maker.token)
    void openDialog(<MadeToken token={token} />, { lasting: true });
}

function NewToken({ asked }: { asked: string }) {
  const wish = new URLSearchParams(asked);
  const ticked = wish.getAll("scopes").flatMap((list) => list.split(/[ ,]/));
  const { name, username } = me();
  async function submit(value: FormValues) {
    const address = location.hash;
    await makeToken(value);
    // So that a reload does not ask again.
    if (location.hash === address) rewriteRoute("/tokens");
  }
  return (
    <FormDialog
      title={t("tokens.new")}
      action={t("tokens.create")}
      onSubmit={submit}
      dangerous={!!asked}
    >
      {asked && <p class="aside">{t("tokens.asked")}</p>}
      <NameField label={t("tokens.name")} value={wish.get("name")?.slice(0, LONGEST_NAME) ?? ""} />
      <fieldset class="field scopes">
        <legend class="field-name">{t("tokens.may", { name })}</legend>
        {SCOPES.map((scope) => (
          <div key={scope}>
            <Toggle label={t(TEXTS[scope][0])} name={scope} value={ticked.includes(scope)} />
            <p class="hint">{t(TEXTS[scope][1])}</p>
          </div>
        ))}
      </fieldset>
      {asked && !username && (
        <Button look="quiet link" onClick={openSignIn}>
          {t("account.haveOne")}
        </Button>
      )}
    </FormDialog>
  );
}

function MadeToken({ token }: { token: string }) {
  return (
    <FormDialog title={t("tokens.made")} action={t("tokens.done")} dangerous>
      <p>{t("tokens.madeText")}</p>
      <CopyField label={t("tokens.made")} value={token} autofocus />
    </FormDialog>
  );
}
