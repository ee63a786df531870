// Wires the relay's messages to the parts of the page.

import { Chat } from "./chat.js";
import { stopClock } from "./clock.js";
import { Connection } from "./connection.js";
import { Director } from "./director.js";
import { byId, setText } from "./dom.js";
import { setUpInvitations } from "./invitation.js";

const PICTURE_VERSION = 1;
const STATES = { live: "Live", lost: "Reconnecting…", closed: "" };
const NOT_FOUND = 404;
const BROKEN_LINK = "There is no such room. Check that you have the whole link.";
const PASSING_CAUSES = ["limit", "try_later"];
const TITLES = { unknown_room: "No table here", expired: "This table has been cleared" };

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
  connection.confirm(Boolean(picture.table && !picture.results));
  director.show(picture);
}

function explain({ cause, reason }) {
  if (!PASSING_CAUSES.includes(cause)) return end(TITLES[cause] ?? "This room has closed", reason);
  // The relay hangs up next, and the connection tries again.
  setText(byId("message-title"), "Waiting to get in");
  setText(byId("message-text"), reason);
}

function end(title, text) {
  connection.close();
  document.body.dataset.screen = "message";
  byId("invitation-dialog").close();
  setText(byId("message-title"), title);
  setText(byId("message-text"), text);
  byId("reload").hidden = false;
}

function showState(state) {
  document.body.dataset.connection = state;
  setText(byId("connection"), STATES[state]);
  if (state === "lost" || state === "closed") {
    director.interrupt();
    stopClock();
    chat.failReports("The connection dropped. Report the message again once it is back.");
  }
  if (state === "lost" && document.body.dataset.screen === "message") checkLink();
}

/** A link that was cut short gets no websocket at all, and so no reason over one. */
async function checkLink() {
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (answer?.status === NOT_FOUND) end(TITLES.unknown_room, BROKEN_LINK);
}

byId("reload").addEventListener("click", () => location.reload());
setUpInvitations();
connection.open();
