// One line at a time about what has just happened. Screen readers read it out.

import { describe } from "../words/labels.js";

const SHOWN_MILLIS = { news: 4000, problem: 12000 };

const line = document.createElement("div");
line.className = "notice";
line.role = "status";
line.popover = "manual";
line.onclick = () => line.hidePopover();
document.body.append(line);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {string} text
 * @param {keyof typeof SHOWN_MILLIS} [kind]
 */
export function notify(text, kind = "news") {
  // Shown anew, it lies above any dialog that has opened since.
  line.hidePopover();
  line.showPopover();
  line.dataset.kind = kind;
  line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MILLIS[kind]);
}

export function dismiss() {
  line.hidePopover();
  line.textContent = "";
}

/**
 * Runs what a user asked for, and tells them if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(describe(error), "problem");
  }
}
