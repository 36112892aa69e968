// What happens when the same report is open in two places.

import { api } from "../api.js";
import { difference } from "../text/spans.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, section } from "../ui/dom.js";
import { t } from "../words/words.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {AbortSignal} signal
 */
export function watchForConflicts(desk, signal) {
  // Catching up on the way back to this tab prevents most. If it fails, the next save finds out.
  const catchUp = () => desk.saving.refresh(() => api.poll(desk.path)).catch(() => {});
  addEventListener("focus", catchUp, { signal });

  /** @type {StoredReport | undefined} */
  let asked;
  desk.onChange(() => {
    const theirs = desk.saving.conflict;
    if (theirs && theirs !== asked) {
      asked = theirs;
      desk.microphone.stop();
      askAbout(desk, theirs);
    }
  });
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {StoredReport} theirs
 */
export function askAbout(desk, theirs) {
  const mine = desk.editor.doc.text;
  const other = theirs.document.text;
  const isFinal = theirs.status === "final";
  /** @param {"mine" | "theirs"} winner */
  function resolve(winner) {
    dialog.close();
    desk.saving.resolve(winner);
    desk.focus();
  }
  async function carryOver() {
    /** @type {StoredReport} */
    const draft = await api.post(`reports/${theirs.addendumTo ?? theirs.id}/addenda`);
    const text = [draft.document.text, desk.editor.doc.text].filter(Boolean).join("\n\n");
    await api.put(`reports/${draft.id}`, { revision: draft.revision, document: { text } });
    resolve("theirs");
    location.hash = `#/reports/${draft.id}`;
  }
  const explanation = isFinal
    ? t("It was signed in another window, so your changes here cannot be saved into it.")
    : t("Nothing has been overwritten. The version that you do not keep is one undo away.");
  const versions = h(
    "div",
    "pairs",
    section(t("Saved elsewhere"), marked(other, mine)),
    section(t("In this window"), marked(mine, other)),
  );
  const dialog = new Dialog(
    t("This report was changed elsewhere."),
    [h("p", {}, explanation), versions],
    {
      className: "wide",
      actions: [
        button(t("Keep the saved one"), () => resolve("theirs")),
        isFinal
          ? button(t("Move mine to an addendum"), carryOver)
          : button(t("Keep this window's"), () => resolve("mine")),
      ],
    },
  );
}

/**
 * A text with the part marked in which it differs from another.
 * @param {string} text
 * @param {string} other
 */
function marked(text, other) {
  const { start, end } = difference(text, other);
  const differing = h("mark", {}, text.slice(start, end));
  return h(
    "div",
    { className: "paper", tabIndex: 0 },
    text.slice(0, start),
    differing,
    text.slice(end),
  );
}
