// Which key, pedal or button does what.

import { account } from "../account.js";
import { t } from "../words/words.js";

/** @type {Record<KeyAction, string>} */
const DEFAULTS = {
  toggle: "F2",
  hold: "F4",
  nextField: "Alt+ArrowDown",
  previousField: "Alt+ArrowUp",
  template: "F3",
  nextDoubt: "F8",
  play: "F9",
  sign: "Ctrl+Enter",
  help: "F1",
};

/** @returns {[KeyAction, string][]} */
export function actionNames() {
  return [
    ["toggle", t("Microphone on or off")],
    ["hold", t("Hold to talk")],
    ["nextField", t("Next field")],
    ["previousField", t("Previous field")],
    ["template", t("Insert a template")],
    ["nextDoubt", t("Next doubtful word")],
    ["play", t("Play the selection")],
    ["sign", t("Sign")],
    ["help", t("What can I say?")],
  ];
}

/** @param {KeyAction} action */
export function keyOf(action) {
  return account.settings.keys[action] ?? DEFAULTS[action];
}

/** @param {string} key */
export function actionOf(key) {
  return actionNames().find(([action]) => keyOf(action) === key)?.[0];
}

/**
 * Keys go by their place on the keyboard, so a binding holds under any layout.
 * @param {KeyboardEvent} event
 */
export function keyPressed(event) {
  const held = {
    Ctrl: event.ctrlKey,
    Alt: event.altKey,
    Shift: event.shiftKey,
    Meta: event.metaKey,
  };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? [name] : []));
  return [...modifiers, event.code].join("+");
}

/** @param {KeyAction} action */
export function keyLabel(action) {
  const key = keyOf(action);
  if (key.startsWith("HID")) {
    return t("Device button {number}", { number: key.split(":").at(-1) ?? "" });
  }
  return (
    key
      .replace(/Key|Digit/, "")
      .replace("ArrowDown", "↓")
      .replace("ArrowUp", "↑") || "—"
  );
}
