import { isBlank } from "./fields.js";
import { sameSpan } from "./spans.js";

/**
 * Deletes the selection, or else takes back the last phrase. A blank or a default that is selected
 * only because the cursor has come to its field does not count as a selection.
 * @param {import("./editor.js").Editor} editor
 * @returns {boolean} whether there was anything to take away
 */
export function scratchThat(editor) {
  const { selection, doc } = editor;
  const isDefault = doc.fields.some((field) => !field.changed && sameSpan(field, selection));
  if (selection.start === selection.end || isDefault || isBlank(doc.text, selection)) {
    return editor.scratch();
  }
  // Of the spaces on both sides one is enough, and before a mark none is.
  const neighbours = doc.text.charAt(selection.start - 1) + doc.text.charAt(selection.end);
  const startsField = doc.fields.some((field) => field.start === selection.start);
  const withSpace = /^ [\s.,;:]?$/.test(neighbours) && !startsField;
  editor.replace({ ...selection, start: selection.start - (withSpace ? 1 : 0) }, { text: "" });
  return true;
}
