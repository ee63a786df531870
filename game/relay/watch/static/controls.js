// @ts-check
// Buttons for the relay's controls, each of which carries its command or the reason why it is off.

import { askFirst } from "./dialogs.js";
import { setDisabled } from "./elements.js";
import { NO_LINE, notify, refuse } from "./notices.js";
import { play } from "./sound.js";

/** @import { Command, Control } from "./frames.js" */
/** @import { TapGuard } from "./taps.js" */
/** @import { Visit } from "./visit.js" */

const DOUBLE_TAP_MS = 400;

export class Controls {
  /** @type {WeakMap<HTMLElement, {control: Control, isHeld: boolean}>} */
  #shown = new WeakMap();
  /** @type {Map<HTMLElement, number>} The number of each command that is still on its way. */
  #unanswered = new Map();
  #visit;
  #guard;
  #onGiven;

  /**
   * @param {Visit} visit
   * @param {TapGuard} guard
   * @param {() => void} onGiven
   */
  constructor(visit, guard, onGiven) {
    this.#visit = visit;
    this.#guard = guard;
    this.#onGiven = onGiven;
  }

  /** @param {number} heard */
  settle(heard) {
    for (const [button, number] of this.#unanswered) {
      if (number > heard) continue;
      this.#unanswered.delete(button);
      button.classList.remove("sent");
    }
  }

  /** @param {HTMLElement} button */
  isUnanswered(button) {
    return this.#unanswered.has(button);
  }

  /**
   * @param {HTMLElement} button
   * @param {{isFinal?: boolean, onGiven?: () => void}} [how] A final press ends the decision on screen.
   */
  wire(button, { isFinal = false, onGiven } = {}) {
    let pressedAt = -Infinity;
    /** @param {Command} command */
    const give = (command) => {
      const number = this.#visit.give(command);
      if (!number) return refuse(NO_LINE);
      pressedAt = performance.now();
      this.#unanswered.set(button, number);
      this.#guard.notePress(isFinal);
      button.classList.add("sent");
      notify("");
      play("click");
      onGiven?.();
      this.#onGiven();
    };
    this.#guard.listen(button, () => {
      const shown = this.#shown.get(button);
      if (!shown || shown.isHeld || this.isUnanswered(button) || performance.now() - pressedAt < DOUBLE_TAP_MS) return;
      const { label, command, why_not, warning } = shown.control;
      if (why_not) refuse(why_not);
      else if (command && warning) askFirst(label, warning, () => give(command));
      else if (command) give(command);
    });
  }

  /**
   * @param {HTMLElement} button
   * @param {Control} control
   * @param {boolean} isHeld Whether it must wait for the answer to another button.
   */
  show(button, control, isHeld = false) {
    this.#shown.set(button, { control, isHeld });
    setDisabled(button, control.why_not || isHeld || this.#guard.isQuiet || this.#visit.state !== "live");
    button.title = control.why_not ?? control.detail ?? "";
  }

  /**
   * Keeps one button for each control. A button lasts as long as its key, and so keeps the focus.
   * @param {HTMLElement} group
   * @param {Control[]} controls
   * @param {(control: Control) => HTMLElement} build
   * @param {{isFinal?: boolean}} [how] Once a final press is made, the others wait for its answer.
   */
  fill(group, controls, build, { isFinal = false } = {}) {
    const before = /** @type {HTMLElement[]} */ ([...group.children]);
    const isHeld = isFinal && before.some((button) => this.isUnanswered(button));
    for (const button of before) if (!controls.some(({ key }) => key === button.dataset.key)) button.remove();
    return controls.map((control, place) => {
      let button = before.find(({ dataset }) => dataset.key === control.key);
      if (!button) {
        button = group.insertBefore(build(control), group.children[place] ?? null);
        button.dataset.key = control.key;
        this.wire(button, { isFinal });
      }
      this.show(button, control, isHeld);
      return button;
    });
  }
}
