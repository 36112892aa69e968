// A template's fields. An empty one stands in the text as a blank, such as ⟦Side*⟧.

import { contains, growth, moved, overlaps, sameSpan } from "./spans.js";

/**
 * @param {string} text
 * @returns {(Span & {name: string, required: boolean})[]}
 */
export function blanks(text) {
  return [...text.matchAll(/⟦([^⟦⟧\n]*?)(\*?)⟧/g)].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    name: found[1],
    required: found[2] !== "",
  }));
}

/** @param {Field} field */
export function blankOf(field) {
  return `⟦${field.name.replace(/[⟦⟧*]/g, "")}${field.required ? "*" : ""}⟧`;
}

/**
 * @param {string} text
 * @param {Span} span
 */
export function isBlank(text, span) {
  return blanks(text).some((blank) => sameSpan(blank, span));
}

/**
 * A span grown so that it cuts through no blank.
 * @param {string} text
 * @param {Span} span
 * @param {boolean} [touching] whether a caret at the edge of a blank takes it in too
 * @returns {Span}
 */
export function aroundBlanks(text, span, touching = false) {
  const all = blanks(text);
  const atEdge = touching && span.start === span.end && all.find((one) => contains(one, span));
  const cut = atEdge ? [atEdge] : all.filter((blank) => overlaps(blank, span));
  return {
    start: Math.min(span.start, ...cut.map((blank) => blank.start)),
    end: Math.max(span.end, ...cut.map((blank) => blank.end)),
  };
}

/**
 * The fields after an edit. What is written in a field, or at its edge, becomes part of it.
 * @param {Doc} doc
 * @param {Edit} edit
 * @returns {Field[]}
 */
export function editedFields(doc, edit) {
  const host = doc.fields.find((field) => takes(doc.text, field, edit));
  return doc.fields.flatMap((field) => {
    if (field === host) {
      return [{ ...field, end: field.end + growth(edit), changed: true }];
    }
    if (!overlaps(field, edit)) {
      return [moved(field, edit)];
    }
    if (contains(edit, field)) {
      return [];
    }
    return field.start < edit.start
      ? [{ ...field, end: edit.start, changed: true }]
      : [
          {
            ...field,
            start: edit.end + growth(edit),
            end: field.end + growth(edit),
            changed: true,
          },
        ];
  });
}

/**
 * A blank takes only text that replaces it, so deleting a blank deletes its field.
 * @param {string} text
 * @param {Field} field
 * @param {Edit} edit
 */
function takes(text, field, edit) {
  if (!contains(field, edit)) {
    return false;
  }
  return !isBlank(text, field) || (sameSpan(field, edit) && edit.text.trim() !== "");
}

/**
 * The field after the one that the selection is in, or the one before it.
 * @param {Field[]} fields
 * @param {Span} selection
 * @param {boolean} forward
 */
export function neighbour(fields, selection, forward) {
  return forward
    ? fields.find((field) => field.start >= selection.end && !sameSpan(field, selection))
    : fields.findLast((field) => field.end <= selection.start && !contains(field, selection));
}
