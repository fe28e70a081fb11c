import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {{cells: import("./dom.js").Child[], mine?: boolean}[]} rows
 */
export function table(label, headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map(({ cells, mine }) =>
    h(
      "tr",
      { class: mine && "mine" },
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    { class: "ranking", "aria-label": label },
    h("thead", {}, head),
    h("tbody", {}, body),
  );
}
