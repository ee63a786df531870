// @ts-check
// What this browser remembers: its sign-ins, and a few notes on each of its latest rooms.

import { place, root } from "./place.js";
import { forget, keep, recall } from "./storage.js";

/**
 * @typedef {object} RoomNotes
 * @property {string} room
 * @property {boolean} [hasSeat]
 * @property {number} [game] One that was played here, and whose results have not been dismissed.
 * @property {{name: string, members: number[]}[]} [muted]
 * @property {string[]} [hiddenKinds]
 * @property {number[]} [reported]
 */

/** @typedef {{ticket: string, email: string, room: string, at: number}} AwaitedCode */

const ROOMS = `rooms ${root}`;
const ROOMS_KEPT = 20;
const VIEWER_KEY_BYTES = 16;
const CODE = `code ${root}`;
const CODE_KEPT_MS = 15 * 60_000;

/** @returns {RoomNotes[]} the latest first */
const allNotes = () => recall(ROOMS, []).filter(Boolean);

/** @returns {RoomNotes} */
export const roomNotes = () => allNotes().find(({ room }) => room === place.room) ?? { room: place.room };

/** @param {Partial<RoomNotes>} changes */
export function noteRoom(changes) {
  const others = allNotes().filter(({ room }) => room !== place.room);
  keep(ROOMS, [{ ...roomNotes(), ...changes }, ...others].slice(0, ROOMS_KEPT));
}

export const lastRoomWithSeat = () => allNotes().find(({ hasSeat }) => hasSeat)?.room;

/** @param {string} relay */
export const tokenFor = (relay) => recall(`token ${relay} ${root}`, "");

/**
 * @param {string} relay
 * @param {string} token
 */
export const keepToken = (relay, token) => keep(`token ${relay} ${root}`, token);

/**
 * A phone may drop the page while its owner reads the email.
 * @param {Omit<AwaitedCode, "room" | "at">} code
 */
export const noteAwaitedCode = (code) => keep(CODE, { ...code, room: place.room, at: Date.now() });

export const forgetAwaitedCode = () => forget(CODE);

/** @returns {AwaitedCode | null} */
export function awaitedCode() {
  const code = recall(CODE, /** @type {AwaitedCode} */ ({}));
  if (Date.now() - code.at < CODE_KEPT_MS) return code;
  forgetAwaitedCode();
  return null;
}

/** Lets the relay count this viewer's reports once, however often it reconnects. */
export function viewerKey() {
  if (!recall("viewer", "")) {
    const bytes = crypto.getRandomValues(new Uint8Array(VIEWER_KEY_BYTES));
    keep("viewer", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("viewer", "");
}
