// @ts-check
// Takes all that a visit hears to the part of the page that it concerns.

import { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { Director } from "./director.js";
import { isLasting } from "./dock.js";
import { setText } from "./dom.js";
import { part } from "./elements.js";
import { EmailSignIn } from "./email.js";
import { Ending } from "./ending.js";
import { PICTURE_VERSION } from "./frames.js";
import { showOpening } from "./front.js";
import { noteRoom, viewerKey } from "./memory.js";
import { showMessage } from "./message.js";
import { announce, notify, refuse } from "./notices.js";
import { place, roomAddress } from "./place.js";
import { Screens } from "./screens.js";
import { Visit } from "./visit.js";

/** @import { Frame, Greeting, Own, Picture, Refusal, Rejected } from "./frames.js" */

const STATES = { connecting: "Connecting…", live: "Live", lost: "Reconnecting…", closed: "" };
/** @type {Record<string, string>} */
const TITLES = { unknown_room: "No table here", expired: "This table has been cleared", version: "This page is out of date" };

export class Room {
  /** @type {Visit} */
  visit = new Visit({
    changed: () => this.#showState(),
    heard: (frame) => this.#hear(frame),
    needsEmail: (greeting) => this.#askForEmail(greeting),
    unseated: (rejected) => this.#unseat(rejected),
    delayed: ({ reason }) => this.#screens.hasPicture ? notify(reason) : showMessage("Waiting to get in", reason, { isFinal: false }),
    ended: (rejected) => this.#end(rejected),
  });
  #email = new EmailSignIn(() => this.visit.enter(true));
  #ending = new Ending();
  #chat = new Chat((/** @type {number} */ line) => this.visit.send({ type: "Report", line, viewer: viewerKey() }));
  #composer = new Composer(this.visit);
  #screens = new Screens(this.visit, this.#ending, this.#chat);
  #director = new Director(this.#screens);
  /** @type {Picture | null} The latest to have come, which may not be on screen yet. */
  #picture = null;
  /** @type {Own | null} */
  #own = null;

  /** @param {Frame} frame */
  #hear(frame) {
    switch (frame.type) {
      case "Picture":
        if (frame.version !== PICTURE_VERSION) {
          this.visit.close();
          return this.#end({ type: "Rejected", cause: "version", reason: "The relay has been updated. Load the page again." });
        }
        this.#picture = frame;
        this.#followEnding();
        return void this.#director.show(frame);
      case "Own":
        this.#own = frame;
        this.#followEnding();
        this.#composer.settle(frame.heard);
        return this.#director.follow(frame);
      case "MissedPicture":
        return this.#ending.keep(frame.picture, frame.member);
      case "Talk":
        return this.#chat.catchUp(frame.lines);
      case "Reported":
        return this.#chat.confirmReport(frame.line);
      case "Refusal":
        return this.#refuse(frame);
    }
  }

  #followEnding() {
    if (this.#picture && this.#own) this.#ending.follow(this.#picture, this.#own);
  }

  /** @param {Refusal} refusal */
  #refuse({ reason, is_stale }) {
    if (is_stale || this.#chat.failReports(reason)) return;
    this.#composer.takeBack();
    refuse(reason);
  }

  #showState() {
    const { state } = this.visit;
    if (state === "live" && place.opening) {
      place.opening = "";
      history.replaceState(null, "", roomAddress());
    }
    if (state !== "live") {
      this.#picture = this.#own = null;
      this.#director.interrupt();
      this.#chat.interrupt();
      this.#chat.failReports("The connection dropped. Report the message again once it is back.");
      this.#composer.takeBack();
    } else if (document.body.dataset.connection === "lost") {
      notify("");
      this.#chat.clearNotice();
    }
    document.body.dataset.connection = state;
    setText(part("connection"), STATES[state]);
    this.#screens.paint();
  }

  /** @param {Greeting} greeting */
  #askForEmail(greeting) {
    showOpening(false);
    this.#email.open(greeting);
  }

  /** @param {Rejected} rejected */
  #unseat(rejected) {
    this.#screens.dock.unseating = rejected;
    (isLasting(rejected) ? announce : notify)(rejected.reason);
    this.#screens.paint();
  }

  /** @param {Rejected} rejected */
  #end({ cause, reason }) {
    if (place.opening) return showOpening(false, reason);
    if (cause !== "version") noteRoom({ hasSeat: false });
    this.#screens.clear();
    showMessage(TITLES[cause] ?? "This room has closed", reason, { isFinal: true });
  }
}
