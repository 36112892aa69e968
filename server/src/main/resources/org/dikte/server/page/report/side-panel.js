// Beside the text: the clinical question, what wants a second look, and the fields.

import { keyLabel } from "../keys/bindings.js";
import { doubts } from "../text/doc.js";
import { isBlank } from "../text/fields.js";
import { scratchThat } from "../text/scratching.js";
import { contains } from "../text/spans.js";
import { button, fill, h, section } from "../ui/dom.js";
import { t } from "../words/words.js";
import { findingEntry, proofread } from "./proofreading.js";
import { records } from "./records.js";
import { closest, insertTemplate } from "./template-picker.js";

/** @typedef {import("./desk.js").Desk} Desk */

const SUGGESTED_TEMPLATES = 5;
const LISTED_DOUBTS = 12;

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function sidePanel(desk, signal) {
  const live = h("div", "live");
  /** @type {unknown[]} */
  let shown = [];
  desk.onChange(() => {
    const { editor } = desk;
    const here = editor.doc.fields.findIndex((field) => contains(field, editor.selection));
    const state = [
      editor.doc,
      editor.hints,
      desk.findings,
      JSON.stringify(desk.report.exam),
      desk.isFinal,
      here,
    ];
    if (state.some((part, at) => part !== shown[at])) {
      shown = state;
      const working = desk.isFinal ? [] : [startWith(desk), review(desk), fieldList(desk, here)];
      fill(live, question(desk.report.exam), ...working);
    }
  });
  return h("aside", "side", live, records(desk, signal));
}

/** @param {Exam} exam */
function question({ indication, referrer }) {
  return (
    (indication || referrer) &&
    section(
      t("Indication"),
      h("p", {}, indication),
      referrer && h("small", {}, referrer.replaceAll("^", " ")),
    )
  );
}

/** @param {Desk} desk */
function startWith(desk) {
  if (desk.editor.doc.text.trim() !== "" || desk.report.addendumTo) {
    return undefined;
  }
  const fitting = closest(desk.templates, desk.report.exam.description);
  const entries = [...new Set([...fitting, ...desk.templates])]
    .slice(0, SUGGESTED_TEMPLATES)
    .map((template) =>
      button(template.name, () => {
        insertTemplate(desk, template);
        desk.focus();
      }),
    );
  const all = h("small", {}, t("{key} lists them all.", { key: keyLabel("template") }));
  return section(t("Start with a template"), h("div", "picks", ...entries), all);
}

/** @param {Desk} desk */
function review(desk) {
  const { editor } = desk;
  if (editor.doc.text.trim() === "") {
    return undefined;
  }
  const doubtful = doubts(editor.doc, editor.hints);
  const words = doubtful.slice(0, LISTED_DOUBTS).map((span) =>
    button(editor.textOf(span), () => {
      desk.focus();
      desk.choices.openFor(span);
      desk.play(span);
    }),
  );
  const entries = [
    ...desk.findings.map((finding) => findingEntry(desk, finding)),
    ...editor.doc.notes.map((note) => noteEntry(desk, note)),
    ...editor.hints
      .filter((hint) => hint.kind === "sentence")
      .map((hint) => sentenceEntry(desk, hint)),
    words.length > 0 &&
      h(
        "div",
        "entry doubt",
        h(
          "p",
          {},
          t("Doubtful words: {count}", { count: doubtful.length }),
          " ",
          h("kbd", {}, keyLabel("nextDoubt")),
        ),
        h("div", "row", ...words),
      ),
  ].filter(Boolean);
  return section(
    t("Review"),
    ...entries,
    entries.length === 0 && h("p", "muted", t("Nothing is marked. Read it all the same.")),
    button(t("Proofread"), () => proofread(desk), { className: "small" }),
  );
}

/**
 * A sentence such as an aside or a false start, which readers tend to delete.
 * @param {Desk} desk
 * @param {Span} sentence
 */
function sentenceEntry(desk, { start, end }) {
  const { editor } = desk;
  const span = { start, end };
  function remove() {
    const stop = editor.doc.text.slice(end).match(/^[.?!]/) ? 1 : 0;
    editor.select({ start, end: end + stop });
    scratchThat(editor);
    desk.focus();
  }
  return h(
    "div",
    "entry doubt sentence",
    h("small", {}, t("This may not belong in the report")),
    h("p", { lang: desk.language }, editor.textOf(span)),
    h(
      "div",
      "row",
      button(t("Delete"), remove),
      button(t("Keep"), () => (editor.accept(span), desk.focus())),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Note} note
 */
function noteEntry(desk, note) {
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const acting = (label, action) => button(label, () => (action(), desk.focus()));
  /** @type {(label: string, text: string) => HTMLElement} */
  const writing = (label, text) => acting(label, () => desk.editor.replace(note, { text }));
  const dismiss = () => desk.editor.accept(note);
  const [other, unrepaired] = note.options;
  const isSuggestion = note.kind === "suggestion";
  const title = {
    repair: t("Spoken repair"),
    correction: t("Corrected"),
    suggestion: t("Suggestion"),
  };
  const [from, to] = isSuggestion ? [note.text, other] : [other, note.text];
  return h(
    "div",
    `entry ${note.kind}`,
    h("small", {}, title[note.kind]),
    h("p", {}, h("del", {}, from), " → ", h("ins", {}, to || t("nothing"))),
    h(
      "div",
      "row",
      writing(isSuggestion ? t("Accept") : t("Undo"), other),
      unrepaired && writing(t("As spoken"), unrepaired),
      acting(isSuggestion ? t("Dismiss") : t("Keep"), dismiss),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} here the index of the field that the cursor is in
 */
function fieldList(desk, here) {
  const { doc } = desk.editor;
  const entries = doc.fields.map((field, at) => {
    const entry = button(field.name || "…", () => {
      desk.focus();
      desk.editor.select(field);
    });
    const blank = isBlank(doc.text, field);
    const written = field.changed ? "changed" : "default";
    entry.dataset.state = blank ? (field.required ? "required" : "blank") : written;
    entry.ariaCurrent = at === here ? "true" : null;
    entry.tabIndex = -1; // The keyboard reaches the fields in the text itself.
    if (blank && field.required) {
      entry.append(h("small", {}, t("required")));
    }
    return entry;
  });
  return entries.length > 0 && section(t("Fields"), h("div", "field-list", ...entries));
}
