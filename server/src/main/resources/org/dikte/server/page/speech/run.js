import { caretAt, moved, overlaps } from "../text/spans.js";

/** The text that is dictated at one place, which the server may revise until the user touches it. */
export class Run {
  /** Whether anything but the server has changed it. */
  touched = false;
  #started = false;

  /**
   * @param {number} number
   * @param {Span} span what its first words replace
   */
  constructor(number, span) {
    this.number = number;
    this.span = span;
  }

  /** What the words now being spoken are shown in place of. */
  get next() {
    return this.#started ? caretAt(this.span.end) : this.span;
  }

  /**
   * Keeps its place through an edit of the report.
   * @param {Edit} edit
   * @param {boolean} pushed as in {@link moved}
   */
  follow(edit, pushed) {
    this.touched ||= overlaps(this.span, edit);
    this.span = moved(this.span, edit, pushed);
  }

  /**
   * Makes the server's edit, unless the text is no longer what the server thinks it is.
   * @param {RunEdit} message
   * @param {string} take
   * @param {import("../text/editor.js").Editor} editor
   * @param {boolean} leads whether the caret goes with the new text
   * @returns {Span | undefined} where the next words belong
   */
  apply(message, take, editor, leads) {
    const { start } = this.span;
    const span = { start: start + message.at, end: this.span.end };
    const fits = this.#started ? editor.textOf(span) === message.was : message.was === "";
    if (this.touched || !fits) {
      return undefined;
    }
    const caret = caretAt(start + message.caret);
    if (message.text !== "" || message.was !== "") {
      const kind = message.type === "final" ? "speech" : "amend";
      editor.replace(span, passageOf(message, take), kind, leads ? caret : null);
      this.span = { start, end: span.start + message.text.length };
      this.#started = true;
      // The text may have emptied a field, whose blank then stands in its place.
      this.touched = editor.textOf({ ...this.span, start: span.start }) !== message.text;
    }
    return this.#started ? caret : this.span;
  }
}

/**
 * @param {RunEdit} message
 * @param {string} take
 * @returns {Passage}
 */
function passageOf({ at, text, pieces, repairs }, take) {
  return {
    text,
    words: pieces.map((piece) => ({
      start: piece.at - at,
      end: piece.at - at + piece.text.length,
      take,
      segment: piece.segment,
      startMillis: piece.start,
      endMillis: piece.end,
      confidence: piece.confidence,
      doubtful: piece.doubtful,
      spoken: piece.spoken,
      alternatives: piece.alternatives,
    })),
    notes: repairs.map((repair) => ({
      kind: "repair",
      start: repair.at - at,
      end: repair.at - at + repair.length,
      text: text.slice(repair.at - at, repair.at - at + repair.length),
      options: [repair.replaced, repair.unrepaired],
    })),
  };
}
