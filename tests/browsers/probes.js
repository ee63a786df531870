// @ts-check
// Run inside the page, to look at it. Nothing here presses anything.

/**
 * @param {Node} node
 * @returns {string}
 */
function spoken(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.matches("[aria-hidden=true], [hidden]") ? "" : [...node.childNodes].map(spoken).join("");
}

/** @param {Element} control */
function nameOf(control) {
  const label = control instanceof HTMLInputElement ? control.labels?.[0] : control;
  const name = control.getAttribute("aria-label") ?? (label ? spoken(label) : "");
  return name.trim().replace(/\s+/g, " ");
}

/** @param {Element} control */
function middleOf(control) {
  const box = control.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}

/**
 * The middle of an enabled control that a finger can reach, or null.
 * @param {string} name How its accessible name starts.
 * @param {boolean} mayScroll
 */
export function placeOf(name, mayScroll) {
  const start = new RegExp(`^${name}(?!\\w)`);
  for (const control of document.querySelectorAll("button, input, textarea")) {
    if (!start.test(nameOf(control)) || control.matches(":disabled, [aria-disabled=true]")) continue;
    if (mayScroll && !middleOf(control)) control.scrollIntoView({ block: "center", behavior: "instant" });
    const middle = middleOf(control);
    if (middle) return middle;
  }
  return null;
}

export const words = () => document.body.innerText;
export const address = () => location.href;
export const size = () => [innerWidth, innerHeight];
export const overflow = () => document.documentElement.scrollWidth - innerWidth;

export const fonts = () =>
  [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family);

export const errors = () => Reflect.get(globalThis, "noticedErrors") ?? ["the script did not run"];

export const fetched = () => performance.getEntriesByType("resource").map((entry) => entry.name);

/**
 * Shows that an error would have been noticed.
 * @param {string} message
 */
export function fail(message) {
  const button = document.createElement("button");
  button.addEventListener("click", () => {
    throw new Error(message);
  });
  button.click();
  return null;
}
