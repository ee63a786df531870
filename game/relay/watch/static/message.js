// @ts-check
// The screen that stands in for a room which cannot be shown.

import { closeDialog } from "./dialogs.js";
import { setText } from "./dom.js";
import { part } from "./elements.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {{isFinal: boolean}} how Unless it is final, the page is still trying to get in.
 */
export function showMessage(title, text, { isFinal }) {
  if (isFinal) closeDialog();
  document.body.dataset.screen = "message";
  document.body.classList.toggle("may-sit", !isFinal);
  setText(part("message-title"), title);
  setText(part("message-text"), text);
  part("ways-out").hidden = !isFinal;
}
