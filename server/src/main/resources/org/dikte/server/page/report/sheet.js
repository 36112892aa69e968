import { difference, growth, moved, sameSpan } from "../text/spans.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words/words.js";
import { stretches } from "./stretches.js";

/** How much room the caret keeps from the edges of the sheet, in pixels. */
const CARET_MARGIN = 48;

/**
 * The editor on screen. A plain textarea takes all input, so that keys, dead keys, the clipboard and
 * screen readers work as they always do. Its own letters are invisible: a backdrop with the same
 * layout draws them, with colours and underlines.
 */
export class Sheet {
  input = h("textarea", { ariaLabel: t("Report"), spellcheck: false, autocomplete: "off" });
  #backdrop = h("div", { className: "backdrop", ariaHidden: "true" });
  element = h("div", "sheet", this.#backdrop, this.input);

  /** @type {Edit | undefined} words that are shown, but not yet in the report */
  #partial;
  /** The textarea's selection, as it was last set or read. */
  #shownSelection = { start: 0, end: 0 };
  #composing = false;
  #editor;

  /** @param {import("../text/editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.onChange((edits) => {
      this.#partial = edits.length > 0 ? undefined : this.#partial;
      this.#draw();
    });
    this.input.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.input.addEventListener("input", () => this.#takeInput());
    this.input.addEventListener("compositionstart", () => (this.#composing = true));
    this.input.addEventListener("compositionend", () => (this.#composing = false));
    this.input.addEventListener("selectionchange", () => this.readSelection());
    this.#draw();
  }

  /** @param {Edit | undefined} partial */
  showPartial(partial) {
    this.readSelection();
    if (JSON.stringify(partial) !== JSON.stringify(this.#partial) && !this.#composing) {
      this.#partial = partial;
      this.#draw();
    }
  }

  /** The browser tells of a move only later, so whatever acts on the selection asks first. */
  readSelection() {
    const shown = { start: this.input.selectionStart, end: this.input.selectionEnd };
    if (!sameSpan(shown, this.#shownSelection)) {
      this.#shownSelection = shown;
      this.#editor.select({ start: this.#inReport(shown.start), end: this.#inReport(shown.end) });
    }
  }

  /**
   * Where an offset of the report is, from the sheet's top left corner.
   * @param {number} offset
   */
  locate(offset) {
    const sheet = this.element.getBoundingClientRect();
    const { left, bottom } = this.#rectangleAt(
      this.#onScreen({ start: offset, end: offset }).start,
    );
    return { left: left - sheet.left, bottom: bottom - sheet.top };
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    this.showPartial(undefined);
    if (event.inputType.startsWith("history")) {
      event.preventDefault();
      this.#editor[event.inputType === "historyUndo" ? "undo" : "redo"]();
    }
  }

  #takeInput() {
    const { value, selectionEnd } = this.input;
    const before = this.#editor.doc.text;
    const isDrag = this.input.selectionStart !== selectionEnd;
    const edit = difference(
      before,
      value,
      isDrag ? Infinity : this.#editor.selection.start,
      selectionEnd,
    );
    this.#shownSelection = { start: this.input.selectionStart, end: selectionEnd };
    this.#editor.type(edit);
  }

  /** @param {number} offset in the textarea */
  #inReport(offset) {
    const partial = this.#partial;
    if (!partial || offset <= partial.start) {
      return offset;
    }
    return Math.max(partial.end, offset - growth(partial));
  }

  /**
   * @param {Span} span of the report
   * @returns {Span}
   */
  #onScreen(span) {
    const partial = this.#partial;
    if (partial && sameSpan(span, partial)) {
      return { start: partial.end + growth(partial), end: partial.end + growth(partial) };
    }
    return partial ? moved(span, partial) : span;
  }

  #draw() {
    const { doc, hints, selection } = this.#editor;
    const parts = stretches(doc, hints, selection, this.#partial);
    const text = parts.map((part) => part.text).join("");
    // The space gives an empty last line its height.
    fill(this.#backdrop, ...parts.map((part) => h("span", part.classes, part.text)), " ");
    const shown = this.#onScreen(selection);
    const changed = this.input.value !== text;
    if (changed) {
      this.input.value = text;
    }
    if (changed || !sameSpan(shown, this.#shownSelection)) {
      const backward = this.input.selectionDirection === "backward";
      this.input.setSelectionRange(shown.start, shown.end, backward ? "backward" : "forward");
      this.#shownSelection = { start: this.input.selectionStart, end: this.input.selectionEnd };
      this.#reveal(shown.end);
    }
  }

  /** @param {number} offset in the textarea */
  #reveal(offset) {
    const scroller = this.element.closest(".scroller");
    if (scroller) {
      const { top, bottom } = this.#rectangleAt(offset);
      const view = scroller.getBoundingClientRect();
      scroller.scrollTop +=
        Math.max(0, bottom + CARET_MARGIN - view.bottom) -
        Math.max(0, view.top + CARET_MARGIN - top);
    }
  }

  /** @param {number} offset in the textarea */
  #rectangleAt(offset) {
    const range = document.createRange();
    const nodes = document.createTreeWalker(this.#backdrop, NodeFilter.SHOW_TEXT);
    let rest = offset;
    for (let node = nodes.nextNode(); node instanceof Text; node = nodes.nextNode()) {
      if (rest < node.length) {
        range.setStart(node, rest);
        range.setEnd(node, rest + 1);
        break;
      }
      rest -= node.length;
    }
    return range.getBoundingClientRect();
  }
}
