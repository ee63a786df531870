// Shows each picture in two steps: the cards first, and all that they mean once they have landed.

import { dealCards } from "./motion.js";

// Time to read the last round before the results replace it, as in the game's window.
const LAST_LOOK_MS = 2000;

export class Director {
  #screens;
  #next = null;
  #latest = null;
  #isBusy = false;
  #isFollowing = false;

  constructor(screens) {
    this.#screens = screens;
  }

  /** Each picture is whole, so a page that falls behind skips to the latest. */
  async show(picture) {
    const skipped = this.#next;
    if (skipped) picture.chat.unshift(...skipped.picture.chat);
    this.#next = this.#latest = { picture, arrived: performance.now(), own: skipped?.own };
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#next) await this.#play(this.#next);
    } finally {
      this.#isBusy = false;
    }
  }

  /** A player's own frame holds results, so it waits for the cards of the picture before it. */
  follow(own) {
    if (this.#isBusy) this.#latest.own = own;
    else this.#screens.showOwn(own);
  }

  /** Forgets what is on its way. The next picture appears at once, with nothing dealt. */
  interrupt() {
    this.#next = null;
    this.#isFollowing = false;
  }

  async #play(step) {
    const { picture, arrived } = step;
    this.#next = null;
    const isLive = this.#isFollowing && document.body.dataset.screen === "table";
    this.#isFollowing = true;
    if (isLive && picture.table) await dealCards(() => this.#screens.layCards(picture), picture.beat, picture.suspense);
    else this.#screens.layCards(picture);
    if (isLive && picture.results) {
      this.#screens.showLastLook(picture);
      await new Promise((done) => setTimeout(done, LAST_LOOK_MS));
    }
    if (this.#isFollowing) this.#screens.showPicture(picture, arrived, step.own, isLive);
  }
}
