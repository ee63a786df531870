// @ts-check
// The relay's front page, which opens a room or leads back to one.

import { makeCard } from "./cards.js";
import { setText } from "./dom.js";
import { part, setDisabled } from "./elements.js";
import { lastRoomWithSeat } from "./memory.js";
import { facts, place, roomAddress, root } from "./place.js";

const SIGNATURE_HAND = ["As", "6h"];
const NO_ROOMS = "No waiting room is open just now. Ask the host for the link.";
const NO_ANSWER = "The relay did not open a room. Check your connection, and try again in a moment.";

/** @param {() => void} enter Takes a seat in the room that `place` names. */
export function showFront(enter) {
  document.body.dataset.screen = "front";
  part("showpiece").append(...SIGNATURE_HAND.map(makeCard));
  const lastRoom = lastRoomWithSeat();
  part("last-room").hidden = !lastRoom;
  if (lastRoom) part("last-room").setAttribute("href", roomAddress(lastRoom));

  const button = part("open-room");
  button.hidden = !facts.opens_rooms;
  if (!facts.opens_rooms) setText(part("front-note"), NO_ROOMS);
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-disabled")) return;
    showOpening(true);
    if (place.opening || await fetchOpening()) enter();
    else showOpening(false, NO_ANSWER);
  });
}

/** @param {boolean} isUnderWay */
export function showOpening(isUnderWay, fault = "") {
  setDisabled(part("open-room"), isUnderWay);
  part("open-room").classList.toggle("sent", isUnderWay);
  setText(part("front-fault"), fault);
}

async function fetchOpening() {
  try {
    const { room, opening } = await (await fetch(`${root}opening`, { cache: "no-store" })).json();
    Object.assign(place, { room, opening });
    return true;
  } catch {
    return false;
  }
}
