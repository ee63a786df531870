// @ts-check
// The player's bet as their taps have left it, which may be ahead of what the relay has heard.

/** @import { BetRange, Betting } from "./frames.js" */
/** @import { Visit } from "./visit.js" */

const HALVES_IN_A_CHIP = 2;

/** @param {number[]} chips */
export const worth = (chips) => chips.reduce((sum, chip) => sum + chip, 0);

export class Bet {
  /** @type {number[]} In the order placed, so that Undo takes back the last. */
  pile;
  isReady = false;
  terms;
  #lastCommand = 0;
  #visit;

  /**
   * @param {Visit} visit
   * @param {Betting} terms
   */
  constructor(visit, terms) {
    this.#visit = visit;
    this.terms = terms;
    this.pile = terms.pile;
  }

  /**
   * Once the relay has heard every tap, its word stands.
   * @param {Betting} terms
   * @param {number} heard
   */
  follow(terms, heard) {
    this.terms = terms;
    if (heard < this.#lastCommand) return;
    if (terms.bet !== worth(this.pile)) this.pile = terms.pile;
    this.isReady = Boolean(terms.is_ready);
  }

  /**
   * @param {number[]} pile
   * @returns {BetRange}
   */
  rangeOf(pile) {
    return this.terms.ranges.filter(({ start }) => start <= worth(pile)).pop() ?? { start: 0 };
  }

  /** @param {number[]} pile */
  offer(pile) {
    const chips = { halves: worth(pile) * HALVES_IN_A_CHIP };
    this.#lastCommand = this.#visit.give({ type: "Offer", round: this.terms.round, chips });
    this.isReady &&= worth(pile) === worth(this.pile);
    this.pile = pile;
  }

  confirm() {
    this.#lastCommand = this.#visit.give({ type: "Ready", round: this.terms.round });
    this.isReady = true;
  }
}
