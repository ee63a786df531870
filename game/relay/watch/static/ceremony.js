// @ts-check
// Reveals the podium place by place, in step with the game's window. A tap or a key shows the rest.

import { make } from "./dom.js";
import { allIn, part } from "./elements.js";
import { wantsStillness } from "./settings.js";
import { play } from "./sound.js";

/** Before each rank, as in scenes/results/ceremony.py. @type {Record<number, number>} */
const WAITS_MS = { 3: 500, 2: 700, 1: 1100 };
const CONFETTI = 40;
const CONFETTI_COLOURS = ["metal-light", "metal", "good", "text", "ai"];

/** @type {number[]} The ranks still to come, the next first. */
let withheld = [];
let timer = 0;

/** Call it once the podium has been filled. */
export function beginCeremony() {
  const taken = new Set(allIn(part("podium"), ".step").map(({ dataset }) => Number(dataset.rank)));
  withheld = taken.size > 1 ? [3, 2, 1].filter((rank) => taken.has(rank)) : [];
  proceed();
}

/** Shows all that is left, with no fanfare. */
export function dropCeremony() {
  clearTimeout(timer);
  withheld = [];
  delete document.body.dataset.withheld;
}

export function setUpCeremony() {
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => withheld.length && crown());
}

function proceed() {
  if (!withheld.length) return crown();
  document.body.dataset.withheld = withheld.join(" ");
  timer = setTimeout(() => {
    withheld.shift();
    if (withheld.length) play("chips");
    proceed();
  }, WAITS_MS[withheld[0]]);
}

function crown() {
  dropCeremony();
  if (!part("podium").querySelector(".winner")) return;
  play("fanfare");
  if (wantsStillness.matches || document.hidden) return;
  for (let number = 0; number < CONFETTI; number++) {
    const piece = part("air").appendChild(make("span", "confetti"));
    piece.style.setProperty("--number", `${number}`);
    piece.style.setProperty("--across", `${Math.sin(number * 2.4)}`);
    piece.style.background = `var(--${CONFETTI_COLOURS[number % CONFETTI_COLOURS.length]})`;
    piece.addEventListener("animationend", () => piece.remove());
  }
}
