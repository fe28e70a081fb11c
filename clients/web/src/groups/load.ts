import { loadGroupMessages } from "../messages/text.ts";

/** The screens of groups and their text, which someone who is in no group never fetches. */
export async function loadGroups() {
  const [screens] = await Promise.all([import("./index.ts"), loadGroupMessages()]);
  return screens;
}
