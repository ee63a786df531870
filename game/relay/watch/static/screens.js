// @ts-check
// Paints the room from the latest picture and the player's own frame.

import { Alerts } from "./alerts.js";
import { beginCeremony, dropCeremony } from "./ceremony.js";
import { showClock, stopClock } from "./clock.js";
import { closeDialog } from "./dialogs.js";
import { Dock } from "./dock.js";
import { setText } from "./dom.js";
import { part } from "./elements.js";
import { showInvitation } from "./invitation.js";
import { showOwnSeat } from "./own-seat.js";
import { showPane, showRole } from "./panes.js";
import { showPayouts } from "./payouts.js";
import { showResults } from "./results.js";
import { play } from "./sound.js";
import { showStandings } from "./standings.js";
import { layCards, showTable } from "./table.js";
import { showCompany } from "./waiting.js";

/** @import { Chat } from "./chat.js" */
/** @import { Ending } from "./ending.js" */
/** @import { Hand, Own, Picture } from "./frames.js" */
/** @import { Visit } from "./visit.js" */

export class Screens {
  dock;
  /** @type {Picture | null} */
  #picture = null;
  /** @type {Picture | null} Whose cards are on the table. It is newer than #picture until they land. */
  #laid = null;
  /** @type {Own | null} */
  #own = null;
  #arrived = 0;
  #alerts = new Alerts();
  #visit;
  #ending;
  #chat;

  /**
   * @param {Visit} visit
   * @param {Ending} ending
   * @param {Chat} chat
   */
  constructor(visit, ending, chat) {
    this.#visit = visit;
    this.#ending = ending;
    this.#chat = chat;
    this.dock = new Dock(visit, ending, () => this.paint());
  }

  get hasPicture() {
    return this.#picture !== null;
  }

  /** @param {Picture} picture */
  layCards(picture) {
    this.#laid = picture;
    layCards(picture);
  }

  /**
   * @param {Picture} picture Its cards have landed.
   * @param {number} arrived When it came, by `performance.now()`.
   * @param {Own} [own] The frame that came with it, if any has yet.
   * @param {boolean} [isLive] Whether it follows on from the table that is on screen.
   */
  showPicture(picture, arrived, own, isLive) {
    const before = this.#picture?.seats ?? [];
    this.#picture = picture;
    this.#arrived = arrived;
    this.#own = own ?? this.#own;
    this.paint();
    if (isLive && picture.results) beginCeremony();
    else if (isLive && document.body.dataset.screen === "table") showPayouts(before, picture.seats);
    this.#chat.show(picture);
    for (const cue of new Set(picture.sounds)) play(cue);
  }

  /** @param {Own} own */
  showOwn(own) {
    this.#own = own;
    this.paint();
  }

  /**
   * The last round of a game, as it lies before the results replace it.
   * @param {Picture} picture
   */
  showLastLook(picture) {
    showTable(seenBy(picture, this.#own?.member));
    showPayouts(this.#picture?.seats ?? [], picture.seats);
  }

  /** The room is gone, and a message takes its place. */
  clear() {
    this.#picture = null;
    this.paint();
  }

  paint() {
    const { isSeated, state } = this.#visit;
    if (!isSeated) this.#own = null;
    const own = this.#own;
    const note = this.#picture?.seats.find(({ member }) => member === own?.member)?.note;
    showRole(isSeated, Boolean(this.#picture?.table && note && !own?.betting));
    this.#chat.seat(own?.member, isSeated);
    if (!this.#picture) {
      this.#alerts.stop();
      return this.dock.show(null, null, false);
    }

    const picture = seenBy(this.#picture, own?.member);
    const held = this.#ending.heldOver(picture);
    const screen = held || picture.results ? "results" : picture.table ? "table" : "waiting";
    this.#turnTo(screen);
    if (held) showResults(seenBy(held.picture, held.member), held.words);
    else if (picture.results) showResults(picture, own);
    else if (!picture.table) showCompany(picture, own);
    else if (this.#laid === this.#picture) showTable(withOwnTotal(picture, own));
    if (picture.table) showStandings(picture);
    showInvitation(this.#visit.greeting?.public_url, screen === "waiting" && picture.seats.some(({ you, host }) => you && host));
    this.dock.show(picture, own, Boolean(held));
    if (screen === "table") showOwnSeat(picture, this.dock.tray.bet);
    setText(part("terms"), picture.terms ?? "");

    if (state !== "live") {
      stopClock();
      return this.#alerts.stop();
    }
    showClock(screen === "table" ? picture.clock : null, this.#arrived);
    if (this.#alerts.show(picture, own, this.#arrived) && !own?.betting && screen === "table") this.#bringToTable();
  }

  /** @param {string} screen */
  #turnTo(screen) {
    if (document.body.dataset.screen === screen) return;
    const hadFocus = part("stage").contains(document.activeElement) || part("front").contains(document.activeElement);
    dropCeremony();
    part("air").replaceChildren();
    document.body.dataset.screen = screen;
    if (screen === "table" && this.#visit.isSeated) this.#bringToTable();
    if (hadFocus) part("dock").focus({ preventScroll: true });
    scrollTo(0, 0);
    part("stage").scrollTop = 0;
  }

  /** Clears away whatever hides the player's hand, unless they are in the middle of a message. */
  #bringToTable() {
    closeDialog();
    if (document.activeElement !== part("draft")) showPane("table");
  }
}

/**
 * @param {Picture} picture
 * @param {number | undefined} member
 * @returns {Picture}
 */
function seenBy(picture, member) {
  const seats = picture.seats.map((seat) => (member !== undefined && seat.member === member ? { ...seat, you: true } : seat));
  return { ...picture, seats };
}

/**
 * @param {Picture} picture
 * @param {Own | null} own
 * @returns {Picture}
 */
function withOwnTotal(picture, own) {
  const text = own?.total;
  if (!text) return picture;
  /** @param {Hand} hand */
  const named = (hand) => (hand.total?.tone === "active" ? { ...hand, total: { ...hand.total, text } } : hand);
  return { ...picture, seats: picture.seats.map((seat) => (seat.you ? { ...seat, hands: seat.hands?.map(named) } : seat)) };
}
