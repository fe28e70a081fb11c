/** A link to pass on: as text to copy, and as a QR code. */

import { request } from "../api/http.js";
import { rich, t } from "../messages/text.js";
import { fill, h, svg } from "./dom.js";
import { field } from "./fields.js";
import { button } from "./icons.js";

const QUIET_ZONE = 4;
/** The lobby has a page for each of these, which gives a chat its preview and leads on. */
const INVITATION = /^\/(channel|challenge)\/[\w-]+$/;

/** @param {string} route Any but an invitation goes in the fragment, which is in no request. */
export function shareLink(route) {
  const link = location.origin + (INVITATION.test(route) ? route : `/#${route}`);
  const box = h("input", { readonly: true, value: link, onfocus: () => box.select() });
  const outcome = h("p", { class: "hint", role: "status" });
  const code = h("div", "qr");
  request("POST", "/v1/qr-codes", { body: { text: link } }).then(
    ({ rows }) => fill(code, qrCode(rows)),
    () => code.remove(),
  );
  const copyButton = button(t("shell.copy"), async () => {
    outcome.textContent = (await copy(box)) ? t("shell.copied") : t("shell.copyYourself");
  });
  const local = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  return h(
    "div",
    "share",
    code,
    h("div", "share-link", field(t("shell.link"), box), copyButton),
    outcome,
    local &&
      h(
        "p",
        "aside",
        rich("shell.localOnly", {
          command: h("code", {}, t("shell.localCommand")),
          make: h("code", {}, t("shell.localMake")),
        }),
      ),
  );
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { viewBox, role: "img", "aria-label": t("shell.qrCode") };
  return svg("svg", attributes, svg("path", { d: d.join("") }));
}
