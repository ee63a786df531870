// @ts-check
// The game's keys. Each presses the button that names it, and so obeys all that a tap does.

import { closeDialog, hasDialog, openDialog } from "./dialogs.js";
import { allIn, isShown, part } from "./elements.js";
import { showPane } from "./panes.js";
import { isOn } from "./settings.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function setUpKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    if (obey(event)) event.preventDefault();
  });
  // A clicked chip must not take the focus, or Enter would add another in place of Ready.
  for (const id of ["betting", "actions"]) {
    part(id).addEventListener("mousedown", (event) => {
      event.preventDefault();
      part("dock").focus({ preventScroll: true });
    });
  }
}

/**
 * Returns whether the key was used.
 * @param {KeyboardEvent} event
 */
function obey(event) {
  const focus = /** @type {HTMLElement} */ (event.target);
  const key = keyOf(event);
  const isTyping = focus.matches("input:not([type=checkbox]), textarea");
  if (key === "Escape") {
    if (hasDialog()) closeDialog();
    else if (isTyping) part("dock").focus({ preventScroll: true });
    else openDialog("menu-dialog");
    return true;
  }
  if (key === "F1") {
    openDialog("guide-dialog");
    return true;
  }
  if (isTyping || hasDialog()) return false;
  // A key that is held down is one press.
  if (key === "Enter" && focus.matches("button, a")) return event.repeat;
  if (key in STEPS) return part("dock").contains(focus) && moveFocus(focus, STEPS[key]);
  if (!isOn("keys")) return false;
  if (key === "T" && !part("composer").hidden) {
    showPane("chat");
    part("draft").focus();
    return true;
  }
  const button = allIn(part("dock"), "[aria-keyshortcuts]").find((each) => each.getAttribute("aria-keyshortcuts") === key && isShown(each));
  if (!event.repeat) button?.click();
  return Boolean(button);
}

/**
 * Where a layout has no Latin letter, or needs Shift for a digit, the key's place stands for it.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code = "" }) {
  if (key.length !== 1) return key;
  return /[a-z0-9]/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}

/**
 * @param {HTMLElement} focus
 * @param {number} step
 */
function moveFocus(focus, step) {
  const buttons = allIn(part("dock"), "button, a").filter(isShown);
  buttons[(Math.max(buttons.indexOf(focus), -step) + step + buttons.length) % buttons.length]?.focus();
  return buttons.length > 0;
}
