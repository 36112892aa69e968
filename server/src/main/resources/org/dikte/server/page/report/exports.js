import { request } from "../api.js";
import { Dialog } from "../ui/dialog.js";
import { arrowKeys, button, h } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { t } from "../words/words.js";

/** @param {import("./desk.js").Desk} desk */
export function showExports(desk) {
  /**
   * Even a copy comes from the server, which audits it.
   * @param {string} format
   */
  async function fetchAs(format) {
    await desk.settle();
    return request("GET", `reports/${desk.report.addendumTo ?? desk.report.id}/export/${format}`);
  }

  async function copy() {
    await navigator.clipboard.writeText(await (await fetchAs("text")).text());
    dialog.close();
    notify(t("Copied."));
  }

  /** @type {(format: string, extension: string) => () => Promise<void>} */
  const saveAs = (format, extension) => async () => {
    const name = `report-${desk.report.exam.accession || desk.report.id}.${extension}`;
    download(await (await fetchAs(format)).blob(), name);
    dialog.close();
  };

  /** @type {[string, string, () => Promise<void>][]} */
  const ways = [
    [t("Copy"), t("To paste into another program"), copy],
    [t("Text"), t("A plain text file"), saveAs("text", "txt")],
    ["PDF", t("To print or to file"), saveAs("pdf", "pdf")],
    ["HL7", t("ORU^R01, version 2.5.1; needs a signature and a patient ID"), saveAs("hl7", "hl7")],
    ["FHIR", "DiagnosticReport, R4", saveAs("fhir", "json")],
  ];
  const entries = ways.map(([name, purpose, action]) => {
    const entry = button(name, action);
    entry.append(h("small", {}, purpose));
    return entry;
  });
  const dialog = new Dialog(t("Export"), [h("div", "picks", ...entries)]);
  arrowKeys(dialog.element, ".picks button");
}
