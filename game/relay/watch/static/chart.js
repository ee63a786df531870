// A line for each seat's stack. Places are percentages, so the lettering keeps its size at any width.

import { make, shape } from "./dom.js";

const STEPS = [100, 250, 500, 1000, 2500, 5000, 10000];
const MOST_STEPS = 5;
const ROUNDS_BETWEEN_LABELS = 5;

/** `stacks` has one history for each seat, best first. */
export function drawChart(stacks) {
  const [least, most] = [Math.min(...stacks.flat()), Math.max(...stacks.flat())];
  const step = STEPS.find((size) => (most - least) / size < MOST_STEPS) ?? STEPS.at(-1);
  const bottom = Math.max(Math.ceil(least / step - 1) * step, 0);
  const top = Math.floor(most / step + 1) * step;
  const rounds = stacks[0].length - 1;
  const x = (round) => (100 * round) / Math.max(rounds, 1);
  const y = (chips) => (100 * (top - chips)) / (top - bottom);

  const marks = [];
  for (let chips = bottom; chips <= top; chips += step) {
    marks.push(mark("level", chips.toLocaleString("en-GB"), y(chips)));
  }
  for (let round = 0; round <= rounds; round += ROUNDS_BETWEEN_LABELS) {
    marks.push(mark("tick", round ? `${round}` : "Start", x(round)));
  }
  const lines = stacks.map((history, place) =>
    shape("polyline", {
      class: `series-${place}`,
      points: history.map((chips, round) => `${x(round)},${y(chips)}`).join(" "),
    }),
  );
  const canvas = {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "Each seat’s stack after every round",
  };
  return [...marks, shape("svg", canvas, ...lines.reverse())];
}

function mark(className, text, percent) {
  const element = make("span", className, make("span", "", text));
  element.setAttribute("aria-hidden", true);
  element.style.setProperty("--at", `${percent}%`);
  return element;
}
