// Prints a card from the game's own art, on its grid of 100 by 140.

import { art, make, shape } from "./dom.js";

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const COURTS = { J: "jack", Q: "queen", K: "king" };
const WHOLE_CARD = { width: 100, height: 140 };
const UPSIDE_DOWN = { transform: "rotate(180 50 70)" };
const PANEL_X = 62;
const COLUMNS = [47, 77];
// For each number: the size of its pips, the rows that hold a pair, and the rows that hold one.
const PIPS = {
  A: [34, [], [69.5]],
  2: [31, [], [40, 100]],
  3: [31, [], [34, 70, 106]],
  4: [24, [32, 108], []],
  5: [24, [30, 110], [70]],
  6: [24, [30, 70, 110], []],
  7: [22, [28, 70, 112], [49]],
  8: [22, [28, 70, 112], [49, 91]],
  9: [20, [22, 49, 91, 118], [70]],
  T: [20, [22, 57, 83, 118], [39.5, 100.5]],
};
const INDEX = { x: 17, baseline: 31, type: 33, widest: 27, suitY: 45, suitSize: 18 };
const LARGE_INDEX = { x: 19.5, baseline: 39, type: 44, widest: 33, suitY: 59, suitSize: 26 };

/** A card such as "Th", or a face-down card for null. */
export function makeCard(name) {
  const card = make("span", "card");
  card.dataset.card = name ?? "";
  card.setAttribute("role", "img");
  if (name) {
    const [rank, suit] = [name[0], SUITS[name[1]]];
    const spoken = COURTS[rank] ?? (rank === "A" ? "ace" : printed(rank));
    card.setAttribute("aria-label", `${spoken} of ${suit}`);
    card.classList.add(suit);
    card.append(sheet("full", ...fullFace(rank, suit)), sheet("compact", ...compactFace(rank, suit)));
  } else {
    card.setAttribute("aria-label", "face-down card");
    card.append(makeBack());
  }
  return card;
}

export const makeBack = () => sheet("back", art("back", WHOLE_CARD));

const printed = (rank) => (rank === "T" ? "10" : rank);

// A squat card keeps the top of its face.
const sheet = (className, ...parts) =>
  shape("svg", { class: className, viewBox: "0 0 100 140", preserveAspectRatio: "xMidYMin slice" }, ...parts);

function fullFace(rank, suit) {
  if (rank in COURTS) {
    const half = (turn) => shape("g", turn, art(COURTS[rank], WHOLE_CARD), ...index(rank, suit, INDEX));
    return [half({}), half(UPSIDE_DOWN), art("court-frame", WHOLE_CARD), pip(suit, 50, 70, 9.5)];
  }
  const [size, pairs, singles] = PIPS[rank];
  const places = [
    ...pairs.flatMap((y) => COLUMNS.map((x) => [x, y])),
    ...singles.map((y) => [PANEL_X, y]),
  ];
  return [
    art(rank === "A" ? "ace" : "panel", WHOLE_CARD),
    ...places.map(([x, y]) => pip(suit, x, y, size)),
    ...index(rank, suit, INDEX),
  ];
}

function compactFace(rank, suit) {
  const window = { x: 40, y: 7, width: 54, height: 77 };
  const picture = rank in COURTS
    ? [
        shape("svg", { ...window, viewBox: "41.4 6.4 43.2 61.6" }, art(COURTS[rank], WHOLE_CARD)),
        shape("rect", { ...window, class: "gilt" }),
      ]
    : [pip(suit, 68, 62, 46)];
  return [shape("g", { class: "figure" }, ...picture), ...index(rank, suit, LARGE_INDEX)];
}

function pip(suit, x, y, size) {
  const place = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  const isLower = y > WHOLE_CARD.height / 2;
  return art(suit, isLower ? { ...place, transform: `rotate(180 ${x} ${y})` } : place);
}

function index(rank, suit, { x, baseline, type, widest, suitY, suitSize }) {
  const letter = { x, y: baseline, "font-size": type };
  if (rank === "T") Object.assign(letter, { textLength: widest, lengthAdjust: "spacingAndGlyphs" });
  // At full size a queen's tail would join the suit beneath it.
  if (rank === "Q") Object.assign(letter, { y: baseline - 0.07 * type, "font-size": 0.92 * type });
  return [shape("text", letter, printed(rank)), pip(suit, x, suitY, suitSize)];
}
