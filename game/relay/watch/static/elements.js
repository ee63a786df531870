// @ts-check
// Finds the page's fixed elements, and works its buttons.

import { make } from "./dom.js";

/** @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`page.html has no #${id}`);
  return element;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const allIn = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;

/**
 * @param {string} className
 * @param {...unknown} children
 * @returns {HTMLButtonElement}
 */
export function makeButton(className, ...children) {
  const button = make("button", className, ...children);
  button.type = "button";
  return button;
}

/**
 * Not `disabled`, which would drop the focus, and leave no way to ask why.
 * @param {HTMLElement} button
 * @param {unknown} isDisabled
 */
export function setDisabled(button, isDisabled) {
  if (isDisabled) button.setAttribute("aria-disabled", "true");
  else button.removeAttribute("aria-disabled");
}

/**
 * Gives a button one of the game's keys, and a cap that shows it.
 * @param {HTMLElement} button
 * @param {string} key As in `KeyboardEvent.key`.
 */
export function giveKey(button, key, cap = key) {
  const kbd = make("kbd", "", cap);
  kbd.setAttribute("aria-hidden", "true");
  button.setAttribute("aria-keyshortcuts", key);
  button.append(kbd);
}

/**
 * Hides or shows an element. If it held the focus, the focus goes to `heir` and is not lost.
 * @param {HTMLElement} element
 * @param {unknown} isWanted
 */
export function showIf(element, isWanted, heir = part("dock")) {
  if (element.hidden === !isWanted) return;
  if (!isWanted && element.contains(document.activeElement)) heir.focus({ preventScroll: true });
  element.hidden = !isWanted;
}
