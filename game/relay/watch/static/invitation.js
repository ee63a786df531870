// How to take a seat: shown in the waiting room, and in a dialog at any time.

import { byId, icon, setText } from "./dom.js";

export function setUpInvitations() {
  for (const panel of document.querySelectorAll("[data-invitation]")) {
    panel.prepend(byId("invitation").content.cloneNode(true));
    const field = panel.querySelector(".link input");
    const button = panel.querySelector(".link button");
    field.value = location.origin + location.pathname;
    field.addEventListener("focus", () => field.select());
    button.prepend(icon("copy"));
    button.addEventListener("click", async () => {
      const outcome = (await copy(field, button)) ? "Link copied." : "The link is selected: copy it by hand.";
      setText(panel.querySelector(".copied"), outcome);
    });
  }
  const dialog = byId("invitation-dialog");
  byId("open-invitation").addEventListener("click", () => dialog.showModal());
  byId("close-invitation").addEventListener("click", () => dialog.close());
}

export function showSeating(text) {
  for (const element of document.querySelectorAll(".seating")) setText(element, text);
}

async function copy(field, button) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http has no clipboard object, but may still copy what is selected.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    const isCopied = document.execCommand("copy");
    if (isCopied) button.focus();
    return isCopied;
  }
}
