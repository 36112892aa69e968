// Whose report this is, and whether it is safe. It stays in sight above the text.

import { api } from "../api.js";
import { cancelButton, Dialog, submitButton } from "../ui/dialog.js";
import { button, dropdown, fill, h, labelled, setText } from "../ui/dom.js";
import { dayName, describe, patientName, statusName, timeName } from "../words/labels.js";
import { t } from "../words/words.js";
import { askAbout } from "./conflict.js";

/** @param {import("./desk.js").Desk} desk */
export function banner(desk) {
  const who = h("div", "who");
  const edit = button(t("Patient and exam"), () => editExam(desk), {
    className: "quiet",
    icon: "pen",
  });
  const status = h("span");
  const saved = h("span", "save-state");
  const alarm = h("p", { className: "alarm", role: "alert" });
  const resolve = button(
    t("Compare"),
    () => desk.saving.conflict && askAbout(desk, desk.saving.conflict),
  );
  let shownExam = "";
  desk.onChange(() => {
    const { report, saving } = desk;
    if (shownExam !== JSON.stringify(report.exam)) {
      shownExam = JSON.stringify(report.exam);
      fill(who, identity(report.exam));
    }
    edit.hidden = report.ordered || desk.isFinal || report.addendumTo !== null;
    resolve.hidden = !saving.conflict;
    status.className = `chip ${report.status}`;
    setText(
      status,
      [report.addendumTo && t("Addendum"), statusName(report.status)].filter(Boolean).join(" · "),
    );
    saved.dataset.state =
      saving.state === "saved" && desk.isUnsaved && !desk.dictation.listening
        ? "saving"
        : saving.state;
    setText(saved, saveState(desk, saved.dataset.state));
    const failure = saving.state === "failing" && describe(saving.failure);
    setText(
      alarm,
      failure ? `${failure} ${t("Your text is kept here, and saving goes on trying.")}` : "",
    );
  });
  return h("header", "banner", who, edit, h("div", "state", saved, resolve, status), alarm);
}

/**
 * The two lines that tell one patient and exam from another.
 * @param {Exam} exam
 */
export function identity(exam) {
  /** @type {(label: string, value: string) => HTMLElement | ""} */
  const fact = (label, value) => value && h("span", {}, h("small", {}, label), " ", value);
  return h(
    "div",
    "identity",
    h("h1", patientName(exam) ? "" : "muted", patientName(exam) || t("No patient")),
    exam.description && h("strong", {}, exam.description),
    h(
      "div",
      "facts",
      fact(t("Patient ID"), exam.patientId),
      fact(t("Born"), exam.birthDate && dayName(exam.birthDate)),
      fact(t("Sex"), sexName(exam.sex)),
      fact(t("Accession"), exam.accession),
    ),
  );
}

/** @param {string} sex */
function sexName(sex) {
  return { F: t("Female"), M: t("Male"), O: t("Other") }[sex] ?? sex;
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {string} state
 */
function saveState({ report, isFinal, dictation }, state) {
  if (isFinal && state === "saved" && report.signedAt) {
    return t("Signed by {name}, {time}", {
      name: report.signedBy ?? "",
      time: timeName(report.signedAt),
    });
  }
  if (state === "saved") {
    return dictation.trouble ? t("Text saved; speech is waiting") : t("Saved");
  }
  return state === "saving" ? t("Saving…") : t("Not saved");
}

/** @param {import("./desk.js").Desk} desk */
function editExam(desk) {
  const { exam } = desk.report;
  /** @type {(property: ExamProperty, type?: string) => HTMLInputElement} */
  const input = (property, type = "text") =>
    h("input", { type, value: exam[property], autocomplete: "off" });
  const sexes = ["", "F", "M", "O"].map(
    (sex) => /** @type {[string, string]} */ ([sex, sexName(sex)]),
  );
  /** @type {[ExamProperty, string, HTMLInputElement | HTMLSelectElement][]} */
  const controls = [
    ["patientName", t("Patient"), input("patientName")],
    ["patientId", t("Patient ID"), input("patientId")],
    ["birthDate", t("Born"), input("birthDate", "date")],
    ["sex", t("Sex"), dropdown(sexes, exam.sex)],
    ["description", t("Exam"), input("description")],
    ["accession", t("Accession"), input("accession")],
    ["indication", t("Indication"), input("indication")],
    ["referrer", t("Referrer"), input("referrer")],
  ];
  const grid = h("div", "pairs", ...controls.map(([, label, control]) => labelled(label, control)));
  const hint = h("p", "muted", t("The exam and the indication help the recognizer."));
  new Dialog(t("Patient and exam"), [grid, hint], {
    actions: [cancelButton(), submitButton(t("Save"))],
    submit() {
      const typed = Object.fromEntries(
        controls.map(([property, , { value }]) => [property, value.trim()]),
      );
      return desk.saving.change(({ revision }) =>
        api.put(desk.path, { revision, exam: { ...exam, ...typed } }),
      );
    },
  });
}
