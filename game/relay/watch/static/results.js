// The winners in their laurels, and a chart of every stack.

import { drawChart } from "./chart.js";
import { byId, make, nameAndTags, refill, setText } from "./dom.js";
import { roomAddress } from "./place.js";
import { showPodium } from "./podium.js";

export function showResults(picture, own) {
  const { seats, standings, results, table } = picture;
  setText(byId("results-over"), `Final standings · Round ${table.round}`);
  setText(byId("results-title"), own?.headline ?? picture.status);
  setText(byId("results-detail"), own?.detail ?? picture.detail);
  showPodium(seats, standings, results.winners);
  refill(byId("highlights"), results.highlights?.[seats.findIndex((seat) => seat.you)] ?? [], (all) => all.map(makeHighlight));
  byId("record").hidden = !results.record;
  if (results.record) byId("record").href = `${roomAddress()}/${results.record}`;
  const histories = standings.map((row) => results.stacks[row.seat]);
  refill(byId("plot"), histories, drawChart);
  refill(byId("legend"), [standings, seats], () =>
    standings.map(({ seat }, place) =>
      make("li", `series-${place}`, nameAndTags(seats[seat]), make("b", "", seats[seat].score)),
    ),
  );
}

const makeHighlight = ({ label, figure, detail }) =>
  make("li", "", make("span", "label", label), make("b", "", figure), make("span", "remark", detail));
