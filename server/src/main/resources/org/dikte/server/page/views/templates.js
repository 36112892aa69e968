import { api, request } from "../api.js";
import { typeset } from "../report/paper.js";
import { folded } from "../text/finding.js";
import { confirmed, submitButton } from "../ui/dialog.js";
import { arrowKeys, button, exclusively, fill, h, labelled } from "../ui/dom.js";
import { chooseFiles, download } from "../ui/files.js";
import { attempt, notify } from "../ui/notices.js";
import { describe } from "../words/labels.js";
import { t } from "../words/words.js";

const PREVIEW_MILLIS = 250;

/** @returns {Promise<View>} */
export async function templatesView() {
  const screen = new TemplateScreen(await api.get("templates"));
  return {
    title: t("Templates"),
    element: screen.element,
    isUnsaved: () => screen.isEdited,
    onDrop: (file) => screen.import(file),
  };
}

/** The list of templates, and the source and the preview of one. */
class TemplateScreen {
  #search = h("input", { type: "search", ariaLabel: t("Search"), placeholder: t("Search") });
  #list = h("div", "picks");
  #name = h("input", { required: true, maxLength: 80, autocomplete: "off" });
  #source = h("textarea", { required: true, spellcheck: false, className: "source" });
  #preview = h("div", { className: "paper", ariaLabel: t("Preview"), role: "region", tabIndex: 0 });
  #problem = h("p", { className: "problem", role: "alert" });
  #save = submitButton(t("Save"));
  #delete = button(t("Delete"), () => this.#remove(), { icon: "bin" });
  /** @type {Template | undefined} none while a new one is written */
  #current;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #templates;

  /** @param {Template[]} templates */
  constructor(templates) {
    this.#templates = templates;
    const form = h(
      "form",
      "card",
      labelled(t("Name"), this.#name, t("To insert it by voice, say “insert” and this name.")),
      h(
        "div",
        "pairs grow",
        labelled(t("Text"), this.#source),
        h("div", "labelled", h("span", {}, t("Preview")), this.#preview),
      ),
      this.#problem,
      h("footer", "row", legend(), this.#delete, this.#save),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      exclusively(form, () => attempt(() => this.#store()));
    };
    const header = h(
      "header",
      {},
      h("h1", "grow", t("Templates")),
      button(
        t("Import"),
        () => chooseFiles(".html,.htm,.xml,.txt", (file) => this.import(file), true),
        { icon: "upload" },
      ),
      button(t("Export"), () => this.#export(), { icon: "download" }),
      button(t("New template"), () => this.#switchTo(undefined), {
        className: "primary",
        icon: "plus",
      }),
    );
    const finder = h("div", "finder", this.#search, this.#list);
    this.element = h("div", "page templates", header, finder, form);
    arrowKeys(finder, "input, button");
    this.#search.oninput = () => this.#showList();
    this.#source.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#refreshPreview(), PREVIEW_MILLIS);
    };
    this.#open(templates[0]);
  }

  get isEdited() {
    const { name = "", source = "" } = this.#current ?? {};
    return this.#name.value !== name || this.#source.value !== source;
  }

  /** @param {File} file */
  async import(file) {
    /** @type {Template[]} */
    const added = await api.post(`templates/import?name=${encodeURIComponent(file.name)}`, file);
    this.#templates = await api.get("templates");
    notify(t("Imported: {names}", { names: added.map((one) => one.name).join(", ") }));
    return this.isEdited ? this.#showList() : this.#open(added[0]);
  }

  async #export() {
    if (this.#templates.every((template) => template.bundled)) {
      throw new Error(t("You have no templates of your own yet."));
    }
    download(await (await request("GET", "templates/export")).blob(), "templates.txt");
  }

  /** @param {Template | undefined} template */
  async #switchTo(template) {
    if (
      !this.isEdited ||
      (await confirmed(
        t("Leave without saving?"),
        t("Your latest changes will be lost."),
        t("Leave"),
      ))
    ) {
      this.#open(template);
      this.#name.focus();
    }
  }

  /** @param {Template | undefined} template */
  #open(template) {
    this.#current = template;
    this.#name.value = template?.name ?? "";
    this.#source.value = template?.source ?? "";
    this.#delete.hidden = !template || template.bundled;
    this.#save.textContent = template?.bundled ? t("Save as mine") : t("Save");
    this.#showPreview(template ?? { text: "" });
    this.#showList();
  }

  #showList() {
    const listed = this.#templates.filter(({ name }) =>
      folded(name).includes(folded(this.#search.value.trim())),
    );
    const entries = listed.map((template) => {
      const entry = button(template.name, () => this.#switchTo(template));
      entry.ariaCurrent = template.id === this.#current?.id ? "true" : null;
      entry.append(h("small", {}, template.bundled ? "" : t("mine")));
      return entry;
    });
    fill(this.#list, ...entries);
  }

  async #refreshPreview() {
    const source = this.#source.value;
    try {
      const expansion = source.trim()
        ? await api.post("templates/preview", { name: this.#name.value, source })
        : { text: "" };
      if (source === this.#source.value) {
        this.#showPreview(expansion);
      }
    } catch (error) {
      this.#problem.textContent = source === this.#source.value ? describe(error) : "";
    }
  }

  /** @param {Passage} expansion */
  #showPreview({ text, fields }) {
    fill(this.#preview, ...typeset({ text, fields }));
    this.#problem.textContent = "";
  }

  async #store() {
    const written = { name: this.#name.value, source: this.#source.value };
    const own = this.#current && !this.#current.bundled && this.#current.id;
    const saved = await (own
      ? api.put(`templates/${own}`, written)
      : api.post("templates", written));
    this.#templates = await api.get("templates");
    this.#open(saved);
    notify(t("Saved"));
  }

  async #remove() {
    const template = this.#current;
    if (template && (await confirmed(t("Delete this template?"), template.name, t("Delete")))) {
      await api.delete(`templates/${template.id}`);
      this.#templates = await api.get("templates");
      this.#open(this.#templates[0]);
    }
  }
}

function legend() {
  const forms = [
    [t("[Name]"), t("a field")],
    [t("[Name*]"), t("required")],
    [t("[Name: text]"), t("with a default")],
    [t("[Name: | one | two]"), t("a pick list")],
  ];
  return h(
    "div",
    "legend grow",
    ...forms.map(([form, meaning]) => h("span", {}, h("code", {}, form), " ", meaning)),
  );
}
