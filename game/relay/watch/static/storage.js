// @ts-check
// Values that outlast the page. Where storage is forbidden or full, they last until it is reloaded.

const PREFIX = "soft17 ";
/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Anything stored that is not of the fallback's kind counts as missing.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    return value?.constructor === Object(fallback).constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  const text = JSON.stringify(value);
  try {
    if (localStorage.getItem(PREFIX + key) !== text) localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Where storage is forbidden, nothing was stored.
  }
}
