import { account } from "../account.js";
import { api, Refusal } from "../api.js";
import { doubts } from "../text/doc.js";
import { blanks } from "../text/fields.js";
import { cancelButton, Dialog, submitButton } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { t } from "../words/words.js";
import { identity } from "./banner.js";
import { paper } from "./paper.js";
import { check, findingEntry } from "./proofreading.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {WeakSet<Desk>} */
const signing = new WeakSet();

/**
 * Shows what will be signed, and signs it if the user confirms. The text cannot change meanwhile.
 * @param {Desk} desk
 * @param {"preliminary" | "final"} status
 */
export async function sign(desk, status) {
  if (signing.has(desk)) {
    return;
  }
  signing.add(desk);
  try {
    if (desk.uploads > 0) {
      throw new Error(t("A recording is still being transcribed."));
    }
    await desk.settle();
    desk.dictation.frozen = true;
    requireComplete(desk);
    await ask(desk, status, await check(desk));
  } finally {
    desk.dictation.frozen = false;
    signing.delete(desk);
  }
}

/** @param {Desk} desk */
function requireComplete(desk) {
  const { text } = desk.editor.doc;
  const missing = blanks(text).filter((blank) => blank.required);
  if (missing.length > 0) {
    desk.editor.select(missing[0]);
    desk.focus();
    const names = missing.map((blank) => blank.name).join(", ");
    throw new Error(t("Fill in the required fields first: {names}", { names }));
  }
  if (text.trim() === "") {
    throw new Error(t("The report is empty."));
  }
}

/**
 * @param {Desk} desk
 * @param {"preliminary" | "final"} status
 * @param {Finding[]} findings
 */
function ask(desk, status, findings) {
  const shown = desk.editor.doc.text;
  const isFinal = status === "final";
  const warnings = h("div", "findings");
  const confirm = submitButton("");
  let seen = findings;

  function showFindings() {
    fill(warnings, ...seen.map((finding) => findingEntry(desk, finding, () => dialog.close())));
    const plain = isFinal ? t("Sign as final") : t("Sign as preliminary");
    confirm.textContent = seen.length > 0 ? t("Sign anyway") : plain;
  }

  async function submit() {
    try {
      await desk.saving.change(({ revision, document }) => {
        if (document.text !== shown) {
          throw new Error(t("The text has changed. Close this, and read it again."));
        }
        return api.post(`${desk.path}/sign`, { revision, status, acknowledged: seen.length > 0 });
      });
    } catch (error) {
      if (!(error instanceof Refusal && error.findings)) {
        throw error;
      }
      seen = error.findings;
      showFindings();
      return false;
    }
    notify(isFinal ? t("Signed as final.") : t("Signed as preliminary."));
    return true;
  }

  showFindings();
  // With warnings on screen, a habitual Enter must not sign.
  confirm.autofocus = findings.length === 0;
  const dialog = new Dialog(
    isFinal ? t("Sign this report?") : t("Sign this report as preliminary?"),
    [
      identity(desk.report.exam),
      warnings,
      paper(desk.editor.doc, desk.language, desk.editor.hints),
      h("p", "muted", remarks(desk, isFinal)),
    ],
    { className: "signing wide", actions: [cancelButton(), confirm], submit },
  );
  dialog.byVoice.confirm = () => dialog.form.requestSubmit();
  return dialog.closed;
}

/**
 * @param {Desk} desk
 * @param {boolean} isFinal
 */
function remarks({ editor, report }, isFinal) {
  const count = doubts(editor.doc, editor.hints).length;
  return [
    t("You sign as {name}.", { name: account.session.displayName }),
    !report.exam.patientId && t("It names no patient ID, so it cannot be sent."),
    count > 0 && t("Doubtful words left: {count}.", { count }),
    isFinal
      ? t("A final report cannot be changed.")
      : t("You can still edit it, and sign it again."),
  ]
    .filter(Boolean)
    .join(" ");
}
