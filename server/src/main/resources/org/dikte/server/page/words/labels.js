// How the server's codes, names and times read to a user.

import { pageLanguage, t } from "./words.js";

/** @param {Status} status */
export function statusName(status) {
  return { draft: t("Draft"), preliminary: t("Preliminary"), final: t("Final") }[status];
}

/** @param {string} code */
export function languageName(code) {
  return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
}

/**
 * HL7 writes FAMILY^GIVEN.
 * @param {Exam} exam
 */
export function patientName(exam) {
  const [family, ...given] = exam.patientName.split("^").filter(Boolean);
  return given.length > 0 ? `${family}, ${given.join(" ")}` : (family ?? "");
}

/**
 * With the month in letters, which no country reads another way.
 * @param {string} day such as 1960-04-01
 */
export function dayName(day) {
  const date = new Date(`${day}T00:00`);
  return isNaN(date.getTime())
    ? day
    : date.toLocaleDateString(pageLanguage(), { dateStyle: "medium" });
}

/** @param {string} instant */
export function timeName(instant) {
  const date = new Date(instant);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(pageLanguage(), {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}

/**
 * The server's own message is English, and is shown where it holds the details.
 * @param {unknown} error
 */
export function describe(error) {
  const { code = "", message } = /** @type {{code?: string, message: string}} */ (error);
  /** @type {Record<string, string>} */
  const known = {
    offline: t("The server does not answer."),
    "disk-full": t("The server's disk is full, so this was not saved."),
    "wrong-credential": t("That name and password, or that link, is not valid."),
    "wrong-password": t("The current password is wrong."),
    "too-many-attempts": t("Too many attempts. Wait a few minutes."),
    "not-found": t("That does not exist, or is not yours."),
    "stale-revision": t("This report was changed elsewhere."),
    "already-final": t("This report is already final."),
    signed: t("This report is already final."),
    "patient-mismatch": t("That accession number belongs to another patient."),
    "order-cancelled": t("That order was cancelled."),
    "name-taken": t("You have a template of that name already."),
    "empty-report": t("The report is empty."),
  };
  return known[code] ?? message;
}
