/** Saying a word aloud, through the browser's own speech. */
import { signal } from "@preact/signals";
import { locale } from "../messages/text.ts";

const speech = "speechSynthesis" in window ? speechSynthesis : undefined;
const tagsOfVoices = () => (speech?.getVoices() ?? []).map(({ lang }) => lang.replace("_", "-"));
const tags = signal(tagsOfVoices());
// Chromium lists its voices only some time after it is first asked.
speech?.addEventListener("voiceschanged", () => (tags.value = tagsOfVoices()));

/** Undefined where the browser has no voice for the language: another's would mislead a speller. */
export function speakerOf(language: string) {
  const primary = (tag: string) => tag.split("-")[0];
  const able = tags.value.filter((tag) => primary(tag) === primary(language));
  const lang = able.find((tag) => tag === locale()) ?? able[0];
  if (!speech || !lang) return undefined;
  return (word: string) => {
    speech.cancel();
    speech.speak(Object.assign(new SpeechSynthesisUtterance(word), { lang, rate: 0.85 }));
  };
}
