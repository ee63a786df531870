// @ts-check
// Sends chips between the dealer and a seat that has been settled. A big win pours, under its figure.

import { make } from "./dom.js";
import { allIn, isShown, part } from "./elements.js";
import { wantsStillness } from "./settings.js";

/** @import { Payout, Seat } from "./frames.js" */
/** @typedef {{x: number, y: number}} Point */

const FLIGHT_MS = 600;
const PAID_GAP_MS = 45;
const POURED_GAP_MS = 24;
const LINGER_MS = 900;
const POURED_VALUES = [25, 100, 5, 25, 10, 500];
/** As a share of the way that a chip goes. */
const SPREAD = 0.3;

/**
 * @param {Seat[]} before As they were last shown.
 * @param {Seat[]} seats
 */
export function showPayouts(before, seats) {
  const table = part("table");
  if (document.hidden || getComputedStyle(table).visibility === "hidden") return;
  allIn(part("seats"), ".seat").forEach((element, number) => {
    const { payout } = seats[number];
    if (payout && !before[number]?.payout && isShown(element)) pay(element, payout);
  });
}

/**
 * @param {HTMLElement} seat
 * @param {Payout} payout
 */
function pay(seat, { net, chips, poured = 0 }) {
  const [lane, plate] = [".lane", ".plate"].map((name) => middleOf(allIn(seat, name)[0]));
  const dealer = middleOf(part("dealer"));
  const size = seat.classList.contains("mine") ? "own" : "";
  if (poured) showFigure(net.text, lane, poured, size);
  if (wantsStillness.matches) return;
  const [from, to] = net.tone === "gain" ? [dealer, plate] : [plate, dealer];
  chips.forEach((value, number) => sendChip(value, size, from, to, number * PAID_GAP_MS, 0));
  for (let number = 0; number < poured; number++) {
    // Sines of unrelated steps scatter the chips, the same way every time.
    sendChip(POURED_VALUES[number % POURED_VALUES.length], size, from, to, number * POURED_GAP_MS, Math.sin(number * 2.4));
  }
}

/**
 * @param {number} value
 * @param {string} size
 * @param {Point} from
 * @param {Point} to
 * @param {number} delay
 * @param {number} aside How far it strays on its way, from -1 to 1.
 */
function sendChip(value, size, from, to, delay, aside) {
  const chip = make("span", `chip paid ${size}`);
  chip.dataset.value = `${value}`;
  const stray = aside * SPREAD * Math.hypot(to.x - from.x, to.y - from.y);
  /** @param {number} share */
  const along = (share, swing = 0) =>
    `translate(${from.x + (to.x - from.x) * share + stray * swing}px, ${from.y + (to.y - from.y) * share}px)`;
  fly(chip, [
    { transform: along(0), opacity: 0 },
    { transform: along(0.08, 0.4), opacity: 1, offset: 0.15 },
    { transform: along(0.4, 1), opacity: 1, offset: 0.5 },
    { transform: along(0.95, 0.3), opacity: 1, offset: 0.88 },
    { transform: along(1, 0.2), opacity: 0 },
  ], { duration: FLIGHT_MS, delay });
}

/**
 * With reduced motion it fades in and out where it is.
 * @param {string} text
 * @param {Point} at
 * @param {number} poured
 * @param {string} size
 */
function showFigure(text, at, poured, size) {
  const figure = make("b", `winnings ${size}`, text);
  figure.style.setProperty("--poured", `${poured}`);
  figure.style.setProperty("--x", `${at.x}px`);
  figure.style.top = `${at.y}px`;
  const entrance = wantsStillness.matches ? "none" : "translateY(0.6em) scale(0.6)";
  fly(figure, [
    { opacity: 0, transform: entrance, easing: "ease-out" },
    { opacity: 1, transform: "none", offset: 0.15 },
    { opacity: 1, transform: "none", offset: 0.85 },
    { opacity: 0, transform: "none" },
  ], { duration: poured * POURED_GAP_MS + FLIGHT_MS + LINGER_MS });
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function fly(element, keyframes, timing) {
  const flight = part("air").appendChild(element).animate(keyframes, timing);
  flight.onfinish = flight.oncancel = () => element.remove();
}

/** @param {HTMLElement} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
