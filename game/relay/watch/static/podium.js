// @ts-check
// The final standings: the first three on their steps, and the rest in a list.

import { make, nameAndTags, portrait, refill, toned } from "./dom.js";
import { part } from "./elements.js";

/** @import { Seat, Standing } from "./frames.js" */

const STEPS = 3;

/**
 * @param {Seat[]} seats
 * @param {Standing[]} standings
 * @param {number[]} winners All of them get a step, however many there are.
 */
export function showPodium(seats, standings, winners) {
  const honoured = standings.filter(({ rank }) => rank).slice(0, Math.max(STEPS, winners.length));
  const rest = standings.filter((row) => !honoured.includes(row));
  part("podium").dataset.steps = `${honoured.length}`;
  part("podium").dataset.winners = `${winners.length}`;
  refill(part("podium"), [honoured, seats], () => honoured.map((row) => makeStep(seats[row.seat], row, winners.includes(row.seat))));
  refill(part("also-ran"), [rest, seats], () => rest.map((row) => makeRow(seats[row.seat], row)));
}

/**
 * @param {Seat} seat
 * @param {Standing} row
 * @param {boolean} hasWon
 */
function makeStep(seat, row, hasWon) {
  const step = make(
    "li",
    hasWon ? "step winner" : "step",
    make("div", "laurels", portrait(seat.portrait)),
    make(
      "div",
      "plinth",
      make("span", "place", row.place),
      nameAndTags(seat),
      make("span", "score", seat.score),
      toned(row.change, "change") ?? make("span", "change", "\u00a0"),
      seat.titles && make("span", "titles", seat.titles),
    ),
  );
  step.dataset.rank = row.rank;
  return step;
}

/**
 * @param {Seat} seat
 * @param {Standing} row
 */
function makeRow(seat, row) {
  const remark = [row.note, seat.titles].filter(Boolean).join(" · ");
  return make(
    "li",
    seat.you ? "standing you" : "standing",
    make("span", "rank", row.place || "–"),
    portrait(seat.portrait),
    nameAndTags(seat),
    make("span", "score", seat.score),
    remark && make("span", "remark", remark),
    toned(row.change, "change"),
  );
}
