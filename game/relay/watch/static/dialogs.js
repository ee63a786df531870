// @ts-check
// Modal dialogs, one at a time. They are not <dialog> elements, which came only with iOS 15.4.

import { setText } from "./dom.js";
import { allIn, isShown, part } from "./elements.js";

const STOPS = 'a[href], button, input, [tabindex="0"]';
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 20;

/** @type {{dialog: HTMLElement, opener: Element | null, openedAt: number, onClose?: () => void} | null} */
let open = null;
let onAgreed = () => {};

export const hasDialog = () => open !== null;

/**
 * @param {string} id
 * @param {() => void} [onClose]
 */
export function openDialog(id, onClose) {
  closeDialog();
  const dialog = part(id);
  open = { dialog, opener: document.activeElement, openedAt: performance.now(), onClose };
  dialog.hidden = part("veil").hidden = false;
  part("app").toggleAttribute("inert", true);
  dialog.focus();
}

export function closeDialog() {
  if (!open) return;
  const { dialog, opener, onClose } = open;
  open = null;
  dialog.hidden = part("veil").hidden = true;
  part("app").toggleAttribute("inert", false);
  onClose?.();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {string} warning
 * @param {() => void} action Done only if the player agrees.
 */
export function askFirst(title, warning, action) {
  setText(part("confirm-title"), title);
  setText(part("confirm-text"), warning);
  onAgreed = action;
  openDialog("confirm-dialog");
}

export function setUpDialogs() {
  /** @type {{x: number, y: number, during: typeof open} | null} */
  let lastTap = null;
  addEventListener("input", () => lastTap = null);
  addEventListener("click", (tap) => {
    const first = lastTap;
    lastTap = { x: tap.x, y: tap.y, during: open };
    if (!open || !first || first.during === open || !tap.detail) return;
    if (performance.now() - open.openedAt > DOUBLE_TAP_MS || Math.hypot(tap.x - first.x, tap.y - first.y) > FINGER_PX) return;
    // The second half of a double tap must neither answer a dialog nor shut it.
    tap.stopPropagation();
    tap.preventDefault();
  }, true);
  part("veil").addEventListener("click", ({ target }) => target === part("veil") && closeDialog());
  for (const button of allIn(document, "[data-closes]")) button.addEventListener("click", closeDialog);
  for (const button of allIn(document, "[data-opens]")) {
    button.setAttribute("aria-haspopup", "dialog");
    button.addEventListener("click", () => openDialog(button.dataset.opens ?? ""));
  }
  part("agree").addEventListener("click", () => {
    closeDialog();
    onAgreed();
  });
  addEventListener("keydown", (event) => event.key === "Tab" && open && keepFocusIn(open.dialog, event));
}

/**
 * @param {HTMLElement} dialog
 * @param {KeyboardEvent} event
 */
function keepFocusIn(dialog, event) {
  const stops = allIn(dialog, STOPS).filter(isShown);
  if (event.shiftKey) stops.reverse();
  const focus = document.activeElement;
  if (focus !== dialog && dialog.contains(focus) && focus !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0].focus();
}
