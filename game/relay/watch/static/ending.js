// @ts-check
// Keeps a player on their results, whatever the room does next, until they choose to go on.

import { noteRoom, roomNotes } from "./memory.js";

/** @import { Own, Picture } from "./frames.js" */

export class Ending {
  /** @type {{picture: Picture, member: number, words?: Own} | null} */
  #kept = null;
  #dismissedGame = 0;

  /**
   * Call it as each picture comes to a seated player, since not every picture is shown.
   * @param {Picture} picture
   * @param {Own} own
   */
  follow(picture, own) {
    if (!picture.table || picture.game <= this.#dismissedGame) return;
    if (picture.results) this.keep(picture, own.member, own.rematch && !own.question ? own : this.#kept?.words);
    const game = this.#kept?.picture.game ?? picture.game;
    if (roomNotes().game !== game) noteRoom({ game });
  }

  /**
   * @param {Picture} picture
   * @param {number} member
   * @param {Own} [words] The ending as it was put to this player.
   */
  keep(picture, member, words) {
    if (picture.game > this.#dismissedGame) this.#kept = { picture, member, words };
  }

  /**
   * The results to show in place of this picture, if the room has gone on without the player.
   * @param {Picture} picture
   */
  heldOver(picture) {
    return this.#kept && this.#kept.picture.game < picture.game ? this.#kept : null;
  }

  dismiss() {
    if (!this.#kept) return;
    this.#dismissedGame = this.#kept.picture.game;
    this.#kept = null;
    noteRoom({ game: undefined });
  }
}
