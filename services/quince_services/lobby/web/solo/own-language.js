import { changePlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { languageMenu, onChange } from "../ui/fields.js";
import { notifyOf } from "../ui/notices.js";

/** Changes the language that the player's next games are in. @param {Language[]} offered */
export function ownLanguageMenu(offered) {
  return onChange(languageMenu(offered, session.player?.language ?? ""), (control) =>
    changePlayer({ language: control.value }).catch((error) => {
      control.value = session.player?.language ?? "";
      notifyOf(error);
    }),
  );
}
