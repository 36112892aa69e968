import { doubts } from "../text/doc.js";
import { blanks } from "../text/fields.js";
import { headings } from "../text/finding.js";
import { caretAt, contains } from "../text/spans.js";

/**
 * Cuts a report into stretches that each look one way.
 * @param {Doc} doc
 * @param {Hint[]} hints
 * @param {Span} selection
 * @param {Edit} [partial] is shown in place of its span
 * @returns {{text: string, classes: string}[]}
 */
export function stretches(doc, hints, selection, partial) {
  const hidden = partial ?? caretAt(0);
  const looks = looksOf(doc, hints, selection);
  const edges = [...looks.map(([span]) => span), hidden, { start: 0, end: doc.text.length }]
    .flatMap((span) => [span.start, span.end])
    .filter((edge) => edge <= doc.text.length);
  return [...new Set(edges)]
    .sort((one, other) => one - other)
    .flatMap((start, at, all) => {
      const span = { start, end: all[at + 1] ?? start };
      const classes = looks.filter(([outer]) => contains(outer, span)).map(([, name]) => name);
      const text = contains(hidden, span) ? "" : doc.text.slice(span.start, span.end);
      return [
        { text: partial?.start === start ? partial.text : "", classes: "partial" },
        { text, classes: classes.join(" ") },
      ];
    })
    .filter((stretch) => stretch.text !== "");
}

/**
 * @param {Doc} doc
 * @param {Hint[]} hints
 * @param {Span} selection
 */
function looksOf(doc, hints, selection) {
  /** @type {<T extends Span>(spans: T[], name: (span: T) => string) => [Span, string][]} */
  const named = (spans, name) => spans.map((span) => [span, name(span)]);
  /** @param {Hint["kind"]} kind */
  const hinted = (kind) =>
    named(
      hints.filter((hint) => hint.kind === kind),
      () => kind,
    );
  return [
    ...named(headings(doc.text), (heading) => (heading.opensSection ? "heading" : "label")),
    ...named(doc.fields, (field) => (field.changed ? "field" : "field default")),
    ...named(blanks(doc.text), (blank) => (blank.required ? "blank required" : "blank")),
    ...named(doubts(doc, hints), () => "doubt"),
    ...named(doc.notes, (note) => note.kind),
    ...hinted("sentence"),
    ...hinted("finding"),
    ...named([selection], () => "selected"),
  ];
}
