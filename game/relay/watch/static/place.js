// @ts-check
// Where this page is. The relay may live under a proxy's path, so every address is made from here.

/** @import { Facts } from "./frames.js" */

/** @type {Facts} */
export const facts = JSON.parse(document.body.dataset.facts ?? "");

/** Resolved once, since opening a room changes the page's own address. */
export const root = new URL(document.body.dataset.root ?? "", location.href).href;

/** The front page has no room until it opens one. The `opening` is set until that room exists. */
export const place = { room: facts.place === "room" ? location.pathname.replace(/.*\//, "") : "", opening: "" };

export const roomAddress = (room = place.room, relay = root) => `${relay}r/${room}`;

export const socketAddress = () => `${roomAddress().replace(/^http/, "ws")}/play`;
