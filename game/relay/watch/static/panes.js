// @ts-check
// On a phone the felt gives way to one pane at a time, while the clock and the controls stay put.

import { allIn, part } from "./elements.js";

const tabs = allIn(part("tabs"), "[data-pane]");
let hasPart = false;

/** @param {string} pane "table", "hands", "scores" or "chat" */
export function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.dataset.pane === pane}`);
  if (pane === "chat") markUnread(false);
  chooseView();
}

/**
 * @param {boolean} isSeated
 * @param {boolean} isIdle A player with no part in this round is shown the whole table.
 */
export function showRole(isSeated, isIdle) {
  hasPart = isSeated && !isIdle;
  document.body.dataset.role = isSeated ? "player" : "spectator";
  chooseView();
}

function chooseView() {
  const { classList, dataset } = document.body;
  classList.toggle("own-view", hasPart && dataset.pane !== "hands");
}

/** @param {boolean} isUnread */
export function markUnread(isUnread) {
  const isAway = document.body.dataset.screen === "table" && document.body.dataset.pane !== "chat";
  part("unread").hidden = !(isUnread && isAway);
}

export function setUpPanes() {
  for (const tab of tabs) {
    const { pane = "table" } = tab.dataset;
    tab.addEventListener("click", () => showPane(document.body.dataset.pane === pane ? "table" : pane));
  }
  showPane("table");
}
