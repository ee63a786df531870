// The websocket to the relay. It comes back by itself until it is closed on purpose.

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
// A browser hides pings from its pages, so only silence shows that a line is dead.
const LONGEST_SILENCE_MS = 35000;

export class Connection {
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #state = "connecting";
  #onMessage;
  #onState;

  /** `onState` is told "live", "lost" or "closed". */
  constructor(onMessage, onState) {
    this.#onMessage = onMessage;
    this.#onState = onState;
    addEventListener("offline", () => this.#state === "live" && this.#lose());
    addEventListener("online", () => this.#state === "lost" && this.open());
  }

  open() {
    this.#hangUp();
    const scheme = location.protocol === "https:" ? "wss:" : "ws:";
    this.#socket = new WebSocket(`${scheme}//${location.host}${location.pathname}/watch`);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = (event) => this.#onMessage(JSON.parse(event.data));
    this.#timer = setTimeout(() => this.#lose(), LONGEST_SILENCE_MS);
  }

  /** The room has been heard from. If it `hasMoreToSay`, a long silence means a dead line. */
  confirm(hasMoreToSay) {
    this.#retryMs = FIRST_RETRY_MS;
    this.#enter("live");
    clearTimeout(this.#timer);
    if (hasMoreToSay) this.#timer = setTimeout(() => this.#lose(), LONGEST_SILENCE_MS);
  }

  /** Returns whether the message could be sent. */
  send(message) {
    if (this.#state === "live") this.#socket.send(JSON.stringify(message));
    return this.#state === "live";
  }

  close() {
    this.#hangUp();
    this.#enter("closed");
  }

  #lose() {
    this.#hangUp();
    this.#enter("lost");
    // Spread out, so that a restarted relay does not meet all its spectators at once.
    this.#timer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #enter(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#onState(state);
  }
}
