// The table: the dealer, the shoe, and for each seat its hands, bet and name plate.

import { makeBack } from "./cards.js";
import { byId, icon, keepChildren, make, portrait, quoted, refill, setText, tags } from "./dom.js";
import { labelHands, layHands } from "./hands.js";

/** @import { Picture } from "./frames.js" */

const LANES = 6;

const makeSeat = () =>
  make(
    "li",
    "seat",
    make("div", "plate", make("span", "ring"), make("span", "face"), make("div", "words")),
    make("div", "lane"),
    make("p", "note"),
    make("p", "bet"),
  );

/**
 * Only the cards: nothing here may give a total or a result away.
 * @param {Picture} picture
 */
export function layCards({ table, seats }) {
  const list = byId("seats");
  const playing = table ? seats : [];
  keepChildren(list, playing.length, makeSeat);
  list.dataset.seats = playing.length;
  layHands(byId("dealer"), table?.dealer.cards.length ? [table.dealer] : []);
  playing.forEach((seat, number) => {
    const element = list.children[number];
    // A small company sits in the middle lanes.
    element.dataset.lane = number + Math.floor((LANES - playing.length) / 2);
    layHands(element.querySelector(".lane"), seat.hands ?? []);
  });
}

export function showTable(picture) {
  const { table, seats } = picture;
  byId("table").dataset.phase = table.phase;
  byId("table").classList.toggle("past", Boolean(table.past));
  setText(byId("past"), table.past ?? "");
  table.lettering?.forEach((line, number) => setText(byId(`lettering-${number}`), line));
  labelHands(byId("dealer"), table.dealer.cards.length ? [table.dealer] : []);
  setText(byId("shoe-count"), `Shoe ${table.shoe}`);
  byId("shoe").style.setProperty("--fill", table.shoe / table.full_shoe);
  setText(byId("discards"), `Discards ${table.discards}`);
  refill(byId("tray"), table.discards > 0, (isUsed) => [isUsed && makeBack()]);
  seats.forEach((seat, number) => showSeat(byId("seats").children[number], seat));
}

function showSeat(element, seat) {
  const part = (name) => element.querySelector(`.${name}`);
  for (const flag of ["active", "away"]) element.classList.toggle(flag, Boolean(seat[flag]));
  labelHands(part("lane"), seat.hands ?? []);
  setText(part("note"), seat.note ?? "");
  element.classList.toggle("noted", Boolean(seat.note));
  refill(part("face"), seat.portrait, (name) => [portrait(name)]);
  refill(part("words"), [seat.name, seat.score, seat.ai, seat.away, seat.you], () => [
    quoted(seat.name, "name"),
    make("span", "score", seat.score, ...tags(seat)),
  ]);
  showBet(element, seat);
}

export function showBet(element, seat) {
  refill(element.querySelector(".bet"), [seat.bet, seat.ready, seat.bet_chips], ([bet, isReady]) => [
    chipStack(seat.bet_chips ?? []),
    bet && make("span", "amount", make("span", "unseen", "Bet "), bet, isReady && readyMark()),
  ]);
}

function readyMark() {
  const mark = make("span", "ready", icon("check"), make("span", "unseen", " Ready"));
  mark.title = "Ready";
  return mark;
}

function chipStack(values) {
  const spot = make("span", "spot");
  spot.setAttribute("aria-hidden", true);
  spot.style.setProperty("--chips", values.length);
  values.forEach((value, height) => {
    const chip = spot.appendChild(make("span", "chip"));
    chip.dataset.value = value;
    chip.style.setProperty("--height", height);
  });
  return spot;
}

byId("shoe").append(makeBack());
