/** Making elements. Strings only ever become text nodes, so no name or word can be markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, unknown>} Attributes A function under `onclick` is a listener. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | string} [attributes] A string is the class.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child[]} items */
export function bullets(items) {
  return h("ul", "bullets", ...items.map((item) => h("li", {}, item)));
}

/** Replace an element's children. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** Leaves equal text alone, so it stays selected. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** One of the fixed parts of index.html. @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A signal for one part of a screen, which ends with that screen at the latest. */
export class Scope {
  #controller = new AbortController();

  /** @param {AbortSignal} outer */
  constructor(outer) {
    outer.addEventListener("abort", () => this.#controller.abort());
  }

  /** End the part before, and begin the next. */
  renew() {
    this.#controller.abort();
    return (this.#controller = new AbortController()).signal;
  }
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes | string} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (e) => value(e));
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number")
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}
