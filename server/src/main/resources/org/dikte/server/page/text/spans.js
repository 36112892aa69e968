// Arithmetic on spans of a text that is being edited.

/**
 * @template {Span} T
 * @param {T} span
 * @param {number} distance
 * @returns {T}
 */
export function shifted(span, distance) {
  return { ...span, start: span.start + distance, end: span.end + distance };
}

/** @param {number} offset */
export function caretAt(offset) {
  return { start: offset, end: offset };
}

/**
 * @param {Span} one
 * @param {Span} other
 */
export function sameSpan(one, other) {
  return one.start === other.start && one.end === other.end;
}

/**
 * Spans that only touch do not overlap. An empty one overlaps a span that it lies strictly inside.
 * @param {Span} one
 * @param {Span} other
 */
export function overlaps(one, other) {
  return one.start < other.end && other.start < one.end;
}

/**
 * @param {Span} outer
 * @param {Span} inner
 */
export function contains(outer, inner) {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** @param {Edit} edit */
export function growth(edit) {
  return edit.text.length - (edit.end - edit.start);
}

/**
 * Where a span lies after an edit. One that the edit cuts into shrinks to a caret in front of it.
 * @template {Span} T
 * @param {T} span
 * @param {Edit} edit
 * @param {boolean} [pushed] whether a caret goes behind text that is inserted right at it
 * @returns {T}
 */
export function moved(span, edit, pushed = false) {
  if (overlaps(span, edit)) {
    return { ...span, ...caretAt(Math.min(span.start, edit.start)) };
  }
  const behind = span.start >= edit.end && (pushed || span.end > edit.start);
  return behind ? shifted(span, growth(edit)) : span;
}

/**
 * The spans that an edit leaves whole, where they then lie.
 * @template {Span} T
 * @param {T[]} spans
 * @param {Edit} edit
 */
export function surviving(spans, edit) {
  return spans.filter((span) => !overlaps(span, edit)).map((span) => moved(span, edit));
}

/**
 * @template {Span} T
 * @param {T[]} spans
 */
export function inOrder(spans) {
  return spans.toSorted((one, other) => one.start - other.start);
}

/**
 * The one edit that turns a text into another. Where several would, as when an "l" is typed into
 * "al", it is the one that stays closest to what is known of it.
 * @param {string} before
 * @param {string} after
 * @param {number} [latestStart]
 * @param {number} [earliestEnd] of the new text, in `after`
 * @returns {Edit}
 */
export function difference(before, after, latestStart = Infinity, earliestEnd = 0) {
  const shorter = Math.min(before.length, after.length);
  const longestTail = Math.min(shorter, after.length - earliestEnd);
  let tail = 0;
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  let start = 0;
  while (start < Math.min(shorter - tail, latestStart) && before[start] === after[start]) {
    start++;
  }
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
