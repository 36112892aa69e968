import { edited, opened } from "./doc.js";
import { aroundBlanks, blankOf } from "./fields.js";
import { caretAt, difference, moved, overlaps, sameSpan, surviving } from "./spans.js";

const MAX_STEPS = 500;

/**
 * How an edit is undone. Keystrokes in one word share a step, "speech" can also be scratched, and
 * "amend" joins the step before it.
 * @typedef {"typing" | "speech" | "other" | "amend"} StepKind
 * @typedef {{doc: Doc, selection: Span, kind: StepKind}} Step
 */

/** The report being written, its selection and its history. It knows nothing of the DOM. */
export class Editor {
  /** @type {Hint[]} */
  hints = [];
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  /** @type {((edits: Edit[]) => void)[]} */
  #listeners = [];
  #inWord = false;

  /** @param {Passage} stored */
  constructor(stored) {
    this.doc = opened(stored);
    this.selection = caretAt(this.doc.text.length);
  }

  /** @param {(edits: Edit[]) => void} listener is told of every change, with the text's edits */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** What new words replace: the selection, or the blank that the caret touches. */
  get target() {
    return aroundBlanks(this.doc.text, this.selection, true);
  }

  /** @param {Span} span */
  textOf(span) {
    return this.doc.text.slice(span.start, span.end);
  }

  /** @param {Span} span */
  select(span) {
    const selection = aroundBlanks(this.doc.text, span);
    this.#inWord &&= sameSpan(selection, this.selection);
    this.selection = selection;
    this.#announce([]);
  }

  /**
   * Takes what the keyboard did. A blank goes as a whole, and gives way to a letter at its edge.
   * @param {Edit} edit
   */
  type(edit) {
    const span = aroundBlanks(this.doc.text, edit, /^[\p{L}\p{N}]/u.test(edit.text));
    const continues = this.#inWord;
    this.replace(span, { text: edit.text }, continues ? "amend" : "typing");
    this.#inWord = !/\s/.test(edit.text);
  }

  /**
   * Puts a passage in place of a span. A field that this empties shows its blank again.
   * @param {Span} span
   * @param {Passage} passage
   * @param {StepKind} [kind]
   * @param {Span | null} [selection] where the selection goes; with null it stays with its text
   */
  replace(span, passage, kind = "other", selection = caretAt(span.start + passage.text.length)) {
    this.#beginStep(kind);
    const edits = [this.#apply(span, passage)];
    this.selection = selection ?? moved(this.selection, edits[0], true);
    const emptied = this.doc.fields.find((field) => field.start === field.end);
    if (emptied) {
      edits.push(this.#apply(emptied, { text: blankOf(emptied) }));
      this.selection = selection
        ? { start: emptied.start, end: emptied.start + edits[1].text.length }
        : moved(this.selection, edits[1], true);
    }
    this.#announce(edits);
  }

  /**
   * Takes a span as right, so that nothing in it is underlined any more.
   * @param {Span} span
   */
  accept(span) {
    /** @param {Span} other */
    const meant = (other) => overlaps(other, span) || sameSpan(other, span);
    this.#beginStep("other");
    this.doc = {
      ...this.doc,
      words: this.doc.words.map((word) => (meant(word) ? { ...word, kept: true } : word)),
      notes: this.doc.notes.filter((note) => !meant(note)),
    };
    this.showHints(this.hints.filter((hint) => !meant(hint)));
  }

  /** @param {Note[]} notes */
  annotate(notes) {
    this.doc = { ...this.doc, notes };
    this.#announce([]);
  }

  /** @param {Hint[]} hints */
  showHints(hints) {
    this.hints = hints;
    this.#announce([]);
  }

  /**
   * Shows another version of the whole report, as a step that can be undone.
   * @param {Passage} stored
   */
  load(stored) {
    this.#beginStep("other");
    const doc = opened(stored);
    this.#restore(doc, moved(this.selection, difference(this.doc.text, doc.text)));
  }

  /** Says whether there was anything to undo. */
  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  /** Undoes the last step only if it was dictated. */
  scratch() {
    return this.#past.at(-1)?.kind === "speech" && this.undo();
  }

  /** @param {StepKind} kind */
  #beginStep(kind) {
    this.#inWord = false;
    if (kind !== "amend") {
      this.#past.push({ doc: this.doc, selection: this.selection, kind });
      this.#past.splice(0, this.#past.length - MAX_STEPS);
    }
    this.#future = [];
  }

  /**
   * @param {Span} span
   * @param {Passage} passage
   * @returns {Edit}
   */
  #apply(span, passage) {
    const edit = { start: span.start, end: span.end, text: passage.text };
    this.doc = edited(this.doc, span, passage);
    this.hints = surviving(this.hints, edit);
    return edit;
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  #travel(from, to) {
    const step = from.pop();
    if (step) {
      to.push({ doc: this.doc, selection: this.selection, kind: step.kind });
      this.#inWord = false;
      this.#restore(step.doc, step.selection);
    }
    return step !== undefined;
  }

  /**
   * @param {Doc} doc
   * @param {Span} selection
   */
  #restore(doc, selection) {
    const edit = difference(this.doc.text, doc.text);
    this.doc = doc;
    this.selection = selection;
    this.hints = surviving(this.hints, edit);
    this.#announce([edit]);
  }

  /** @param {Edit[]} edits */
  #announce(edits) {
    for (const listener of this.#listeners) {
      listener(edits);
    }
  }
}
