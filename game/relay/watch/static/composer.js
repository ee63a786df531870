// @ts-check
// The field in which a player writes. A message that does not get through comes back to it.

import { field, part } from "./elements.js";
import { NO_LINE, refuse } from "./notices.js";
import { facts } from "./place.js";

/** @import { Visit } from "./visit.js" */

export class Composer {
  #draft = field("draft");
  /** @type {{text: string, number: number} | null} */
  #unanswered = null;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#draft.maxLength = facts.max_chat;
    part("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#draft.value.trim();
      if (!text) return;
      const number = visit.give({ type: "Say", text });
      if (!number) return refuse(NO_LINE);
      this.#unanswered = { text, number };
      this.#draft.value = "";
    });
  }

  /** @param {number} heard */
  settle(heard) {
    if (this.#unanswered && heard >= this.#unanswered.number) this.#unanswered = null;
  }

  takeBack() {
    if (this.#unanswered) this.#draft.value ||= this.#unanswered.text;
    this.#unanswered = null;
  }
}
