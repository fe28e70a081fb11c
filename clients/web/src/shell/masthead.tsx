/** The bar at the top of every screen. */
import { openPlayerDialog } from "../account/player-dialog.tsx";
import { openSignIn } from "../account/sign-in.tsx";
import { reachable } from "../api/client.ts";
import { ownName } from "../api/site.ts";
import { t } from "../messages/text.ts";
import { options, setOptions } from "../state/options.ts";
import { player } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { useShortcuts } from "../ui/keys.ts";
import { AboutDialog } from "./about.tsx";
import { HelpDialog } from "./help.tsx";
import { LanguagesDialog } from "./language.tsx";

export function Masthead() {
  const { sound } = options();
  const name = player.value?.name;
  const openHelp = () => openDialog(<HelpDialog />);
  useShortcuts((key) => ["?", "F1"].includes(key) && openHelp);
  return (
    <header id="masthead">
      <a class="brand" href="#/" title={t("shell.titleScreen")}>
        <img src={LOGO_URL} alt="" width={28} height={28} />
        <span dir="auto">{ownName.value ?? t("shell.quince")}</span>
      </a>
      {!reachable.value && <span class="tag offline">{t("shell.offline")}</span>}
      {!name && (
        <Button look="quiet me" onClick={openSignIn}>
          {t("account.signIn")}
        </Button>
      )}
      {name && (
        <button
          type="button"
          class="button quiet me"
          aria-label={t("shell.yourPlayerNamed", { name })}
          onClick={() => void openPlayerDialog()}
        >
          <Icon name="player" />
          <bdi>{name}</bdi>
        </button>
      )}
      <Button
        icon={sound ? "sound" : "muted"}
        look="quiet bare"
        pressed={sound}
        onClick={() => setOptions({ sound: !sound })}
      >
        {t("shell.sound")}
      </Button>
      <Button icon="globe" look="quiet bare" onClick={() => openDialog(<LanguagesDialog />)}>
        {t("shell.interfaceLanguage")}
      </Button>
      <Button icon="help" look="quiet bare" onClick={openHelp}>
        {t("help.open")}
      </Button>
      <Button icon="about" look="quiet bare" onClick={() => openDialog(<AboutDialog />)}>
        {t("help.about")}
      </Button>
    </header>
  );
}
