// @ts-check
// The viewer's own switches, and the theme that one of them sets.

import { allIn } from "./elements.js";
import { keep, recall } from "./storage.js";

/** @typedef {"sound" | "contrast" | "keys"} Setting */

const wantsContrast = matchMedia("(prefers-contrast: more)");
export const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Setting} setting */
export const isOn = (setting) => recall(setting, { sound: false, contrast: wantsContrast.matches, keys: true }[setting]);

/** @param {(setting: Setting) => void} onSwitched */
export function setUpSettings(onSwitched) {
  const boxes = /** @type {HTMLInputElement[]} */ (allIn(document, "[data-setting]"));
  /** @param {HTMLElement} box */
  const settingOf = (box) => /** @type {Setting} */ (box.dataset.setting);
  const show = () => {
    for (const box of boxes) box.checked = isOn(settingOf(box));
    document.documentElement.dataset.theme = isOn("contrast") ? "contrast" : "emerald";
  };
  for (const box of boxes) {
    box.addEventListener("change", () => {
      keep(settingOf(box), box.checked);
      show();
      onSwitched(settingOf(box));
    });
  }
  wantsContrast.addEventListener("change", show);
  addEventListener("storage", show);
  show();
}
