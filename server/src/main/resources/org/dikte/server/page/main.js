// Signs the user in, builds the frame of the page, and shows the screen that the address names.

import { account, loadAccount } from "./account.js";
import { api, onSignedOut } from "./api.js";
import { listenToKeys } from "./keys/keyboard.js";
import { Router } from "./router.js";
import { Dialog } from "./ui/dialog.js";
import { button, h } from "./ui/dom.js";
import { eachFile } from "./ui/files.js";
import { attempt } from "./ui/notices.js";
import { showHelp } from "./views/help.js";
import { signIn } from "./views/sign-in.js";
import { t, useLanguage } from "./words/words.js";

const SESSION_CHECK_MILLIS = 30_000;

const main = h("main");
const router = new Router(main);

/** @type {Promise<void> | undefined} */
let locked;

/** Hides the page, with all that is unsaved in it, until its user has signed in again. */
async function lock() {
  router.view?.onLock?.();
  const { name } = await signIn();
  if (account.session.name && account.session.name !== name) {
    router.discard();
    location.replace(location.pathname);
    await new Promise(() => {}); // Nothing of the earlier user's may be sent as this one.
  }
}

/** A link's token signs in, and must not stay in the address bar or the history. */
async function openSession() {
  const link = new URLSearchParams(location.hash.slice(1));
  const token = link.get("token");
  if (token) {
    link.delete("token");
    history.replaceState(null, "", `#${link}`);
    await attempt(() => api.post("session", { token }));
  }
  await loadAccount(await api.get("session"));
  useLanguage(account.settings.page.language);
}

async function signOut() {
  if (await router.mayLeave()) {
    router.discard();
    await api.delete("session");
    location.replace(location.pathname);
  }
}

function frame() {
  const links = [
    ["#/", t("Worklist")],
    ["#/templates", t("Templates")],
    ["#/learning", t("Learning")],
    ["#/settings", t("Settings")],
  ].map(([href, name]) => h("a", { href }, name));
  router.onShown = () => {
    const here = links.findLast((link) => location.hash.startsWith(link.hash)) ?? links[0];
    links.forEach((link) => (link.ariaCurrent = link === here ? "page" : null));
  };
  return h(
    "header",
    "top",
    h("span", "brand", h("img", { src: "icon.svg", alt: "" }), "Dikte"),
    h("nav", {}, ...links),
    button(t("What can I say?"), showHelp, { className: "quiet" }),
    h("span", "user", account.session.displayName),
    button(t("Sign out"), signOut, { className: "quiet" }),
  );
}

function acceptDrops() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      if (!locked && !Dialog.top) {
        eachFile(event.dataTransfer?.files, (file) => router.view?.onDrop?.(file));
      }
    }
  });
}

/**
 * @param {KeyAction} action
 * @param {boolean} down
 */
function onKey(action, down) {
  if (action === "help" && !locked && !Dialog.top) {
    attempt(showHelp);
    return true;
  }
  return !locked && (router.view?.onKey?.(action, down) ?? false);
}

useLanguage(undefined);
onSignedOut(() => (locked ??= lock().finally(() => (locked = undefined))));
await attempt(async () => {
  await openSession();
  document.body.append(frame(), main);
  listenToKeys(onKey);
  acceptDrops();
  // A failure needs no word here: an ended session locks the page, and saving reports the rest.
  setInterval(() => locked || api.poll("session").catch(() => {}), SESSION_CHECK_MILLIS);
  await router.start();
});
