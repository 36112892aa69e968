// Puts finished text into a report. Dictated text needs none of this: the server fits it.

import { edited, opened } from "./doc.js";
import { blanks } from "./fields.js";
import { folded } from "./finding.js";
import { caretAt, shifted } from "./spans.js";

/**
 * Inserts a passage at the editor's target, apart from its neighbours, and selects its first open field.
 * @param {import("./editor.js").Editor} editor
 * @param {Passage} passage
 * @param {import("./editor.js").StepKind} [kind]
 * @param {Span} [span]
 */
export function insert(editor, passage, kind = "other", span = editor.target) {
  const before = editor.doc.text.slice(0, span.start);
  const after = editor.doc.text.slice(span.end);
  const gap = passage.text.includes("\n") && passage.fields?.length ? "\n\n" : " ";
  const lead = /[^\s(]$/.test(before) ? gap : "";
  const trail = /^[^\s.,;:)]/.test(after) ? gap : "";
  const padded = edited(opened({ text: lead + trail }), caretAt(lead.length), passage);
  const first =
    padded.fields.find((field) => !field.changed) ?? caretAt(lead.length + passage.text.length);
  editor.replace(span, padded, kind, shifted(first, span.start));
}

/**
 * A template's text and fields, with some blanks filled in.
 * @param {Passage} template
 * @param {string[]} names of the fields to fill
 * @param {string} value
 * @returns {Doc}
 */
export function filledIn({ text, fields }, names, value) {
  const doc = opened({ text, fields });
  const blank = blanks(text).find((one) => names.map(folded).includes(folded(one.name)));
  return blank && value.trim() ? edited(doc, blank, { text: value.trim() }) : doc;
}

/**
 * A replacement that starts with a capital if what it replaces does.
 * @param {string} replacement
 * @param {string} replaced
 * @param {string} language
 */
export function inCaseOf(replacement, replaced, language) {
  const capital = /^\p{Lu}(?!\p{Lu})/u.test(replaced) && !/^.\p{Lu}/u.test(replacement);
  return capital ? replacement.replace(/^./u, (it) => it.toLocaleUpperCase(language)) : replacement;
}
