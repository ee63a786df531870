// A lane of hands. Cards keep their elements from picture to picture, so that they can be seen to move.

import { makeCard } from "./cards.js";
import { keepChildren, make, refill, toned } from "./dom.js";

const MOST_FULL_FACES = 5;
const MOST_FULL_HANDS = 3;
const MOST_IN_A_ROW = 7;

const makeHand = () => make("div", "hand", make("div", "cards"), make("p", "badges"));

export function layHands(lane, hands) {
  const rows = reuseCards(lane, hands);
  // After a split the old badges belong to other hands.
  if (lane.children.length !== hands.length) lane.replaceChildren();
  keepChildren(lane, hands.length, makeHand);
  lane.dataset.hands = hands.length;
  rows.forEach((cards, number) => {
    const hand = lane.children[number];
    const row = hand.querySelector(".cards");
    hand.style.setProperty("--count", cards.length);
    hand.dataset.count = cards.length;
    hand.classList.toggle("small", hands.length > MOST_FULL_HANDS || cards.length > MOST_FULL_FACES);
    hand.classList.toggle("tiered", cards.length > MOST_IN_A_ROW);
    for (const card of [...row.children]) if (!cards.includes(card)) card.remove();
    cards.forEach((card, place) => {
      if (row.children[place] !== card) row.insertBefore(card, row.children[place] ?? null);
    });
  });
}

export function labelHands(lane, hands) {
  // Where there is room for only one of a seat's hands, it is the one in play, or else the last.
  const active = hands.findIndex(({ total }) => total?.tone === "active");
  hands.forEach(({ total, aside, reason }, number) => {
    const hand = lane.children[number];
    hand.classList.toggle("passed-over", number !== (active < 0 ? hands.length - 1 : active));
    hand.dataset.tone = total?.tone ?? "plain";
    hand.classList.toggle("settled", Boolean(reason));
    hand.title = reason ?? "";
    refill(hand.querySelector(".badges"), [total, aside], () => [
      toned(total, "total"),
      toned(aside, "aside"),
    ]);
  });
}

/** A card that has not moved keeps its element; one that a split has moved finds it by name. */
function reuseCards(lane, hands) {
  const before = [...lane.children].map((hand) => [...hand.querySelectorAll(".card")]);
  const spare = new Set(before.flat());
  const take = (card, name) => card?.dataset.card === (name ?? "") && spare.delete(card) && card;
  const unmoved = hands.map(({ cards }, h) => cards.map((name, c) => take(before[h]?.[c], name)));
  return hands.map(({ cards }, h) =>
    cards.map((name, c) => unmoved[h][c] || [...spare].find((card) => take(card, name)) || makeCard(name)),
  );
}
