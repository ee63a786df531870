// The round, and who leads.

import { byId, make, nameAndTags, portrait, refill, setText, toned } from "./dom.js";

export function showStandings({ table, seats, standings, results }) {
  const { round, rounds } = table;
  refill(byId("round"), [round, rounds], () => [
    `Round ${round} `,
    rounds && make("small", "", `of ${rounds}`),
  ]);
  refill(byId("progress"), [round, rounds], () =>
    Array.from({ length: rounds ?? 0 }, (_, before) =>
      make("span", before + 1 < round ? "past" : before + 1 === round ? "present" : ""),
    ),
  );
  setText(byId("brief-round"), rounds ? `Round ${round}/${rounds}` : `Round ${round}`);
  setText(byId("standings-label"), results ? "Final standings" : "Live standings");
  const rows = standings.map((row) => {
    const { name, portrait, ai, away, active, score } = seats[row.seat];
    return { ...row, name, portrait, ai, away, active, score };
  });
  refill(byId("standings"), rows, () => rows.map(makeRow));
}

function makeRow(row) {
  const element = make(
    "li",
    "standing",
    make("span", "rank", `${row.rank ?? "–"}`),
    portrait(row.portrait),
    nameAndTags(row),
    make("span", "score", row.score),
    row.note && make("span", "remark", row.note),
    toned(row.change, "change"),
  );
  element.classList.toggle("active", Boolean(row.active));
  element.classList.toggle("away", Boolean(row.away));
  element.classList.toggle("leader", row.rank === 1);
  return element;
}
