// @ts-check
// Sends a chip from the tray to the player's spot. The bet has already changed: this only shows it.

import { wantsStillness } from "./settings.js";

const FLIGHT_MS = 240;

/** @param {HTMLElement} chip */
export function tossChip(chip) {
  const to = document.querySelector(".mine .spot .chip:last-child")?.getBoundingClientRect();
  if (wantsStillness.matches || !to?.width) return;
  const from = chip.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (chip.cloneNode());
  copy.classList.add("tossed");
  copy.style.setProperty("--chip", `${from.width}px`);
  /** @param {DOMRect} box */
  const over = ({ x, y, width, height }) =>
    `translate(${x + (width - from.width) / 2}px, ${y + (height - from.height) / 2}px) scale(${width / from.width}, ${height / from.height})`;
  const flight = document.body.appendChild(copy).animate({ transform: [over(from), over(to)] }, { duration: FLIGHT_MS, easing: "ease-out" });
  flight.onfinish = flight.oncancel = () => copy.remove();
}
