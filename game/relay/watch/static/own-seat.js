// @ts-check
// Sets the player's seat apart from the others on the table.

import { worth } from "./bet.js";
import { allIn, part } from "./elements.js";
import { showBet } from "./table.js";

/** @import { Bet } from "./bet.js" */
/** @import { Picture } from "./frames.js" */

// The cards are sized to the room that they have. Container queries would do this, but not on iOS 15.
const measure = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--box-width", `${contentRect.width}px`);
    style.setProperty("--box-height", `${contentRect.height}px`);
  }
});
/** @type {HTMLElement | undefined} */
let measured;

/**
 * @param {Picture} picture
 * @param {Bet | null} bet
 */
export function showOwnSeat({ seats }, bet) {
  const elements = allIn(part("seats"), ".seat");
  elements.forEach((element, number) => {
    element.classList.toggle("mine", Boolean(seats[number]?.you));
    element.classList.toggle("other", !seats[number]?.you);
  });
  const number = seats.findIndex(({ you }) => you);
  const mine = elements[number];
  part("table").style.setProperty("--rivals", `${Math.max(seats.length - 1, 1)}`);
  part("table").dataset.ownHands = `${seats[number]?.hands?.length ?? 0}`;

  const lane = mine && allIn(mine, ".lane")[0];
  if (lane !== measured) {
    measure.disconnect();
    if (lane) measure.observe(lane);
    measured = lane;
  }
  if (mine && bet) {
    const amount = worth(bet.pile);
    showBet(mine, { bet: amount ? amount.toLocaleString("en-GB") : "", bet_chips: bet.pile, ready: bet.isReady && amount > 0 });
    if (amount) mine.classList.remove("noted");
  }
}
