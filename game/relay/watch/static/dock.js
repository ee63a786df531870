// @ts-check
// The strip under the thumb: what is happening, and whatever this viewer can do about it.

import { callOn } from "./alerts.js";
import { Controls } from "./controls.js";
import { setText } from "./dom.js";
import { giveKey, makeButton, part, setDisabled, showIf } from "./elements.js";
import { Lobby } from "./lobby.js";
import { noteRoom } from "./memory.js";
import { NO_LINE, refuse } from "./notices.js";
import { TapGuard } from "./taps.js";
import { Tray } from "./tray.js";

/** @import { Ending } from "./ending.js" */
/** @import { Badge, Control, Own, Picture, Rejected } from "./frames.js" */
/** @import { Visit } from "./visit.js" */

/** @type {Record<string, string>} */
const ACTION_KEYS = { hit: "H", stand: "S", double: "D", split: "P" };

/**
 * Whether a reason for having no seat stays true. If not, the picture's own words keep up to date.
 * @param {Rejected} rejected
 */
export const isLasting = ({ cause }) => ["removed", "banned", "left", "replaced"].includes(cause);

export class Dock {
  tray;
  /** @type {Rejected | null} Why this viewer last lost a seat, or was refused one. */
  unseating = null;
  /** @type {Own | null} */
  #own = null;
  #visit;
  #guard;
  #controls;
  #lobby;

  /**
   * @param {Visit} visit
   * @param {Ending} ending
   * @param {() => void} repaint
   */
  constructor(visit, ending, repaint) {
    this.#visit = visit;
    this.#guard = new TapGuard(repaint);
    this.#controls = new Controls(visit, this.#guard, repaint);
    this.#lobby = new Lobby(this.#controls);
    this.tray = new Tray(visit, this.#guard, repaint);

    this.#guard.listen(part("take-seat"), () => {
      if (visit.wantsSeat) return;
      this.#guard.notePress(true);
      this.unseating = null;
      visit.enter(true);
    });
    this.#controls.wire(part("skip"), { isFinal: true });
    this.#controls.wire(part("rematch"), { isFinal: true, onGiven: () => ending.dismiss() });
    giveKey(part("rematch"), "R");
    for (const id of ["rejoin", "leave"]) {
      this.#guard.listen(part(id), () => {
        if (id === "leave" && !this.#leave()) return refuse(NO_LINE);
        this.#guard.notePress(true);
        ending.dismiss();
        repaint();
      });
    }
  }

  /**
   * @param {Picture | null} picture The room as it is now.
   * @param {Own | null} own
   * @param {boolean} isHeld Whether an earlier game's results are on screen.
   */
  show(picture, own, isHeld) {
    this.#own = own;
    const screen = document.body.dataset.screen;
    const isAsked = Boolean(own?.question) || isHeld;
    const playing = screen === "table" && !isAsked ? own : null;
    const isAtDoor = !this.#visit.isSeated && !isHeld;
    if (own) this.#controls.settle(own.heard);
    if (playing) this.#guard.offer(callOn(playing, picture?.game ?? 0));
    else if (isAtDoor) this.#guard.offer("door");
    else if (own || isHeld) this.#guard.offer(`${screen} ${isAsked}`);

    this.tray.show(playing);
    this.#showActions(playing);
    this.#showControl(part("skip"), playing?.skip);
    this.#showDoor(isAtDoor);
    if (picture) this.#lobby.show(picture, screen === "waiting" ? own : null);

    const rematch = screen === "results" || isAsked ? own?.rematch : undefined;
    this.#showControl(part("rematch"), rematch);
    showIf(part("rejoin"), isHeld && !rematch);
    showIf(part("leave"), own && (isAsked || screen === "results"));
    for (const id of ["rejoin", "leave"]) setDisabled(part(id), this.#guard.isQuiet);
    setText(part("dock-note"), own?.question || this.#note(picture, isHeld));
    part("dock").classList.toggle("asking", isAsked);
    part("dock").classList.toggle("calling", playing?.prompt !== undefined);

    const { text, tone = "plain" } = this.#detail(playing) ?? { text: picture?.detail ?? "" };
    setText(part("status"), playing?.headline ?? picture?.status ?? "");
    setText(part("detail"), text);
    part("detail").className = `detail ${tone}`;
    showIf(part("purse"), playing?.balance);
    setText(part("balance"), playing?.balance ?? "");
  }

  /**
   * The last result stays until the next bet is begun, since a round ends too soon to read it.
   * @param {Own | null} own
   * @returns {Badge | null}
   */
  #detail(own) {
    const { bet, objection } = this.tray;
    if (objection) return { text: objection, tone: "loss" };
    if (bet?.isReady) return { text: bet.terms.reasons.ready };
    if (own?.result && !bet?.pile.length) return own.result.words;
    return own && { text: own.detail };
  }

  /** @param {Own | null} own */
  #showActions(own) {
    const actions = own?.betting || own?.skip ? [] : own?.actions ?? [];
    showIf(part("actions"), actions.length);
    if (actions.length) this.#controls.fill(part("actions"), actions, makeAction, { isFinal: true });
  }

  /**
   * @param {HTMLElement} button
   * @param {Control | undefined} control
   */
  #showControl(button, control) {
    showIf(button, control);
    if (control) this.#controls.show(button, control);
  }

  /** @param {boolean} isAtDoor */
  #showDoor(isAtDoor) {
    const button = part("take-seat");
    showIf(button, isAtDoor);
    setText(button, this.unseating?.cause === "replaced" ? "Play here" : "Take a seat");
    setDisabled(button, this.#guard.isQuiet || this.#visit.wantsSeat);
    button.classList.toggle("sent", this.#visit.wantsSeat);
    button.classList.toggle("primary", document.body.dataset.screen === "waiting" || this.unseating?.cause === "replaced");
  }

  /**
   * @param {Picture | null} picture
   * @param {boolean} isHeld
   */
  #note(picture, isHeld) {
    if (this.#visit.isSeated) return isHeld ? "The room has gone on to a rematch, and you have a seat in it." : "";
    if (this.unseating && isLasting(this.unseating)) return this.unseating.reason;
    return isHeld || document.body.dataset.screen === "waiting" ? picture?.seating ?? "" : "";
  }

  /** Returns whether it could be done. A seat can be given up only before the start; later it is left empty. */
  #leave() {
    const command = this.#own?.seating?.leave.command;
    if (command) return this.#visit.give(command) > 0;
    noteRoom({ hasSeat: false, game: undefined });
    this.#visit.enter(false);
    return true;
  }
}

/** @param {Control} control */
function makeAction({ key = "", label }) {
  const button = makeButton("button", label);
  if (key in ACTION_KEYS) giveKey(button, ACTION_KEYS[key]);
  return button;
}
