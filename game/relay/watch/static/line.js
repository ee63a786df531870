// @ts-check
// The websocket to the relay. It finds out when it has died, and comes back until it is closed.

import { roomAddress, socketAddress } from "./place.js";

/** @import { Command, Frame } from "./frames.js" */

/**
 * @typedef {object} Haste All in milliseconds.
 * @property {number} quiet The silence before a ping. A browser hides the websocket's own pings.
 * @property {number} answer The least wait for the pong.
 * @property {number} knock Between attempts to find the relay again.
 */

/** @type {Haste} A player's clock may be running. */
const URGENT = { quiet: 900, answer: 1000, knock: 900 };
/** @type {Haste} */
const CALM = { quiet: 5000, answer: 5000, knock: 3000 };
const ANSWER_ON_WAKING_MS = 600;
const ROUND_TRIPS_TO_WAIT = 3;
const FIRST_DIAL_MS = 3000;
const LONGEST_DIAL_MS = 20000;
const DOOR_MS = 5000;
const KNOCK_LIFE_MS = 5000;
const LAST_CHANCE_MS = 50;
const SERVER_ERROR = 500;

export class Line {
  /** Whether a seat depends on this line. */
  isUrgent = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {"closed" | "searching" | "dialling" | "open" | "settled"} */
  #state = "closed";
  #timer = 0;
  #askedAt = 0;
  #settledAt = 0;
  #roundTrip = 0;
  #dialMs = FIRST_DIAL_MS;
  #listener;

  /** @param {{opened(): void, heard(frame: Frame): void, lost(): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("offline", () => this.#state === "settled" && this.#lose());
  }

  dial() {
    this.#connect("dialling");
    this.#after(this.#dialMs, () => {
      this.#dialMs = Math.min(2 * this.#dialMs, LONGEST_DIAL_MS);
      this.#lose();
    });
  }

  /** @param {number} wait */
  dialLater(wait) {
    this.close();
    this.#state = "searching";
    this.#after(wait, () => this.#search());
  }

  /** The room has let this line in, so from now on it answers pings. */
  settle() {
    this.#state = "settled";
    this.#settledAt = performance.now();
    this.#listen();
  }

  /** @param {Command} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.#timer);
    this.#state = "closed";
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  get #haste() {
    return this.isUrgent && !document.hidden ? URGENT : CALM;
  }

  /** @param {"dialling" | "searching"} state */
  #connect(state) {
    this.close();
    this.#state = state;
    this.#socket = new WebSocket(socketAddress());
    this.#socket.onclose = () => this.#lose();
    this.#socket.onopen = () => {
      this.#state = "open";
      this.#askedAt = performance.now();
      this.#listen();
      this.#listener.opened();
    };
    this.#socket.onmessage = ({ data }) => {
      /** @type {Frame} */
      const frame = JSON.parse(data);
      if (frame.type === "Pong" || frame.type === "Greeting") this.#roundTrip = performance.now() - this.#askedAt;
      this.#listen();
      this.#listener.heard(frame);
    };
  }

  #listen() {
    if (this.#state === "settled") this.#after(this.#haste.quiet, () => this.#ping(this.#haste.answer));
    else this.#after(DOOR_MS, () => this.#lose());
  }

  /** @param {number} leastWait */
  #ping(leastWait) {
    this.#askedAt = performance.now();
    this.send({ type: "Ping" });
    const wait = Math.max(leastWait, Math.min(ROUND_TRIPS_TO_WAIT * this.#roundTrip, CALM.answer));
    // If it was this page that stalled, the answer is next in the queue.
    this.#after(wait, () => this.#after(LAST_CHANCE_MS, () => this.#lose()));
  }

  /** A locked phone's socket dies without a word. */
  #wake() {
    if (this.#state === "settled") this.#ping(ANSWER_ON_WAKING_MS);
    else if (this.#state === "searching" || this.#state === "dialling") this.#dialOnChance();
  }

  #lose() {
    const wasSteady = this.#state === "settled" && performance.now() - this.#settledAt > URGENT.quiet;
    if (wasSteady) this.#dialOnChance();
    // Spread out, so that a restarted relay does not meet everyone at once.
    else this.dialLater(this.#haste.knock * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }

  #dialOnChance() {
    this.#connect("searching");
    this.#after(this.#haste.knock, () => this.#search());
  }

  /**
   * Over HTTP, since browsers dial one websocket at a time, and ever more slowly as they fail.
   * At the room's own address: the relay's health may be failing for newcomers alone.
   */
  async #search() {
    this.#after(this.#haste.knock, () => this.#search());
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), KNOCK_LIFE_MS);
    const answer = await fetch(roomAddress(), { method: "HEAD", cache: "no-store", signal: giveUp.signal }).catch(() => null);
    if (answer && answer.status < SERVER_ERROR && this.#state === "searching") this.dial();
  }

  /**
   * @param {number} wait
   * @param {() => void} action It replaces whatever was waiting.
   */
  #after(wait, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, wait);
  }
}
