// Shows each picture in two steps: the cards first, and all that they mean once they have landed.

import { showClock } from "./clock.js";
import { byId, setText } from "./dom.js";
import { showSeating } from "./invitation.js";
import { dealCards } from "./motion.js";
import { showResults } from "./results.js";
import { showStandings } from "./standings.js";
import { layCards, showTable } from "./table.js";
import { showCompany } from "./waiting.js";

// Time to read the last round before the results replace it.
const LAST_LOOK_MS = 1800;

const screenFor = (picture) => (picture.results ? "results" : picture.table ? "table" : "waiting");

export class Director {
  #chat;
  #next = null;
  #isBusy = false;
  #isFollowing = false;

  constructor(chat) {
    this.#chat = chat;
  }

  /** Each picture is whole, so a page that falls behind skips to the latest. */
  async show(picture) {
    this.#next = { picture, arrived: performance.now() };
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#next) await this.#play(this.#next);
    } finally {
      this.#isBusy = false;
    }
  }

  /** Forgets what is on its way. The next picture appears at once, with nothing dealt. */
  interrupt() {
    this.#next = null;
    this.#isFollowing = false;
  }

  async #play({ picture, arrived }) {
    this.#next = null;
    const isLive = this.#isFollowing && document.body.dataset.screen === "table";
    this.#isFollowing = true;
    if (isLive && picture.table) await dealCards(() => layCards(picture), picture.beat);
    else layCards(picture);
    if (isLive && picture.results) {
      showTable(picture);
      await new Promise((done) => setTimeout(done, LAST_LOOK_MS));
    }
    if (this.#isFollowing) this.#tell(picture, arrived);
  }

  #tell(picture, arrived) {
    document.body.dataset.screen = screenFor(picture);
    setText(byId("status"), picture.status);
    setText(byId("detail"), picture.detail);
    showSeating(picture.seating);
    showClock(picture.clock, arrived);
    if (picture.table) {
      showTable(picture);
      showStandings(picture);
    } else {
      showCompany(picture);
    }
    if (picture.results) showResults(picture);
    this.#chat.show(picture);
  }
}
