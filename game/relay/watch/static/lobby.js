// @ts-check
// What a seated player can do in the waiting room: their name and face, and the host's choices.

import { icon, make, portrait, setText } from "./dom.js";
import { allIn, makeButton, part, showIf } from "./elements.js";
import { keep } from "./storage.js";

/** @import { Controls } from "./controls.js" */
/** @import { Control, Own, Picture } from "./frames.js" */

export class Lobby {
  #controls;
  /** @type {Map<string | undefined, Control>} */
  #rivals = new Map();

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    controls.wire(part("start"), { isFinal: true });
    controls.wire(part("give-up-seat"), { isFinal: true });
    controls.wire(part("draw-name"));
  }

  /**
   * @param {Picture} picture
   * @param {Own | null} own Null unless the player is in the waiting room.
   */
  show({ seats, terms }, own) {
    const seating = own?.seating;
    const me = seats.find(({ you }) => you);
    showIf(part("own-panel"), seating);
    showIf(part("host-panel"), seating && me?.host);
    showIf(part("format-panel"), seating?.lengths);
    showIf(part("start"), seating && me?.host && !own.question);
    this.#showRemovals(seats.map(({ member }) => seating?.removals?.find(({ key }) => key === `${member}`)), seats);
    if (!own || !seating || !me) return;

    keep("name", own.name);
    keep("avatar", me.portrait);
    setText(part("own-name"), own.name);
    this.#controls.show(part("start"), seating.start);
    this.#controls.show(part("draw-name"), seating.draw_name);
    this.#controls.show(part("give-up-seat"), seating.leave);
    this.#showChoice(part("avatars"), seating.avatars, makeAvatar);
    this.#showChoice(part("levels"), seating.levels ?? [], makeOption);
    // Each command names both the length and the clocks, so a second must wait for the first's answer.
    const isHeld = allIn(part("format-panel"), "button").some((button) => this.#controls.isUnanswered(button));
    this.#showChoice(part("lengths"), seating.lengths ?? [], makeOption, isHeld);
    this.#showChoice(part("clocks"), seating.clocks ?? [], makeOption, isHeld);
    setText(part("format-detail"), seating.lengths ? terms ?? "" : "");
    this.#showRivals(seating.bots ?? []);
    setText(part("level-detail"), seating.levels?.find(({ is_chosen }) => is_chosen)?.detail ?? "");
  }

  /**
   * One who has sat down keeps a place in the list, so that a double tap cannot seat the next.
   * @param {Control[]} unseated
   */
  #showRivals(unseated) {
    for (const [key, rival] of this.#rivals) this.#rivals.set(key, { ...rival, why_not: `${rival.label} has a seat.` });
    for (const rival of unseated) this.#rivals.set(rival.key, rival);
    this.#controls.fill(part("bots"), [...this.#rivals.values()], makeRival);
  }

  /**
   * @param {HTMLElement} group
   * @param {Control[]} choices
   * @param {(control: Control) => HTMLElement} build
   * @param {boolean} [isHeld]
   */
  #showChoice(group, choices, build, isHeld = false) {
    const buttons = this.#controls.fill(group, choices, build);
    const tapped = buttons.find((button) => this.#controls.isUnanswered(button));
    buttons.forEach((button, place) => {
      if (isHeld) this.#controls.show(button, choices[place], true);
      button.setAttribute("aria-pressed", `${tapped ? button === tapped : Boolean(choices[place].is_chosen)}`);
    });
  }

  /**
   * A button belongs to a place and not a member, so a double tap cannot remove the next to fill it.
   * @param {(Control | undefined)[]} removals
   * @param {Picture["seats"]} seats
   */
  #showRemovals(removals, seats) {
    allIn(part("company"), ".guest").forEach((guest, place) => {
      const removal = removals[place];
      let [button] = allIn(guest, ".remove");
      if (!button && removal) this.#controls.wire(button = guest.appendChild(makeButton("remove", icon("cross"))));
      if (button) showIf(button, removal);
      if (!removal) return;
      button.setAttribute("aria-label", `Remove ${seats[place].name}`);
      this.#controls.show(button, removal);
    });
  }
}

/** @param {Control} control */
const makeOption = ({ label }) => makeButton("button", label);

/** @param {Control} control */
function makeAvatar({ key, label }) {
  const button = makeButton("avatar", portrait(key));
  button.setAttribute("aria-label", label);
  return button;
}

/** @param {Control} control */
const makeRival = ({ key, label, detail }) =>
  makeButton("rival", portrait(key), make("b", "", label), make("span", "remark", detail), icon("plus"));
