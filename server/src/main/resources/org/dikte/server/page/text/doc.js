// A report's text, with the fields, spoken words and notes that lie in it.

import { editedFields } from "./fields.js";
import { inOrder, overlaps, shifted, surviving } from "./spans.js";

/** A word that the server has not judged is underlined if its confidence is lower than this. */
const DOUBTFUL_BELOW = 0.7;

/**
 * A stored document, which another program may have written, without ranges that do not fit it.
 * @param {Passage} stored
 * @returns {Doc}
 */
export function opened(stored) {
  const { text, fields = [], words = [], notes = [] } = stored;
  // Signing takes the blanks out, and leaves their fields without a place.
  const placed = fields.filter((field) => field.start < field.end || field.required);
  return {
    ...stored,
    fields: inOrder(placed.map((field) => ({ ...field, choices: field.choices ?? [] }))),
    words: inOrder(words.map((word) => ({ ...word, alternatives: word.alternatives ?? [] }))),
    notes: notes.filter((note) => text.slice(note.start, note.end) === note.text),
  };
}

/**
 * A document with a passage in place of a span.
 * @param {Doc} doc
 * @param {Span} span
 * @param {Passage} passage
 * @returns {Doc}
 */
export function edited(doc, span, passage) {
  const edit = { start: span.start, end: span.end, text: passage.text };
  /** @type {<T extends Span>(spans?: T[]) => T[]} */
  const placed = (spans = []) => spans.map((one) => shifted(one, span.start));
  const added = placed(passage.fields);
  // Fields do not nest: one that a macro is inserted into gives way to the macro's own.
  const kept = editedFields(doc, edit).filter((old) => !added.some((one) => overlaps(one, old)));
  return {
    ...doc,
    text: doc.text.slice(0, span.start) + passage.text + doc.text.slice(span.end),
    fields: inOrder([...kept, ...added]),
    words: inOrder([...surviving(doc.words, edit), ...placed(passage.words)]),
    notes: inOrder([...surviving(doc.notes, edit), ...placed(passage.notes)]),
  };
}

/**
 * The spans that deserve a second look: doubtful words, and flags that are not on one.
 * @param {Doc} doc
 * @param {Hint[]} hints
 * @returns {Span[]}
 */
export function doubts(doc, hints) {
  const words = doc.words.filter(
    (word) => (word.doubtful ?? word.confidence < DOUBTFUL_BELOW) && !word.kept,
  );
  // A flag knows only the text, so the judgement of a word as it was heard goes before it.
  const judged = [...words, ...doc.words.filter((word) => word.doubtful !== undefined)];
  const flags = hints.filter(
    (hint) => hint.kind === "flag" && !judged.some((word) => overlaps(word, hint)),
  );
  return inOrder([...words, ...flags]);
}
