// @ts-check
// Makes the player's turn hard to miss: by the title, vibration, sound and speech.

import { announce } from "./notices.js";
import { play } from "./sound.js";

/** @import { Own, Picture } from "./frames.js" */

const NAME = "Soft Seventeen";
const TURN_BUZZ_MS = [140, 70, 140];
const BET_BUZZ_MS = [60];
const WARNING_SECONDS = 5;

export class Alerts {
  #call = "";
  #result = "";
  #spoken = "";
  #warning = 0;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #wakeLock = null;

  /**
   * Returns whether the player has just been called on to bet or act.
   * @param {Picture} picture
   * @param {Own | null} own
   * @param {number} arrived When the picture came, by `performance.now()`.
   */
  show(picture, own, arrived) {
    const call = callOn(own, picture.game);
    const isNewCall = Boolean(call) && call !== this.#call;
    const isAwaited = Boolean(call) && !own?.betting?.is_ready;
    this.#call = call;
    const words = own?.question ? "Rematch?" : isAwaited && `▶ ${own?.headline}`;
    document.title = words ? `${words} · ${NAME}` : NAME;
    if (isNewCall) this.#buzz(own?.betting ? BET_BUZZ_MS : TURN_BUZZ_MS);
    if (isNewCall && !own?.betting) play("your_turn");

    clearTimeout(this.#warning);
    const untilWarning = ((picture.clock?.left ?? 0) - WARNING_SECONDS) * 1000 - (performance.now() - arrived);
    if (isAwaited && untilWarning > 0) this.#warning = setTimeout(() => this.#warn(), untilWarning);

    const result = own?.result ? `${picture.game} ${own.result.round}` : this.#result;
    if (own?.result && !own.betting && result !== this.#result) play(own.result.sound);
    this.#result = result;

    this.#speak(sentenceFor(picture, own), isNewCall);
    this.#keepAwake(Boolean(own && picture.table && !picture.results));
    return isNewCall;
  }

  stop() {
    clearTimeout(this.#warning);
    document.title = NAME;
  }

  /**
   * @param {string} sentence
   * @param {boolean} mayRepeat
   */
  #speak(sentence, mayRepeat) {
    if (mayRepeat || sentence !== this.#spoken) announce(sentence);
    this.#spoken = sentence;
  }

  #warn() {
    play("warning");
    this.#buzz(BET_BUZZ_MS);
    announce(`${WARNING_SECONDS} seconds left.`);
  }

  /** @param {number[]} pattern */
  #buzz(pattern) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
  }

  /** @param {boolean} isPlaying */
  #keepAwake(isPlaying) {
    if (isPlaying && !document.hidden) {
      this.#wakeLock ??= navigator.wakeLock?.request("screen").then((lock) => {
        lock.onrelease = () => this.#wakeLock = null;
        return lock;
      }, () => null);
    } else {
      this.#wakeLock?.then((lock) => lock?.release());
      this.#wakeLock = null;
    }
  }
}

/**
 * Names what the player is being asked to decide, if anything. No name comes twice in a room.
 * @param {Own | null} own
 * @param {number} game
 */
export function callOn(own, game) {
  if (own?.betting) return `bet ${game} ${own.betting.round}`;
  return own?.prompt === undefined ? "" : `act ${game} ${own.prompt}`;
}

/**
 * A player hears only their own part of a round, or the speech would outlast their clock.
 * @param {Picture} picture
 * @param {Own | null} own
 */
function sentenceFor(picture, own) {
  if (!own) return picture.status;
  if (own.question) return own.question;
  return picture.table && !picture.results ? own.spoken ?? "" : `${own.headline}. ${own.detail}`;
}
