import { opened } from "../text/doc.js";
import { caretAt } from "../text/spans.js";
import { h } from "../ui/dom.js";
import { stretches } from "./stretches.js";

/**
 * A text to read, with the looks that it has in the editor.
 * @param {Passage} passage
 * @param {Hint[]} [hints]
 */
export function typeset(passage, hints = []) {
  const parts = stretches(opened(passage), hints, caretAt(0));
  return parts.map((part) => h("span", part.classes, part.text));
}

/**
 * The same on a sheet of its own, which the keyboard can scroll.
 * @param {Passage} passage
 * @param {string} lang
 * @param {Hint[]} [hints]
 */
export function paper(passage, lang, hints) {
  return h("div", { className: "paper", lang, tabIndex: 0 }, ...typeset(passage, hints));
}
