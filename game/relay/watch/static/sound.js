// @ts-check
// The game's sounds. Nothing is fetched until the player has turned them on.

import { root } from "./place.js";
import { isOn } from "./settings.js";

// These must not wait for the network. The rest are fetched when first played.
const PROMPT_CUES = ["your_turn", "warning", "chip", "card", "click"];
const TOO_LATE_MS = 700;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const takes = new Map();

/** Call it during a tap or a key press: a browser allows sound only after one, and again after a lock. */
export function wakeSound() {
  if (!isOn("sound") || typeof AudioContext === "undefined") return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  for (const cue of PROMPT_CUES) takeFor(speaker, cue);
}

/** @param {string} cue One of sounds/cues.py. */
export async function play(cue) {
  if (!speaker || !isOn("sound")) return;
  const askedAt = performance.now();
  const buffer = await takeFor(speaker, cue);
  if (!buffer || speaker.state !== "running" || performance.now() - askedAt > TOO_LATE_MS) return;
  const source = speaker.createBufferSource();
  source.buffer = buffer;
  source.connect(speaker.destination);
  source.start();
}

/**
 * @param {AudioContext} decoder
 * @param {string} cue
 */
function takeFor(decoder, cue) {
  const take = takes.get(cue) ?? fetch(`${root}static/sound-${cue}.wav`)
    .then((answer) => answer.arrayBuffer())
    .then((bytes) => decoder.decodeAudioData(bytes).catch(() => null))
    .catch(() => {
      takes.delete(cue);
      return null;
    });
  takes.set(cue, take);
  return take;
}
