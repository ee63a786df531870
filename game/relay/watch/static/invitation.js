// The invitation: shown in the waiting room, and in a dialog at any time.

import { openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { place, roomAddress, root } from "./place.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
let relay = root;

export function setUpInvitations() {
  const [panel, field, button] = ["invitation", "link", "copy-link"].map(byId);
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    const outcome = (await copy(field, button)) ? "Link copied." : "The link is selected: copy it by hand.";
    setText(byId("copied"), outcome);
  });
  byId("share").hidden = !navigator.share;
  byId("share").addEventListener("click", () => navigator.share({ title: "Soft Seventeen", url: field.value }).catch(() => {}));
  for (const opener of document.querySelectorAll("[data-invites]")) {
    opener.addEventListener("click", () => {
      openDialog("invitation-dialog", () => byId("invitation-home").append(panel));
      byId("invitation-dialog").append(panel);
      showCode();
    });
  }
}

/** A loopback address is of no use to a friend, so then the relay's public one is given, if it has one. */
export function showInvitation(publicUrl, isHost) {
  relay = publicUrl && LOOPBACK.test(location.hostname) ? publicUrl.replace(/\/*$/, "/") : root;
  const link = roomAddress(place.room, relay);
  if (byId("link").value !== link) byId("link").value = link;
  if (isHost) showCode();
}

function showCode() {
  byId("qr-code").src ||= `${roomAddress()}/code.svg?at=${encodeURIComponent(relay)}`;
  byId("qr-code").hidden = false;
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
