// Counts down from the time that the relay said was left. The relay alone decides when it is up.

import { byId, setText } from "./dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;
let ticker = 0;

/** `arrived` is when the picture came, by `performance.now()`. */
export function showClock(clock, arrived) {
  stopClock();
  if (!clock) return;
  const tick = () => {
    const left = Math.max(0, clock.left - (performance.now() - arrived) / 1000);
    setText(byId("seconds"), `${Math.ceil(left)} s`);
    document.body.dataset.clock = left <= URGENT_SECONDS ? "urgent" : "running";
    for (const dial of document.querySelectorAll(".clock, .ring")) {
      dial.style.setProperty("--left", left / clock.length);
      dial.dataset.seconds = Math.ceil(left);
    }
  };
  tick();
  ticker = setInterval(tick, TICK_MS);
  byId("clock").hidden = false;
}

export function stopClock() {
  clearInterval(ticker);
  delete document.body.dataset.clock;
  byId("clock").hidden = true;
}
