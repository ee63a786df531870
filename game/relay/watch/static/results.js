// The winners in their laurels, and a chart of every stack.

import { drawChart } from "./chart.js";
import { byId, icon, make, nameAndTags, portrait, refill, toned } from "./dom.js";

export function showResults({ seats, standings, results }) {
  const winners = standings.filter((row) => results.winners.includes(row.seat));
  byId("winners").dataset.winners = winners.length;
  refill(byId("winners"), [winners, seats], () =>
    winners.map((row) => makeWinner(seats[row.seat], row)),
  );
  const histories = standings.map((row) => results.stacks[row.seat]);
  refill(byId("plot"), histories, drawChart);
  refill(byId("legend"), [standings, seats], () =>
    standings.map(({ seat }, place) =>
      make("li", `series-${place}`, nameAndTags(seats[seat]), make("b", "", seats[seat].score)),
    ),
  );
}

const makeWinner = (seat, row) =>
  make(
    "div",
    "winner",
    make("div", "laurels", portrait(seat.portrait)),
    nameAndTags(seat),
    make("p", "score", icon("crown"), seat.score, toned(row.change, "change")),
  );
