import { account, saveSettings } from "../account.js";
import { actionNames, actionOf, keyLabel } from "../keys/bindings.js";
import { captureKey, connectDevice } from "../keys/keyboard.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, section } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { t } from "../words/words.js";

/** Keys that writing needs, alone or with Shift, and the shortcuts of the clipboard and of undo. */
const NEEDED =
  /^(Shift\+)?(Key.|Digit.|Arrow\w+|Enter|Tab|Space|Backspace|Delete|Period|Comma)$|^(Ctrl|Meta)\+Key[ACVXYZ]$/;

export function keySettings() {
  const rows = actionNames().map(([action, name]) => {
    const change = button(keyLabel(action), () => rebind(action, name).then(show), {
      className: "key",
    });
    return { action, name, change };
  });

  function show() {
    for (const { action, name, change } of rows) {
      change.textContent = keyLabel(action);
      change.ariaLabel = `${name}: ${keyLabel(action)}`;
    }
  }

  show();
  return section(
    t("Keys"),
    h(
      "div",
      "pairs",
      ...rows.map(({ name, change }) => h("div", "row", h("span", "grow", name), change)),
    ),
    h(
      "p",
      "muted",
      t(
        "A pedal or dictation microphone that sends keys needs nothing more. Connect any other here, and then assign its buttons.",
      ),
    ),
    h(
      "div",
      "row",
      navigator.hid && button(t("Connect a device"), connectDevice),
      button(t("Restore the default keys"), () => saveSettings({ keys: {} }).then(show)),
    ),
  );
}

/**
 * @param {KeyAction} action
 * @param {string} name
 */
async function rebind(action, name) {
  const problem = h("p", { className: "problem", role: "alert" });
  const dialog = new Dialog(name, [
    h("p", {}, t("Press the key, pedal or button now. Esc cancels.")),
    problem,
  ]);
  const stop = captureKey((key) => {
    if (NEEDED.test(key)) {
      problem.textContent = t("That key is needed for writing. Choose another.");
      return;
    }
    stop();
    // A key does one thing, so whatever had it loses it.
    const keys = { ...account.settings.keys, [actionOf(key) ?? action]: "", [action]: key };
    attempt(() => saveSettings({ keys }).finally(() => dialog.close()));
  });
  await dialog.closed;
  stop();
}
