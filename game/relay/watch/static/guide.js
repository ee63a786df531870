// @ts-check
// Fills in the relay's fixed words: what this is, that the chips are for play, and how to play.

import { make, setText } from "./dom.js";
import { allIn, part } from "./elements.js";
import { facts } from "./place.js";

export function showFacts() {
  for (const element of allIn(document, ".about")) setText(element, facts.about);
  for (const element of allIn(document, ".no-cash")) setText(element, facts.no_cash);
  part("guide").prepend(...facts.guide.flatMap(({ heading, text }) => [make("h3", "label", heading), make("p", "", text)]));
}
