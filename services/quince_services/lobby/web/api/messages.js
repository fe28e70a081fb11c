/** The catalogues of interface text. The page carries English, and the lobby has the others. */

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Messages */

/** @type {{languages: string[], english: Messages} | undefined} */
let parsed;

/** @returns {NonNullable<typeof parsed>} */
function carried() {
  return (parsed ??= JSON.parse(document.getElementById("messages")?.textContent ?? ""));
}

export function interfaceLanguages() {
  return carried().languages;
}

/** Rejects if the lobby is out of reach or lacks it. @param {string} language @returns {Promise<Messages>} */
export async function messagesOf(language) {
  const { english } = carried();
  if (language === "en") return english;
  const reply = await fetch(`/web/messages/${language}.json`);
  if (!reply.ok) throw new Error(reply.statusText);
  // A lobby of another version may lack a message that this page uses.
  return { ...english, ...(await reply.json()) };
}
