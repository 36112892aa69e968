import { isBlank } from "../text/fields.js";
import { doubts } from "../text/doc.js";
import { inCaseOf, insert } from "../text/inserting.js";
import { contains, overlaps, sameSpan } from "../text/spans.js";
import { button, fill, h } from "../ui/dom.js";
import { t } from "../words/words.js";

const MAX_ALTERNATIVES = 8;

/** @typedef {{span: Span, title: string, options: string[], isField: boolean}} Offer */

/**
 * The numbered list under the cursor: a field's pick list, or what else a word may have been. The
 * focus stays in the text, so typing or speaking over the selection still works.
 */
export class Choices {
  element = h("div", { className: "choices", hidden: true });
  /** @type {Offer | undefined} */
  #offer;
  #active = -1;
  /** @type {Span | undefined} the selection that the list was opened or closed for */
  #selection;
  #editor;
  #sheet;
  #play;

  /**
   * @param {import("../text/editor.js").Editor} editor
   * @param {import("./sheet.js").Sheet} sheet
   * @param {(span: Span) => unknown} play
   */
  constructor(editor, sheet, play) {
    this.#editor = editor;
    this.#sheet = sheet;
    this.#play = play;
    sheet.element.append(this.element);
    this.element.onmousedown = (event) => event.preventDefault();
    editor.onChange((edits) => this.#follow(edits));
  }

  /** Offers what there is for a click at the caret, and says whether that is a doubtful word. */
  openAtCaret() {
    const { doc, hints, selection } = this.#editor;
    if (selection.start !== selection.end) {
      return false;
    }
    const marked = [...doubts(doc, hints), ...doc.notes].find((span) => contains(span, selection));
    if (marked) {
      this.openFor(marked);
    } else {
      this.#offerField(doc.fields.find((field) => contains(field, selection) && !field.changed));
    }
    return marked !== undefined;
  }

  /**
   * Selects a span, and lists what else it may be.
   * @param {Span} span
   */
  openFor({ start, end }) {
    const { doc, hints } = this.#editor;
    // Alternatives stand for a whole phrase, such as "5 mm", though a part of it was named.
    const whole = doc.words.find((word) => contains(word, { start, end })) ?? { start, end };
    const span = { start: whole.start, end: whole.end };
    const text = this.#editor.textOf(span);
    const options = [
      ...[...doc.notes, ...hints].flatMap((one) => optionsFor(span, one, one.options, doc.text)),
      ...doc.words.flatMap((word) =>
        optionsFor(
          span,
          word,
          word.alternatives.map((one) => one.text),
          doc.text,
        ),
      ),
    ].map((option) => inCaseOf(option, text, this.#sheet.input.lang));
    const distinct = [...new Set(options)].filter((option) => option !== text);
    this.#editor.select(span);
    this.#show({ span, title: text, options: distinct.slice(0, MAX_ALTERNATIVES), isField: false });
  }

  /**
   * Says whether there is such an entry.
   * @param {number} number counts from 1
   */
  choose(number) {
    const offer = this.#offer;
    const text = offer?.options[number - 1];
    if (!offer || text === undefined) {
      return false;
    }
    if (offer.span.start === offer.span.end) {
      insert(this.#editor, { text });
    } else {
      this.#editor.replace(offer.span, { text });
    }
    return true;
  }

  /** Says whether it was open. */
  close() {
    const wasOpen = this.#offer !== undefined;
    this.#show(undefined);
    return wasOpen;
  }

  /**
   * Says whether the key was used.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const offer = this.#offer;
    if (!offer || event.shiftKey || event.altKey || event.ctrlKey) {
      return false;
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const count = offer.options.length;
    if (step && count > 0) {
      this.#active = (Math.max(this.#active, -Math.max(0, step)) + step + count) % count;
      this.#highlight();
      return true;
    }
    if (event.key === "Enter") {
      return this.choose(this.#active + 1) || this.#keep(offer);
    }
    return event.key === "Escape" && this.close();
  }

  /** @param {Offer} offer */
  #keep(offer) {
    this.close();
    if (!offer.isField) {
      this.#editor.accept(offer.span);
    }
    if (!isBlank(this.#editor.doc.text, offer.span)) {
      this.#editor.select({ start: offer.span.end, end: offer.span.end });
    }
    return true;
  }

  /** @param {Edit[]} edits */
  #follow(edits) {
    const { doc, selection } = this.#editor;
    const stays = this.#selection && sameSpan(this.#selection, selection);
    if (!stays || edits.some((edit) => edit.start <= selection.end)) {
      this.#offerField(doc.fields.find((field) => sameSpan(field, selection)));
    }
  }

  /** @param {Field | undefined} field */
  #offerField(field) {
    const listed = field && field.choices.length > 0 && !this.#sheet.input.readOnly;
    this.#show(
      listed
        ? { span: field, title: field.name, options: field.choices, isField: true }
        : undefined,
    );
  }

  /** @param {Offer | undefined} offer */
  #show(offer) {
    this.#offer = offer;
    this.#active = -1;
    this.#selection = this.#editor.selection;
    this.element.hidden = !offer;
    fill(this.element, ...(offer ? this.#contentOf(offer) : []));
    this.#highlight();
    if (offer) {
      const { left, bottom } = this.#sheet.locate(offer.span.start);
      const room = this.#sheet.element.clientWidth - this.element.offsetWidth;
      this.element.style.left = `${Math.max(0, Math.min(left, room))}px`;
      this.element.style.top = `${Math.max(bottom, this.#sheet.locate(offer.span.end).bottom)}px`;
      this.element.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Offer} offer */
  #contentOf(offer) {
    const entries = offer.options.map((text, at) =>
      h(
        "li",
        { id: `choice-${at}`, role: "option", onclick: () => this.choose(at + 1) },
        h("kbd", {}, String(at + 1)),
        text || h("i", {}, t("nothing")),
      ),
    );
    const heard = this.#editor.doc.words.some((word) => overlaps(word, offer.span));
    const actions = h(
      "footer",
      {},
      heard &&
        button(t("Play"), () => this.#play(offer.span), { className: "quiet", icon: "play" }),
      button(t("Keep"), () => this.#keep(offer), { className: "quiet", icon: "check" }),
    );
    return [
      entries.length > 0
        ? h("ul", { id: "choices", role: "listbox", ariaLabel: offer.title }, ...entries)
        : h("p", { role: "status" }, t("Nothing else was heard. Say it again, or type.")),
      !offer.isField && actions,
    ];
  }

  #highlight() {
    const entries = [...this.element.querySelectorAll("li")];
    entries.forEach((entry, at) => (entry.ariaSelected = String(at === this.#active)));
    entries[this.#active]?.scrollIntoView({ block: "nearest" });
    this.#sheet.input.ariaControlsElements = [...this.element.querySelectorAll("ul")];
    this.#sheet.input.ariaActiveDescendantElement = entries[this.#active] ?? null;
  }
}

/**
 * The text of a span with each option in place of a part of it.
 * @param {Span} span
 * @param {Span} part
 * @param {string[]} options
 * @param {string} text
 */
function optionsFor(span, part, options, text) {
  return contains(span, part)
    ? options.map(
        (one) => text.slice(span.start, part.start) + one + text.slice(part.end, span.end),
      )
    : [];
}
