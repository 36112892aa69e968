import { account } from "../account.js";
import { api } from "../api.js";
import { transcribeOnOpening } from "../report/report-view.js";
import { arrowKeys, button, fill, h, row, table } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { dayName, patientName, statusName, timeName } from "../words/labels.js";
import { t } from "../words/words.js";

const PAGE = 50;
const REFRESH_MILLIS = 15_000;
const TYPING_MILLIS = 150;

/**
 * @typedef {"orders" | Status} List
 * @typedef {ReportHead & {excerpt: string}} Listed
 * @typedef {{total: number, orders?: Order[], reports?: Listed[]}} Page
 */

/** @type {List | undefined} The user comes back to the list that they left. */
let chosen;

/**
 * The address that opens an order's report.
 * @param {Exam} exam
 */
export function orderLink({ accession, patientId }) {
  return `#${new URLSearchParams({ accession, patientId })}`;
}

/** @returns {Promise<View>} */
export async function worklistView() {
  const screen = new WorklistScreen();
  await screen.find();
  // A refresh that fails is tried again, and the list stays as it was.
  const refresh = setInterval(() => screen.load(api.poll).catch(() => {}), REFRESH_MILLIS);
  return {
    title: t("Worklist"),
    element: screen.element,
    shown: () => screen.search.focus(),
    onDrop: newReport,
    close: () => clearInterval(refresh),
  };
}

