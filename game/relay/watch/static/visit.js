// @ts-check
// Gets this browser into its room, as a spectator or in a seat, and keeps it there.

import { PROTOCOL_VERSION } from "./frames.js";
import { Line } from "./line.js";
import { keepToken, noteRoom, roomNotes, tokenFor } from "./memory.js";
import { place } from "./place.js";
import { recall } from "./storage.js";

/** @import { Command, Frame, Greeting, Rejected } from "./frames.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed The state is new.
 * @property {(frame: Frame) => void} heard
 * @property {(greeting: Greeting) => void} needsEmail
 * @property {(rejected: Rejected) => void} unseated The visit goes on, with no seat.
 * @property {(rejected: Rejected) => void} delayed The visit will try again by itself.
 * @property {(rejected: Rejected) => void} ended
 */

const FIRST_AVATAR = "newsboy";
const NO_SEAT = ["full", "started", "removed", "banned", "left", "replaced", "sign_in_needed"];
const PASSING = ["limit", "try_later"];
const PLAYER_RETRY_MS = 1000;
const SPECTATOR_RETRY_MS = 4000;

/** @returns {Command} */
export const hello = () => ({
  type: "Hello",
  version: PROTOCOL_VERSION,
  features: ["pictures", "rematch"],
  opening: place.opening || undefined,
});

export class Visit {
  /** @type {"connecting" | "live" | "lost" | "closed"} */
  state = "closed";
  /** Stays true while a lost line is coming back. */
  isSeated = false;
  wantsSeat = false;
  /** @type {Greeting | null} */
  greeting = null;
  #given = 0;
  #givenBeforeThisLine = 0;
  #listener;
  #line = new Line({
    opened: () => this.#line.send(hello()),
    heard: (frame) => this.#hear(frame),
    lost: () => this.#become("lost"),
  });

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {boolean} wantsSeat */
  enter(wantsSeat) {
    this.#want(wantsSeat);
    this.#line.dial();
    this.#become("connecting");
  }

  /**
   * Returns the command's number, which `Own.heard` will reach; or 0 if there is no line.
   * @param {Command} command
   */
  give(command) {
    return this.send(command) ? ++this.#given : 0;
  }

  /**
   * For what `Own.heard` does not count. Returns whether it could be sent.
   * @param {Command} message
   */
  send(message) {
    if (this.state === "live") this.#line.send(message);
    return this.state === "live";
  }

  close() {
    this.#line.close();
    this.#want(false);
    this.#become("closed");
  }

  /** @param {boolean} wantsSeat */
  #want(wantsSeat) {
    this.wantsSeat = this.#line.isUrgent = wantsSeat;
    this.isSeated &&= wantsSeat;
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "Rejected") return this.#reject(frame);
    if (frame.type === "Greeting") this.greeting = frame;
    if (this.state !== "live" && this.greeting) {
      if (frame.type === "SignedIn") keepToken(this.greeting.relay, frame.token);
      // At the door, all that can be refused is a token that the relay does not know.
      if (frame.type === "Refusal") keepToken(this.greeting.relay, "");
      if (["Greeting", "SignedIn", "Refusal"].includes(frame.type)) return this.#askIn(this.greeting);
      if (frame.type === "Talk" || frame.type === "Picture") this.#arrive();
    }
    // Counted across lines, so that whatever an earlier line lost is no longer waited for.
    if (frame.type === "Own") frame.heard += this.#givenBeforeThisLine;
    this.#listener.heard(frame);
  }

  /** @param {Greeting} greeting */
  #askIn(greeting) {
    const token = tokenFor(greeting.relay);
    if (!this.wantsSeat) {
      this.#line.send({ type: "Watch" });
    } else if (token) {
      this.#line.send({ type: "Join", token, avatar: recall("avatar", FIRST_AVATAR), game: roomNotes().game });
    } else if (greeting.sign_in === "device") {
      this.#line.send({ type: "SignIn", name: recall("name", "") || undefined });
    } else {
      this.#want(false);
      if (place.opening) this.close();
      else this.#line.send({ type: "Watch" });
      this.#listener.needsEmail(greeting);
    }
  }

  #arrive() {
    this.isSeated = this.wantsSeat;
    this.#givenBeforeThisLine = this.#given;
    if (this.isSeated) noteRoom({ hasSeat: true });
    this.#line.settle();
    this.#become("live");
  }

  /** @param {Rejected} rejected */
  #reject(rejected) {
    const { cause } = rejected;
    const mayPass = PASSING.includes(cause);
    if (place.opening || !(mayPass || NO_SEAT.includes(cause))) {
      this.close();
      this.#listener.ended(rejected);
    } else if (mayPass && (!this.wantsSeat || roomNotes().hasSeat)) {
      this.#line.dialLater((this.wantsSeat ? PLAYER_RETRY_MS : SPECTATOR_RETRY_MS) * (1 + Math.random()));
      this.#become("lost");
      this.#listener.delayed(rejected);
    } else {
      if (cause !== "replaced") noteRoom({ hasSeat: false, game: undefined });
      this.enter(false);
      this.#listener.unseated(rejected);
    }
  }

  /** @param {Visit["state"]} state */
  #become(state) {
    this.state = state;
    this.#listener.changed();
  }
}
