// @ts-check
// The chips and buttons with which a player bets. Each tap shows at once.

import { Bet, worth } from "./bet.js";
import { make, refill, setText } from "./dom.js";
import { allIn, giveKey, makeButton, part, setDisabled, showIf } from "./elements.js";
import { announce, NO_LINE, notify, refuse } from "./notices.js";
import { play } from "./sound.js";
import { tossChip } from "./toss.js";

/** @import { Own } from "./frames.js" */
/** @import { TapGuard } from "./taps.js" */
/** @import { Visit } from "./visit.js" */

/** @typedef {(bet: Bet) => {pile: number[], whyNot?: string}} Change */

/** @type {[id: string, key: string, cap: string, change: Change][]} */
const TOOLS = [
  ["take-back", "Backspace", "←", ({ pile, terms }) => ({ pile: pile.slice(0, -1), whyNot: pile.length ? "" : terms.reasons.undo })],
  ["clear", "C", "C", ({ pile, terms }) => ({ pile: [], whyNot: pile.length ? "" : terms.reasons.clear })],
  ["repeat", "R", "R", ({ terms }) => ({ pile: terms.repeat, whyNot: terms.repeat.length ? "" : terms.reasons.repeat })],
  ["most", "M", "M", ({ terms }) => ({ pile: terms.most })],
];

export class Tray {
  /** @type {Bet | null} */
  bet = null;
  /** @type {WeakMap<HTMLElement, Change>} */
  #changes = new WeakMap();
  #visit;
  #guard;
  #onChange;

  /**
   * @param {Visit} visit
   * @param {TapGuard} guard
   * @param {() => void} onChange
   */
  constructor(visit, guard, onChange) {
    this.#visit = visit;
    this.#guard = guard;
    this.#onChange = onChange;
    for (const [id, key, cap, change] of TOOLS) {
      giveKey(part(id), key, cap);
      this.#wire(part(id), change);
    }
    giveKey(part("ready"), "Enter");
    guard.listen(part("ready"), () => this.#confirm());
  }

  /** Why the bet as it stands cannot be confirmed, which the player should see without asking. */
  get objection() {
    return this.bet?.rangeOf(this.bet.pile).why_not_confirm ?? "";
  }

  /** @param {Own | null} own */
  show(own) {
    const terms = own?.betting;
    showIf(part("betting"), terms);
    if (!own || !terms) return void (this.bet = null);
    if (this.bet?.terms.round !== terms.round) this.bet = new Bet(this.#visit, terms);
    const { bet } = this;
    bet.follow(terms, own.heard);
    refill(part("chips"), terms.chips, () => terms.chips.map((value, place) => this.#makeChip(value, place)));

    const isOff = this.#guard.isQuiet || this.#visit.state !== "live";
    for (const button of allIn(part("betting"), "button")) {
      const change = this.#changes.get(button);
      if (change) setDisabled(button, isOff || whyNot(bet, change));
    }
    setText(part("ready-label"), bet.rangeOf(bet.pile).confirm ?? "");
    setDisabled(part("ready"), isOff || bet.isReady || this.objection);
    part("ready").classList.toggle("primary", bet.pile.length > 0);
    part("ready").classList.toggle("done", bet.isReady);
  }

  /**
   * @param {number} value
   * @param {number} place
   */
  #makeChip(value, place) {
    const chip = make("span", "chip");
    chip.dataset.value = value;
    const button = makeButton("chip-button", chip);
    button.setAttribute("aria-label", `Add ${value}`);
    giveKey(button, `${place + 1}`);
    this.#wire(button, ({ pile }) => ({ pile: [...pile, value] }), () => tossChip(chip));
    return button;
  }

  /**
   * @param {HTMLElement} button
   * @param {Change} change
   * @param {() => void} [onMade]
   */
  #wire(button, change, onMade) {
    this.#changes.set(button, change);
    this.#guard.listen(button, () => {
      const { bet } = this;
      if (!bet || !this.#allow(whyNot(bet, change))) return;
      bet.offer(change(bet).pile);
      this.#guard.notePress(false);
      this.#onChange();
      onMade?.();
      play(onMade ? "chip" : "chips");
      announce(`Bet ${worth(bet.pile)}. ${this.objection}`);
    });
  }

  #confirm() {
    const { bet } = this;
    if (!bet || bet.isReady || !this.#allow(this.objection)) return;
    bet.confirm();
    this.#guard.notePress(true);
    this.#onChange();
    play("click");
    announce(bet.terms.reasons.ready);
  }

  /** @param {string} objection */
  #allow(objection) {
    const reason = this.#visit.state === "live" ? objection : NO_LINE;
    if (reason) refuse(reason);
    else notify("");
    return !reason;
  }
}

/**
 * @param {Bet} bet
 * @param {Change} change
 */
function whyNot(bet, change) {
  const { pile, whyNot } = change(bet);
  return whyNot || bet.rangeOf(pile).why_not || "";
}
