import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { startInLanguage } from "./shell/language.tsx";
import { followSession } from "./shell/lifecycle.ts";
import { followUpgrades } from "./shell/upgrades.ts";
import { options } from "./state/options.ts";
import { wakeAudioOnInput } from "./ui/sounds.ts";

effect(() => void (document.documentElement.dataset.letters = options().letters));
wakeAudioOnInput();
followUpgrades();
void startInLanguage().then(() => {
  followSession();
  document.querySelector("noscript")?.remove();
  render(<App />, document.body);
});
