// @ts-check
// Passing words: a notice that everyone sees, and sentences for a screen reader alone.

import { make, setText } from "./dom.js";
import { part } from "./elements.js";
import { play } from "./sound.js";

export const NO_LINE = "There is no connection just now.";
const NOTICE_MS = 5000;
const SENTENCES_KEPT = 4;
let timer = 0;

/** @param {string} text Empty to take the notice down. */
export function notify(text) {
  clearTimeout(timer);
  setText(part("notice"), text);
  if (text) timer = setTimeout(() => notify(""), NOTICE_MS);
}

/** @param {string} reason */
export function refuse(reason) {
  notify(reason);
  play("refused");
}

/** @param {string} sentence */
export function announce(sentence) {
  const log = part("announcer");
  if (sentence) log.append(make("p", "", sentence));
  if (log.children.length > SENTENCES_KEPT) log.firstElementChild?.remove();
}
