// Wires the relay's messages to the parts of the page.

import { Chat } from "./chat.js";
import { stopClock } from "./clock.js";
import { Connection } from "./connection.js";
import { Director } from "./director.js";
import { byId, setText } from "./dom.js";
import { setUpInvitations } from "./invitation.js";

const PICTURE_VERSION = 1;
const STATES = { connecting: "Connecting…", live: "Live", lost: "Reconnecting…", closed: "" };

const chat = new Chat((line) => connection.send({ type: "Report", line }));
const director = new Director(chat);
const connection = new Connection(receive, showState);

function receive(message) {
  switch (message.type) {
    case "Picture":
      return show(message);
    case "Reported":
      return chat.confirmReport(message.line);
    case "Refusal":
      return chat.failReports(message.reason);
    case "Rejected":
      return explain(message);
  }
}

function show(picture) {
  if (picture.version !== PICTURE_VERSION) {
    return end("This page is out of date", "The relay has been updated. Load the page again.");
  }
  // A game sends a picture at least once a clock; a waiting room may be quiet for hours.
  connection.expectMore(Boolean(picture.table && !picture.results));
  director.show(picture);
}

function explain({ cause, reason }) {
  if (cause !== "unknown_room") return end("You cannot watch just now", reason);
  end("There is no room here", "It has expired, or the link is incomplete. Ask the host for a new one.");
  byId("retry").hidden = true;
}

function end(title, text) {
  connection.close();
  document.body.dataset.screen = "message";
  byId("invitation-dialog").close();
  setText(byId("message-title"), title);
  setText(byId("message-text"), text);
  byId("retry").hidden = false;
}

function showState(state) {
  document.body.dataset.connection = state;
  setText(byId("connection"), STATES[state]);
  if (state === "lost" || state === "closed") {
    director.interrupt();
    stopClock();
    chat.failReports("The connection dropped. Report the message again once it is back.");
  }
}

byId("retry").addEventListener("click", () => location.reload());
setUpInvitations();
connection.open();
