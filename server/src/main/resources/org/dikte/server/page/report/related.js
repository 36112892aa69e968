import { api } from "../api.js";
import { h } from "../ui/dom.js";
import { statusName, timeName } from "../words/labels.js";
import { t } from "../words/words.js";
import { paper } from "./paper.js";

/**
 * What is read with a report: the report that an addendum adds to, and the other addenda.
 * @param {StoredReport} report
 * @returns {Promise<{before: HTMLElement[], after: HTMLElement[]}>}
 */
export async function relatedReports(report) {
  /** @type {(id: string) => Promise<StoredReport>} */
  const fetch = async (id) => (id === report.id ? report : api.get(`reports/${id}`));
  const original = await fetch(report.addendumTo ?? report.id);
  const all = [original, ...(await Promise.all(original.addenda.map(fetch)))];
  const at = all.indexOf(report);
  return { before: all.slice(0, at).map(card), after: all.slice(at + 1).map(card) };
}

/** @param {StoredReport} report */
function card(report) {
  const title = [
    report.addendumTo ? t("Addendum") : t("Report"),
    statusName(report.status),
    report.signedAt && timeName(report.signedAt),
  ];
  return h(
    "article",
    "related",
    h("a", { href: `#/reports/${report.id}` }, title.filter(Boolean).join(" · ")),
    paper({ text: report.document.text }, report.language),
  );
}
