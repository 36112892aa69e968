// Who is signed in, and their settings.

import { api } from "./api.js";

export const account = {
  session: /** @type {Session} */ ({}),
  settings: /** @type {Settings} */ ({ keys: {}, page: {} }),
};

/** @param {Session} session */
export async function loadAccount(session) {
  account.session = session;
  take(await api.get("settings"));
}

/** @param {Partial<Settings>} changes */
export async function saveSettings(changes) {
  take(await api.put("settings", changes));
}

/** @param {Settings} settings */
function take(settings) {
  account.settings = settings;
  document.documentElement.dataset.theme = settings.page.theme ?? "dark";
  document.documentElement.dataset.textSize = settings.page.textSize ?? "medium";
}