/** Orders and reports in four lists, which one search narrows together. */
class WorklistScreen {
  search = h("input", {
    type: "search",
    ariaLabel: t("Search"),
    placeholder: t("Patient, accession or any words of a report"),
    autocomplete: "off",
  });
  /** @type {[List, string][]} */
  #lists = [
    ["orders", t("Orders")],
    ["draft", t("Drafts")],
    ["preliminary", t("Preliminary")],
    ["final", t("Final")],
  ];
  #tabs = this.#lists.map(([list]) => button("", () => this.#choose(list), { className: "tab" }));
  #results = h("div", "results");
  #offset = 0;
  #latestLoad = 0;
  #shown = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typing;

  constructor() {
    const create = button(t("New report"), () => newReport(), {
      className: "primary",
      icon: "plus",
    });
    this.element = h(
      "div",
      "page worklist",
      h("header", {}, h("h1", {}, t("Worklist")), this.search, create),
      welcome(),
      h("div", { className: "tabs", role: "group" }, ...this.#tabs),
      this.#results,
    );
    arrowKeys(this.element, "input, tbody a");
    this.search.oninput = () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => attempt(() => this.find()), TYPING_MILLIS);
    };
    this.search.addEventListener(
      "keydown",
      ({ key }) => key === "Enter" && attempt(() => this.#openFound()),
    );
  }

  /** Searches, and turns to a list that has entries if the chosen one has none. */
  find() {
    clearTimeout(this.#typing);
    this.#offset = 0;
    return this.load(api.get, true);
  }

  /** @param {(path: string) => Promise<Page>} get */
  async load(get, toEntries = false) {
    const ticket = ++this.#latestLoad;
    const pages = await Promise.all(this.#lists.map(([list]) => get(this.#pathOf(list))));
    if (ticket !== this.#latestLoad) {
      return;
    }
    const filled = this.#lists.filter((_, at) => pages[at].total > 0).map(([list]) => list);
    if (!chosen || (toEntries && !filled.includes(chosen))) {
      chosen = filled[0] ?? chosen ?? "draft";
    }
    this.#lists.forEach(([list, name], at) => {
      fill(this.#tabs[at], name, h("span", "count", String(pages[at].total)));
      this.#tabs[at].ariaPressed = String(list === chosen);
      if (list === chosen) {
        this.#show(list, pages[at]);
      }
    });
  }

  /** @param {List} list */
  #choose(list, offset = 0) {
    chosen = list;
    this.#offset = offset;
    return this.load(api.get);
  }

  /** A bar code reader types an accession number and Enter. */
  async #openFound() {
    await this.find();
    const links = this.#results.querySelectorAll("a");
    links[0]?.[links.length === 1 ? "click" : "focus"]();
  }

  /** @param {List} list */
  #pathOf(list) {
    const query = new URLSearchParams({
      q: this.search.value,
      limit: String(PAGE),
      offset: String(list === chosen ? this.#offset : 0),
    });
    return list === "orders" ? `orders?${query}` : `reports?${query}&status=${list}`;
  }

  /**
   * Drawing the same rows again would take the focus from them.
   * @param {List} list
   * @param {Page} page
   */
  #show(list, page) {
    const searching = this.search.value !== "";
    const content = JSON.stringify([list, page, searching]);
    const offset = this.#offset;
    if (content !== this.#shown) {
      this.#shown = content;
      const paging = h(
        "div",
        "row paging",
        offset > 0 && button(t("Previous"), () => this.#choose(list, offset - PAGE)),
        offset + PAGE < page.total && button(t("Next"), () => this.#choose(list, offset + PAGE)),
      );
      fill(this.#results, page.total > 0 ? listing(page) : emptyList(list, searching), paging);
    }
  }
}

/** Without these two, a final report bears an account's name for good, and a break locks its user out. */
function welcome() {
  const { name, displayName, hasPassword } = account.session;
  const steps = [
    displayName === name && t("Give the name that is to stand under your signed reports."),
    !hasPassword && t("Set a password, so that you can sign in again after a break."),
  ].filter(Boolean);
  return (
    steps.length > 0 &&
    h(
      "p",
      "welcome",
      steps.join(" "),
      " ",
      h("a", { href: "#/settings" }, t("Set up your account")),
    )
  );
}

/** @param {File} [recording] */
async function newReport(recording) {
  /** @type {StoredReport} */
  const report = await api.post("reports", {});
  if (recording) {
    transcribeOnOpening(report.id, recording);
  }
  location.hash = `#/reports/${report.id}`;
}

/** @param {Page} page */
function listing({ orders, reports = [] }) {
  const shared = [t("Patient"), t("Exam"), t("Accession")];
  return orders
    ? table([...shared, t("Indication"), t("Received")], orders.map(orderRow))
    : table([...shared, t("Report"), t("Changed")], reports.map(reportRow));
}

/** @param {Order} order */
function orderRow({ exam, reportedBy, receivedAt }) {
  const readers = reportedBy.map(({ name, status }) =>
    h("span", `chip ${status}`, `${statusName(status)} · ${name}`),
  );
  return examRow(
    exam,
    orderLink(exam),
    h("div", "excerpt", ...readers, exam.indication),
    receivedAt,
  );
}

/** @param {Listed} report */
function reportRow(report) {
  const addendum = report.addendumTo && h("span", "chip", t("Addendum"));
  const excerpt = h("div", "excerpt", addendum, report.excerpt);
  return examRow(report.exam, `#/reports/${report.id}`, excerpt, report.updatedAt);
}

/**
 * @param {Exam} exam
 * @param {string} href
 * @param {HTMLElement} details
 * @param {string} time
 */
function examRow(exam, href, details, time) {
  const identity = [exam.patientId, exam.birthDate && dayName(exam.birthDate), exam.sex];
  const patient = h(
    "div",
    {},
    h("a", { href }, patientName(exam) || exam.patientId || t("No patient")),
    h("small", {}, identity.filter(Boolean).join(" · ")),
  );
  return row(patient, exam.description, exam.accession, details, timeName(time));
}

/**
 * @param {List} list
 * @param {boolean} searching
 */
function emptyList(list, searching) {
  const advice =
    list === "orders"
      ? t("No order is waiting. Orders arrive by HL7 or through the API.")
      : t("Nothing here yet. Start a new report, or drop a recording on this page.");
  return h("p", "empty", searching ? t("Nothing matches.") : advice);
}
