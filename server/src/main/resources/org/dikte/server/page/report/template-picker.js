import { folded, wordsOf } from "../text/finding.js";
import { filledIn, insert } from "../text/inserting.js";
import { Dialog } from "../ui/dialog.js";
import { arrowKeys, button, fill, h } from "../ui/dom.js";
import { t } from "../words/words.js";
import { typeset } from "./paper.js";

/** The fields that start out with the order's indication. */
const INDICATION_FIELDS = [
  "Indication",
  "Clinical information",
  "History",
  "Klinik bilgi",
  "Endikasyon",
];

/**
 * @param {import("./desk.js").Desk} desk
 * @param {Template} template
 */
export function insertTemplate({ editor, report }, template) {
  insert(editor, filledIn(template, INDICATION_FIELDS, report.exam.indication));
}

/**
 * The templates whose names share words with a text, those that share most first.
 * @param {Template[]} templates
 * @param {string} text
 */
export function closest(templates, text) {
  const wanted = wordsOf(text).map((word) => word.text);
  /** @param {Template} template */
  const shared = ({ name }) =>
    wanted.filter((word) => ` ${folded(name)}`.includes(` ${word}`)).length;
  return templates.filter(shared).sort((one, other) => shared(other) - shared(one));
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {string} [query]
 */
export function pickTemplate(desk, query = "") {
  const search = h("input", {
    type: "search",
    ariaLabel: t("Search"),
    placeholder: t("Search"),
    value: query,
  });
  const list = h("div", "picks");
  const preview = h("div", { className: "paper", lang: desk.language });
  /** @type {Template[]} */
  let listed = [];

  /** @param {number} number */
  function choose(number) {
    const template = listed[number - 1];
    if (template) {
      dialog.close();
      insertTemplate(desk, template);
      desk.focus();
    }
    return template !== undefined;
  }

  function show() {
    const found = closest(desk.templates, search.value || desk.report.exam.description);
    listed = search.value && found.length > 0 ? found : [...new Set([...found, ...desk.templates])];
    const entries = listed.map((template, at) => {
      const entry = button(template.name, () => choose(at + 1));
      entry.prepend(h("kbd", {}, String(at + 1)));
      entry.onfocus = entry.onmouseenter = () => fill(preview, ...typeset(template));
      return entry;
    });
    fill(list, ...entries);
    fill(preview, ...typeset(listed[0] ?? { text: "" }));
  }

  search.oninput = show;
  show();
  const dialog = new Dialog(t("Insert a template"), [h("div", "finder", search, list), preview], {
    className: "picker wide",
    submit: () => choose(1),
  });
  dialog.byVoice.choose = choose;
  arrowKeys(dialog.element, "input, .picks button");
  search.select();
}
