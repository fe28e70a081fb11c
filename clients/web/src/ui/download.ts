/** The browser may not read the file until the player has chosen a folder. */
const KEPT_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type: string) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
