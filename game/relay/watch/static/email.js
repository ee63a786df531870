// @ts-check
// Signing in by a code in an email. Each step has a socket of its own, since the door does not wait.

import { closeDialog, openDialog } from "./dialogs.js";
import { setText } from "./dom.js";
import { allIn, field, part, setDisabled } from "./elements.js";
import { awaitedCode, forgetAwaitedCode, keepToken, noteAwaitedCode } from "./memory.js";
import { socketAddress } from "./place.js";
import { hello } from "./visit.js";

/** @import { Command, Frame, Greeting, Rejected } from "./frames.js" */

const LONGEST_WAIT_MS = 45000;
/** @type {Rejected} */
const UNREACHABLE = { type: "Rejected", cause: "unreachable", reason: "The relay cannot be reached. Check your connection and try again." };
/** @type {Record<string, string>} */
const CLOSED = { started: "Already under way", full: "Every seat is taken" };

export class EmailSignIn {
  #relay = "";
  #ticket = "";
  #isWaiting = false;
  #onSignedIn;

  /** @param {() => void} onSignedIn */
  constructor(onSignedIn) {
    this.#onSignedIn = onSignedIn;
    for (const id of ["sign-in-anyway", "change-address"]) {
      part(id).addEventListener("click", () => this.#showStep("address"));
    }
    this.#onSubmit("address-step", () => ({ type: "RequestCode", email: field("address").value.trim() }));
    this.#onSubmit("code-step", () => ({ type: "SubmitCode", ticket: this.#ticket, code: field("code").value }));
  }

  /** @param {Greeting} greeting */
  open({ relay, no_seat }) {
    this.#relay = relay;
    openDialog("email-dialog");
    const awaited = awaitedCode();
    if (awaited) return this.#askForCode(awaited);
    this.#showStep(no_seat ? "closed" : "address");
    if (no_seat) setText(part("email-title"), CLOSED[no_seat] ?? CLOSED.full);
  }

  /** @param {{ticket: string, email: string}} awaited */
  #askForCode({ ticket, email }) {
    this.#ticket = ticket;
    setText(part("sent-to"), field("address").value = email);
    field("code").value = "";
    this.#showStep("code");
  }

  #dropTicket() {
    this.#ticket = "";
    forgetAwaitedCode();
  }

  /** @param {"closed" | "address" | "code"} step */
  #showStep(step, fault = "") {
    if (step !== "code") this.#dropTicket();
    for (const name of ["closed", "address", "code"]) part(`${name}-step`).hidden = name !== step;
    setText(part("email-title"), step === "code" ? "Check your email" : "Sign in");
    setText(part("email-fault"), fault);
    if (step !== "closed") field(step).select();
    part(step === "closed" ? "email-dialog" : step).focus();
  }

  /**
   * @param {string} id
   * @param {() => Command} request
   */
  #onSubmit(id, request) {
    const [button] = allIn(part(id), "[type=submit]");
    part(id).addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#isWaiting) return;
      const step = request();
      setText(part("email-fault"), "");
      setDisabled(button, this.#isWaiting = true);
      const answer = await askAtDoor(step);
      setDisabled(button, this.#isWaiting = false);
      this.#take(answer, step);
    });
  }

  /**
   * @param {Frame} answer
   * @param {Command} step
   */
  #take(answer, step) {
    if (answer.type === "SignedIn") {
      keepToken(this.#relay, answer.token);
      this.#dropTicket();
      closeDialog();
      this.#onSignedIn();
    } else if (answer.type === "CodeSent") {
      const awaited = { ticket: answer.ticket, email: `${step.email}` };
      noteAwaitedCode(awaited);
      this.#askForCode(awaited);
    } else if ("reason" in answer) {
      const isSpent = answer.type === "Rejected" && answer.cause === "code_expired";
      this.#showStep(this.#ticket && !isSpent ? "code" : "address", answer.reason);
    }
  }
}

/**
 * @param {Command} request
 * @returns {Promise<Frame>}
 */
function askAtDoor(request) {
  return new Promise((resolve) => {
    const socket = new WebSocket(socketAddress());
    const timer = setTimeout(() => finish(UNREACHABLE), LONGEST_WAIT_MS);
    /** @param {Frame} answer */
    const finish = (answer) => {
      clearTimeout(timer);
      resolve(answer);
      socket.close();
    };
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onclose = () => finish(UNREACHABLE);
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "Greeting") socket.send(JSON.stringify(request));
      else finish(frame);
    };
  });
}
