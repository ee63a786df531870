// The waiting room: who has sat down, and the seats that are still free.

import { byId, make, nameAndTags, portrait, refill } from "./dom.js";

export function showCompany({ seats, free_seats }) {
  refill(byId("company"), [seats, free_seats], () => [
    ...seats.map(makeGuest),
    ...Array.from({ length: free_seats }, makeFreeSeat),
  ]);
}

const makeGuest = (seat) =>
  make(
    "li",
    seat.away ? "guest away" : "guest",
    portrait(seat.portrait),
    nameAndTags(seat),
    make("span", "remark", seat.note),
  );

const makeFreeSeat = () =>
  make("li", "guest free", portrait("silhouette"), make("span", "remark", "Free seat"));
