/**
 * Views: functions from state to elements, run again whenever the state that they read changes.
 * The page is patched to match, so the focus, a selection and a click under way all survive.
 */

import { observable, watch } from "../state/observable.js";
import { Scope, copyHandlers, keys, nodesOf } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{props: any, make: (signal: AbortSignal, props: any) => Element}} Wanted */
/** @typedef {{signal: AbortSignal | undefined, widgets: Map<Node, {props: object, scope: Scope}>}} Owner */

/** Stand-ins for widgets, in what a view returns. @type {WeakMap<Node, Wanted>} */
const standIns = new WeakMap();

/**
 * Keep an element's children as `render` has them.
 * @template {Element} E
 * @param {E} parent @param {() => Child} render @param {AbortSignal} [signal]
 */
export function draw(parent, render, signal) {
  /** @type {Owner} */
  const owner = { signal, widgets: new Map() };
  const show = (/** @type {Node[]} */ nodes) => {
    patchChildren(parent, nodes, owner);
    endLostWidgets(parent, owner);
  };
  watch(() => nodesOf([render()]), show, signal);
  return parent;
}

/**
 * An element that stays as `render` has it. Its tag is always the same.
 * @param {() => HTMLElement} render @param {AbortSignal} signal
 */
export function view(render, signal) {
  /** @type {Owner} */
  const owner = { signal, widgets: new Map() };
  /** @type {HTMLElement | undefined} */
  let element;
  const show = (/** @type {HTMLElement} */ wanted) => {
    element ??= document.createElement(wanted.tagName);
    patchElement(element, wanted, owner);
    endLostWidgets(element, owner);
  };
  watch(render, show, signal);
  return element ?? render();
}

/**
 * Within a view, a part that looks after itself. It is made once, and lasts while the view asks
 * for its key. `make` must take whatever can change from `props`, which is observable.
 * @template {object} Props
 * @param {string} key @param {Props} props
 * @param {(signal: AbortSignal, props: Props) => Element} make @returns {Node}
 */
export function widget(key, props, make) {
  const standIn = document.createComment("");
  keys.set(standIn, `widget ${key}`);
  standIns.set(standIn, { props, make });
  return standIn;
}

/** Within a view, a part that is redrawn alone, such as a countdown. @param {() => HTMLElement} render */
export function live(render) {
  return widget("live", { render }, (signal, props) => view(() => props.render(), signal));
}

/** Siblings of one kind are matched in order. @param {Node} node */
function kindOf(node) {
  return keys.get(node) ?? `${node.nodeName} ${node instanceof Element && node.classList[0]}`;
}

/** @param {Node} parent @param {Node[]} wanted @param {Owner} owner */
function patchChildren(parent, wanted, owner) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(node);
    if (!spare.get(kind)?.push(node)) spare.set(kind, [node]);
  }
  const nodes = wanted.map((node) => {
    const old = spare.get(kindOf(node))?.shift();
    return old ? update(old, node, owner) : mount(node, owner);
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);

  // Moving an element takes the focus from it.
  const focused = document.activeElement;
  let next = parent.firstChild;
  for (const node of nodes) {
    if (next && node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** @param {Node} node @param {Owner} owner @returns {Node} */
function mount(node, owner) {
  const wanted = standIns.get(node);
  if (!wanted) {
    for (const child of [...node.childNodes]) {
      const mounted = mount(child, owner);
      if (mounted !== child) child.replaceWith(mounted);
    }
    return node;
  }
  const [props, scope] = [observable(wanted.props), new Scope(owner.signal)];
  const element = wanted.make(scope.renew(), props);
  keys.set(element, kindOf(node));
  owner.widgets.set(element, { props, scope });
  return element;
}

/** @param {Node} old @param {Node} node @param {Owner} owner */
function update(old, node, owner) {
  const kept = owner.widgets.get(old);
  if (kept) Object.assign(kept.props, standIns.get(node)?.props);
  else if (old instanceof Element) patchElement(old, /** @type {Element} */ (node), owner);
  else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  return old;
}

/** @param {Element} old @param {Element} wanted @param {Owner} owner */
function patchElement(old, wanted, owner) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // Whether <details> is open is up to the player.
    if (value === old.getAttribute(name) || name === "open") continue;
    // The page's policy forbids setting the style attribute.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value ?? "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    // A control that has been used no longer follows its attributes.
    if (name === "checked" || name === "selected") Reflect.set(old, name, value !== null);
  }
  copyHandlers(wanted, old);
  // Options that move into a menu upset its choice.
  const choice =
    old.childElementCount < wanted.childElementCount &&
    wanted instanceof HTMLSelectElement &&
    wanted.value;
  patchChildren(old, [...wanted.childNodes], owner);
  if (choice !== false) Reflect.set(old, "value", choice);
}

/** @param {Element} root @param {Owner} owner */
function endLostWidgets(root, { widgets }) {
  for (const [element, { scope }] of widgets) {
    if (root.contains(element)) continue;
    scope.end();
    widgets.delete(element);
  }
}
