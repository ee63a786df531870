// Builds elements. Text only ever enters as text, so nothing that is said can become markup.

const SVG = "http://www.w3.org/2000/svg";
const painted = new WeakMap();

export const byId = (id) => document.getElementById(id);

/** Children are elements or text. Absent ones (false, null, undefined, "") are skipped. */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Somebody else's words, isolated so that their direction cannot disturb their neighbours. */
export function quoted(text, className) {
  const element = make("bdi", className);
  element.textContent = text;
  return element;
}

/** Leaves equal text alone, so that a screen reader does not announce it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Replaces the children with `build(data)`, unless they already show this data. */
export function refill(element, data, build) {
  const signature = JSON.stringify(data);
  if (painted.get(element) === signature) return;
  painted.set(element, signature);
  element.replaceChildren(...build(data).filter(Boolean));
}

export function keepChildren(element, count, build) {
  while (element.children.length > count) element.lastElementChild.remove();
  while (element.children.length < count) element.append(build());
}

export const art = (name, attributes = {}) =>
  shape("use", { href: `#${name}`, ...attributes });

export const icon = (name) => shape("svg", { class: "icon", "aria-hidden": true }, art(name));

export function portrait(name) {
  const image = make("span", "portrait");
  image.dataset.art = `portraits-${name}`;
  return image;
}

export const tags = (seat) => [
  seat.you && make("span", "tag you", "You"),
  seat.ai && make("span", "tag ai", "AI"),
  seat.away && make("span", "tag away", "Away"),
];

export const nameAndTags = (seat) => make("span", "who", quoted(seat.name, "name"), ...tags(seat));

export const toned = (badge, className) =>
  badge && make("span", `${className} ${badge.tone ?? "plain"}`, badge.text);
