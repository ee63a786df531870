// @ts-check
// Makes the chat one tab stop. It is entered at the newest line, and the arrows reach the rest.

import { allIn } from "./elements.js";

export class RovingFocus {
  #log;

  /** @param {HTMLElement} log */
  constructor(log) {
    this.#log = log;
    log.addEventListener("keydown", (event) => {
      const next = this.#neighbour(/** @type {HTMLElement} */ (event.target), event.key);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    log.addEventListener("focusin", ({ target }) => this.#stopAt(/** @type {HTMLElement} */ (target)));
    log.addEventListener("focusout", () => this.#stopAt(this.#lines().pop()));
  }

  /** @param {() => void} change Adds, hides or removes lines. If the focused one goes, the next takes over. */
  through(change) {
    const before = this.#lines();
    const place = before.findIndex((line) => line.contains(document.activeElement));
    change();
    const after = this.#lines();
    if (place < 0) this.#stopAt(after.pop());
    else if (!after.includes(before[place])) {
      (before.slice(place).find((line) => after.includes(line)) ?? after.pop() ?? this.#log).focus({ preventScroll: true });
    }
  }

  #lines() {
    return allIn(this.#log, ".line:not([hidden])");
  }

  /** @param {HTMLElement | undefined} stop */
  #stopAt(stop) {
    for (const old of allIn(this.#log, '[tabindex="0"]')) old.tabIndex = -1;
    if (stop && stop !== this.#log) stop.tabIndex = 0;
  }

  /**
   * @param {HTMLElement} focus
   * @param {string} key
   */
  #neighbour(focus, key) {
    const lines = this.#lines();
    const row = lines.findIndex((line) => line.contains(focus));
    const across = row < 0 ? [] : [lines[row], ...allIn(lines[row], "button:not([hidden])")];
    const column = across.indexOf(focus);
    /** @type {Record<string, HTMLElement | undefined>} */
    const neighbours = {
      ArrowUp: lines[row - 1],
      ArrowDown: lines[row + 1],
      ArrowLeft: across[column - 1],
      ArrowRight: across[column + 1],
      Home: lines[0],
      End: lines[lines.length - 1],
    };
    return neighbours[key];
  }
}
