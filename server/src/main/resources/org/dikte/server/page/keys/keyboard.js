// Turns keys and device buttons into actions.

import { attempt } from "../ui/notices.js";
import { actionOf, keyPressed } from "./bindings.js";
import { listenToDevices } from "./device-buttons.js";

/** @type {(action: KeyAction, down: boolean) => boolean} */
let act = () => false;

/** @type {{done: (key: string) => void} | undefined} */
let capture;

/** The key that holds the microphone on. Its modifiers may be let go before it. */
let holding = "";

/** @param {typeof act} listener says whether it used the key */
export function listenToKeys(listener) {
  act = listener;
  addEventListener("keydown", keyDown, true);
  addEventListener("keyup", (event) => event.code === holding && release(), true);
  addEventListener("blur", () => holding && release());
  if (navigator.hid) {
    navigator.hid.onconnect = findDevices;
  }
  return findDevices();
}

export async function connectDevice() {
  await navigator.hid?.requestDevice({ filters: [] });
  await findDevices();
}

/**
 * Gives the next key or button to `done`, and to nothing else.
 * @param {(key: string) => void} done
 * @returns {() => void} stops waiting
 */
export function captureKey(done) {
  capture = { done };
  return () => (capture = undefined);
}

function findDevices() {
  return attempt(() => listenToDevices(deviceButton));
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (capture && event.key !== "Escape") {
    event.preventDefault();
    if (!["Control", "Alt", "Shift", "Meta"].includes(event.key)) {
      capture.done(keyPressed(event));
    }
    return;
  }
  const action = actionOf(keyPressed(event));
  if (action && (event.repeat || act(action, true))) {
    event.preventDefault();
    event.stopPropagation();
    holding = action === "hold" ? event.code : holding;
  }
}

function release() {
  holding = "";
  act("hold", false);
}

/**
 * A report may have bits that are always set, so a button is known by being let go.
 * @param {string} key
 * @param {boolean} down
 */
function deviceButton(key, down) {
  const action = actionOf(key);
  if (capture) {
    if (!down) {
      capture.done(key);
    }
  } else if (action && (down || action === "hold")) {
    act(action, down);
  }
}
