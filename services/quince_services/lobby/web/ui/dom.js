/** Making elements. Strings only ever become text nodes, so no name or word can be markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/**
 * A function under `onclick` is a listener. `key` tells an element from its siblings when a view
 * is redrawn.
 * @typedef {Record<string, unknown>} Attributes
 */

/** @type {WeakMap<Node, string>} */
export const keys = new WeakMap();
/** The names of each element's listeners. @type {WeakMap<Element, string[]>} */
const handlers = new WeakMap();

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
  element.replaceChildren(...nodesOf(children));
}

/** @param {Child[]} children */
export function nodesOf(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : new Text(`${child}`)));
}

/** @param {Element} from @param {Element} to It loses its own. */
export function copyHandlers(from, to) {
  const names = handlers.get(from) ?? [];
  for (const name of [...(handlers.get(to) ?? []), ...names])
    Reflect.set(to, name, Reflect.get(from, name));
  handlers.set(to, names);
}

/** Give an element a listener that a redraw keeps up to date. @param {Element} element @param {string} name @param {Function} listener */
export function setHandler(element, name, listener) {
  Reflect.set(element, name, (/** @type {Event} */ event) => void listener(event));
  handlers.set(element, [...(handlers.get(element) ?? []), name]);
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

  #outer;

  /** @param {AbortSignal} [outer] */
  constructor(outer) {
    this.#outer = outer;
  }

  /** End the part before, and begin the next. */
  renew() {
    this.end();
    const { signal } = (this.#controller = new AbortController());
    if (this.#outer?.aborted) this.end();
    this.#outer?.addEventListener("abort", () => this.end(), { signal });
    return signal;
  }

  end() {
    this.#controller.abort();
  }
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes | string} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") setHandler(element, name, value);
    else if (name === "key") keys.set(element, `${element.nodeName} ${value}`);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number")
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}
