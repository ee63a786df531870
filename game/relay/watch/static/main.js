// Starts the page, as the front page, a room, or a link that leads nowhere.

import { setUpCeremony } from "./ceremony.js";
import { setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { showFront } from "./front.js";
import { showFacts } from "./guide.js";
import { setUpInvitations } from "./invitation.js";
import { setUpKeys } from "./keys.js";
import { awaitedCode, lastRoomWithSeat, noteRoom, roomNotes } from "./memory.js";
import { showMessage } from "./message.js";
import { setUpPanes } from "./panes.js";
import { facts, place } from "./place.js";
import { Room } from "./room.js";
import { setUpSettings } from "./settings.js";
import { play, wakeSound } from "./sound.js";

const BROKEN_LINK = "There is no such room. Check that you have the whole link, or ask the host for a new one.";

function showLost() {
  place.room = lastRoomWithSeat();
  if (place.room && location.pathname.includes(place.room)) noteRoom({ hasSeat: false });
  showMessage("No table here", BROKEN_LINK, { isFinal: true });
}

showFacts();
setUpSettings((setting) => {
  wakeSound();
  if (setting === "sound") play("chip");
});
setUpDialogs();
setUpCeremony();
setUpPanes();
setUpKeys();
setUpInvitations();
for (const event of ["click", "keydown"]) addEventListener(event, wakeSound, true);
byId("reload").addEventListener("click", () => location.reload());

const { visit } = new Room();
if (facts.place === "front") showFront(() => visit.enter(true));
else if (facts.place === "room") visit.enter(Boolean(roomNotes().hasSeat) || awaitedCode()?.room === place.room);
else showLost();
