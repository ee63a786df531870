// The waiting room: who has sat down, and the seats that are still free.

import { byId, keepChildren, make, nameAndTags, portrait, refill, setText } from "./dom.js";

export function showCompany({ seats, free_seats, status, detail }, own) {
  setText(byId("waiting-title"), own?.headline ?? status);
  setText(byId("waiting-detail"), own?.detail ?? detail);
  keepChildren(byId("company"), seats.length + free_seats, () => make("li", "", make("div", "sitter")));
  [...byId("company").children].forEach((place, number) => {
    const seat = seats[number] ?? null;
    place.className = !seat ? "guest free" : seat.away ? "guest away" : "guest";
    refill(place.firstElementChild, seat, seat ? makeGuest : makeFreeSeat);
  });
}

const makeGuest = (seat) => [
  portrait(seat.portrait),
  nameAndTags(seat),
  make("span", seat.asked ? "remark asked" : "remark", seat.note),
  seat.titles && make("span", "titles", seat.titles),
];

const makeFreeSeat = () => [portrait("silhouette"), make("span", "remark", "Free seat")];
