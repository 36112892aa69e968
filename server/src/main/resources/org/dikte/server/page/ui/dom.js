// Builds elements. Strings become text nodes, so nothing that a user wrote is ever read as HTML.

import { icon } from "./icons.js";
import { attempt } from "./notices.js";

/** @typedef {Node | string | false | undefined | null} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Partial<HTMLElementTagNameMap[K]>} [properties] or just a class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children replace its own
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * A button whose failure is reported, and which ignores clicks while it works.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{className?: string, icon?: Parameters<typeof icon>[0], iconOnly?: boolean}} [looks]
 */
export function button(label, action, looks = {}) {
  const element = h(
    "button",
    { type: "button", className: looks.className ?? "" },
    looks.icon && icon(looks.icon),
    !looks.iconOnly && label,
  );
  if (looks.iconOnly) {
    element.title = element.ariaLabel = label;
    element.classList.add("icon-only");
  }
  element.onclick = () => exclusively(element, () => attempt(action));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} action does not run while an earlier one of this element does
 */
export async function exclusively(element, action) {
  if (element.ariaBusy !== "true") {
    element.ariaBusy = "true";
    await action().finally(() => (element.ariaBusy = null));
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(label, control, hint) {
  return h(
    "div",
    "labelled",
    h("label", {}, h("span", {}, label), control),
    hint && h("small", {}, hint),
  );
}

/**
 * @param {[string, string][]} options each value with its name
 * @param {string} value
 * @param {(value: string) => unknown} [changed]
 */
export function dropdown(options, value, changed) {
  const select = h(
    "select",
    {},
    ...options.map(([one, name]) => h("option", { value: one }, name)),
  );
  select.value = value;
  select.onchange = () => attempt(() => changed?.(select.value));
  return select;
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h("section", { ariaLabel: title }, h("h2", {}, title), ...children);
}

/**
 * @param {string[]} headers
 * @param {HTMLTableRowElement[]} rows
 */
export function table(headers, rows) {
  const head = h("tr", {}, ...headers.map((header) => h("th", { scope: "col" }, header)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Child[]} cells */
export function row(...cells) {
  return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
}

/**
 * Lets the up and down arrows move among the buttons and links of a list, from its search box on.
 * @param {HTMLElement} container
 * @param {string} selector of the stops, in their order
 */
export function arrowKeys(container, selector) {
  container.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = /** @type {HTMLElement[]} */ ([...container.querySelectorAll(selector)]);
    const at = stops.findIndex((stop) => stop === event.target);
    if (step && at >= 0) {
      event.preventDefault();
      stops[at + step]?.focus();
    }
  });
}

/**
 * Leaves the same text alone, which a screen reader would otherwise read out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}
