import { api } from "./api.js";
import { reportView } from "./report/report-view.js";
import { confirmed, Dialog } from "./ui/dialog.js";
import { fill, h } from "./ui/dom.js";
import { dismiss } from "./ui/notices.js";
import { learningView } from "./views/learning.js";
import { settingsView } from "./views/settings.js";
import { templatesView } from "./views/templates.js";
import { worklistView } from "./views/worklist.js";
import { describe } from "./words/labels.js";
import { t } from "./words/words.js";

/** Shows the screen that the address names, and leaves none while it has unsaved work. */
export class Router {
  /** @type {View | undefined} */
  view;
  onShown = () => {};
  #shownHash = "";
  #queue = Promise.resolve();
  #container;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  start() {
    addEventListener("hashchange", () => (this.#queue = this.#queue.then(() => this.#navigate())));
    addEventListener("beforeunload", (event) => this.view?.isUnsaved?.() && event.preventDefault());
    return (this.#queue = this.#navigate());
  }

  async mayLeave() {
    // Whatever fails here leaves the view unsaved, and the user is asked.
    await this.view?.settle?.().catch(() => {});
    return (
      !this.view?.isUnsaved?.() ||
      confirmed(t("Leave without saving?"), t("Your latest changes will be lost."), t("Leave"))
    );
  }

  discard() {
    this.view?.close?.();
    this.view = undefined;
    Dialog.closeAll();
    fill(this.#container);
  }

  async #navigate() {
    const { hash } = location;
    if (this.view && hash === this.#shownHash) {
      return;
    }
    if (!(await this.mayLeave())) {
      history.replaceState(null, "", this.#shownHash || "#/");
      return;
    }
    // The old screen goes first: a link that fails must not leave another patient's report up.
    this.discard();
    dismiss();
    if (hash.includes("token=")) {
      location.reload();
      return;
    }
    this.#shownHash = hash;
    const view = await this.#open(hash.slice(1)).catch(failureView);
    this.view = view;
    fill(this.#container, view.element);
    document.title = `${view.title} · Dikte`;
    this.onShown();
    view.shown?.();
  }

  /**
   * @param {string} path
   * @returns {Promise<View>}
   */
  async #open(path) {
    const link = new URLSearchParams(path);
    if (link.has("accession")) {
      /** @type {StoredReport} */
      const report = await api.post("open", {
        accession: link.get("accession"),
        patientId: link.get("patientId") ?? undefined,
      });
      this.#shownHash = `#/reports/${report.id}`;
      if (location.hash === `#${path}`) {
        history.replaceState(null, "", this.#shownHash);
      }
      return reportView(report);
    }
    const [, screen, id] = path.split("/");
    switch (screen) {
      case "reports":
        return reportView(await api.get(`reports/${encodeURIComponent(id)}`));
      case "templates":
        return templatesView();
      case "learning":
        return learningView();
      case "settings":
        return settingsView();
      default:
        return worklistView();
    }
  }
}

/**
 * @param {unknown} error
 * @returns {View}
 */
function failureView(error) {
  const title = t("This cannot be opened");
  const reason = h("p", { role: "alert" }, describe(error));
  const back = h("a", { href: "#/" }, t("Back to the worklist"));
  return { title, element: h("div", "empty", h("h1", {}, title), reason, back) };
}
