// Moves cards: out of the shoe, over on to their faces, and aside for a newcomer.

import { makeBack } from "./cards.js";
import { byId } from "./dom.js";
import { wantsStillness } from "./settings.js";

const FLIGHT_MS = 280;
// The rest of a beat is for painting, so that a slow device does not fall behind the deal.
const SHARE_OF_BEAT = 0.8;
const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/**
 * Calls `lay` to change the cards, and resolves once every new card has landed.
 * A new card stays face down for `suspense` seconds, as it does on a shared screen.
 */
export async function dealCards(lay, beat, suspense = 0) {
  if (document.hidden) return lay();
  if (wantsStillness.matches) {
    if (suspense) await new Promise((done) => setTimeout(done, suspense * 1000));
    return lay();
  }
  const duration = Math.min(FLIGHT_MS, (beat - suspense) * 1000 * SHARE_OF_BEAT || FLIGHT_MS);
  const hole = byId("dealer").querySelector('[data-card=""]');
  const holePlace = hole?.getBoundingClientRect();
  const before = places();
  lay();
  const shoe = byId("shoe").getBoundingClientRect();
  const turned = hole && !hole.isConnected && byId("dealer").querySelectorAll(".card")[1];
  const arrivals = [];
  for (const [card, place] of places()) {
    if (before.has(card)) slide(card, before.get(card), place, duration);
    else if (card === turned) arrivals.push(arrive(card, holePlace, place, "0deg", duration, suspense * 1000));
    else arrivals.push(arrive(card, shoe, place, "-24deg", duration, suspense * 1000));
  }
  await Promise.all(arrivals);
}

function places() {
  const cards = [...byId("table").querySelectorAll(".card")];
  return new Map(cards.map((card) => [card, card.getBoundingClientRect()]));
}

function slide(card, from, to, duration) {
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (x || y) card.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration, easing: EASE_OUT });
}

async function arrive(card, from, to, angle, duration, delay) {
  slide(card, from, to, duration);
  const spin = card.animate([{ rotate: angle, zIndex: 3 }, { zIndex: 3 }], { duration, easing: EASE_OUT });
  await (card.dataset.card ? turnOver(card, duration, delay) : Promise.allSettled([spin.finished]));
}

async function turnOver(card, duration, delay) {
  const back = card.appendChild(makeBack());
  back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { duration, delay, fill: "forwards" });
  const turn = card.animate({ scale: ["1 1", "0 1.06", "1 1"] }, { duration, delay });
  await Promise.allSettled([turn.finished]);
  back.remove();
}
