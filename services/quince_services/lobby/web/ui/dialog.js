/** Modal dialogs. Each is made when it opens and removed when it closes. */

import { t } from "../messages/text.js";
import { h } from "./dom.js";
import { messageOf } from "./format.js";
import { button } from "./icons.js";
import { draw } from "./view.js";

/** @param {string} title */
function opened(title) {
  return [...document.querySelectorAll("dialog")].find(
    (each) => each.open && each.ariaLabel === title,
  );
}

/**
 * If one of this title is open, as after a double click, that is the one returned.
 * @param {string} title @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const already = opened(title);
  if (already) return already;
  const close = button(t("shell.close"), () => dialog.close(), {
    icon: "close",
    look: "quiet bare",
  });
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", "dialog-head", h("h2", {}, title), close),
    h("div", "dialog-body", ...content),
  );
  // The second half of the double click that opened it must not press what now lies under it.
  let clicked = false;
  const guard = (/** @type {MouseEvent} */ event) => {
    if ((clicked ||= event.detail < 2)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener("click", guard, { capture: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A dialog whose content is a view. @param {string} title @param {() => import("./dom.js").Child} render */
export function liveDialog(title, render) {
  if (opened(title)) return;
  const dialog = openDialog(title);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  draw(/** @type {Element} */ (dialog.lastElementChild), render, open.signal);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * A form. If `submit` throws, its message is shown and the form stays as it was filled in.
 * @param {object} form
 * @param {string} form.title
 * @param {import("./dom.js").Leaf[]} form.fields
 * @param {string} form.action The label of its button.
 * @param {(values: Record<string, string>) => unknown} [form.submit] `false` keeps the form open.
 * @returns {Promise<boolean>} Once it has closed, whether it was submitted.
 */
export function formDialog({ title, fields, action, submit }) {
  if (opened(title)) return Promise.resolve(false);
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", "button primary", action);
  const form = h("form", "form", fields, h("div", "form-foot", problem, send));
  const dialog = openDialog(title, form);
  (form.querySelector("input") ?? send).focus();

  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    form.ariaBusy = String((busy = true));
    problem.textContent = "";
    try {
      const entries = Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
      if ((await submit?.(Object.fromEntries(entries))) !== false) dialog.close("done");
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    form.ariaBusy = String((busy = false));
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "done"));
  });
}

/** @param {string} title @param {string} text @param {string} action @param {() => unknown} [submit] */
export function confirmDialog(title, text, action, submit) {
  return formDialog({ title, fields: [h("p", {}, text)], action, submit });
}
