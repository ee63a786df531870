// The round, and who leads.

import { byId, make, nameAndTags, portrait, refill, setText, toned } from "./dom.js";

export function showStandings(picture) {
  const { table, seats, standings } = picture;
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
  setText(byId("own-gap"), standings.find((row) => seats[row.seat].you)?.gap ?? "");
  const rows = standings.map((row) => {
    const { name, portrait, ai, away, active, you, score } = seats[row.seat];
    return { ...row, name, portrait, ai, away, active, you, score };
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
    (row.note || row.gap) && make("span", "remark", [row.gap, row.note].filter(Boolean).join(" · ")),
    toned(row.change, "change"),
  );
  element.classList.toggle("active", Boolean(row.active));
  element.classList.toggle("you", Boolean(row.you));
  element.classList.toggle("away", Boolean(row.away));
  element.classList.toggle("leader", row.rank === 1);
  return element;
}
