import { t } from "../messages/text.js";
import { onChange, toggle } from "./fields.js";
import { options, setOptions } from "./options.js";

/** It acts at once, so that the player sees what they choose. */
export function lettersToggle() {
  const field = toggle(t("shell.largeLetters"), "letters", options.letters === "large");
  return onChange(field, ({ checked }) => setOptions({ letters: checked ? "large" : "normal" }));
}
