/** Coming into a server that is by invitation. */
import { VERBATIM } from "../account/fields.tsx";
import { openCreateAccount } from "../account/forms.tsx";
import { api } from "../api/client.ts";
import { refreshPlayer } from "../api/player.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Field } from "../ui/fields.tsx";
import { Pending } from "../ui/screen.tsx";

/** The addresses that end with the operator's invitation, a group's, or a channel's code. */
const WITH_INVITATION = /^\/(?:invite|code|join\/[\w-]+)\/([\w-]+)$/;

export const invitationIn = (route: string) => WITH_INVITATION.exec(route)?.[1];

export function InvitationField() {
  return (
    <Field label={t("site.invitation")} hint={t("site.invitationHint")}>
      <input {...VERBATIM} name="invitation" autocomplete="off" maxlength={100} />
    </Field>
  );
}

/** Where an invitation's link leads, once there is a player. */
export function WelcomeScreen({ invitation }: { invitation: string }) {
  const { data, error } = useQuery(async (signal) => {
    await api.put("/v1/me/invitation", { body: { invitation }, signal });
    await refreshPlayer();
    return true;
  }, []);
  if (!data) return <Pending error={error} />;
  const isGuest = !player.value?.username;
  return (
    <section class="panel trouble">
      <h1>{t("site.welcome")}</h1>
      <p>{isGuest ? t("site.welcomeGuest") : t("site.welcomeAccount")}</p>
      {isGuest && (
        <Button look="primary" onClick={openCreateAccount}>
          {t("account.create")}
        </Button>
      )}
      <LinkButton to="/" look={isGuest ? "" : "primary"}>
        {t("shell.titleScreen")}
      </LinkButton>
    </section>
  );
}
