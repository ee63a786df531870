// @ts-check
// Lets a tap count only for the decision that was on screen when the finger set out for it.

const QUIET_MS = 500;

export class TapGuard {
  #occasion = "";
  /** @type {number | null} */
  #movedAt = null;
  #quietUntil = 0;
  #timer = 0;
  /** @type {string | null | undefined} What a finger came down on: null for nothing open, undefined for no finger. */
  #touched;
  #onOpen;

  /** @param {() => void} onOpen Called when a quiet spell ends. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    addEventListener("pointerdown", () => this.#touched = this.isQuiet ? null : this.#occasion, true);
    for (const event of ["click", "pointercancel"]) addEventListener(event, () => this.#touched = undefined);
  }

  /** While it is, a tap is more likely meant for the last decision, so the controls are off. */
  get isQuiet() {
    return this.#timer !== 0;
  }

  /** @param {string} occasion Names the decision now on screen; empty if there is none. */
  offer(occasion) {
    if (occasion === this.#occasion) return;
    // After a move the danger is a double tap. With none made, it is a late one.
    if (this.#occasion) this.#quietUntil = (this.#movedAt ?? performance.now()) + QUIET_MS;
    this.#occasion = occasion;
    this.#movedAt = null;
    const wait = this.#quietUntil - performance.now();
    clearTimeout(this.#timer);
    this.#timer = wait <= 0 ? 0 : setTimeout(() => {
      this.#timer = 0;
      this.#onOpen();
    }, wait);
  }

  /** @param {boolean} isFinal Whether the press just made ends the player's part in this decision. */
  notePress(isFinal) {
    this.#movedAt = isFinal ? performance.now() : null;
  }

  /**
   * @param {HTMLElement} button
   * @param {() => void} onPress
   */
  listen(button, onPress) {
    button.addEventListener("click", (event) => {
      const isAstray = event.detail > 0 && this.#touched !== undefined && this.#touched !== this.#occasion;
      if (!this.isQuiet && !isAstray) onPress();
    });
  }
}
