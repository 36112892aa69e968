// Finds the words, fields and sections that a user names by voice.

import { blanks, isBlank } from "./fields.js";
import { likest } from "./likeness.js";
import { caretAt, contains, overlaps } from "./spans.js";

/**
 * Text without case or accents, so that IŞIK, ışık and isik are one word.
 * @param {string} text
 */
export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
}

/**
 * The words of a text. A decimal number is one word.
 * @param {string} text
 * @returns {Edit[]}
 */
export function wordsOf(text) {
  return [...text.matchAll(/\d+[.,]\d+|[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu)].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    text: folded(found[0]),
  }));
}

/** @param {string} text */
function key(text) {
  return wordsOf(text)
    .map((word) => word.text)
    .join(" ");
}

/**
 * The nearest place before the selection where these words stand, or else the last place of all,
 * so that asking again visits each in turn.
 * @param {Doc} doc
 * @param {Span} selection
 * @param {{text: string, words: string}} phrase as it is written, and as it was said
 * @returns {Span | undefined}
 */
export function findWords(doc, selection, phrase) {
  const empty = blanks(doc.text);
  const words = wordsOf(doc.text).filter((word) => !empty.some((blank) => contains(blank, word)));
  const length = wordsOf(phrase.text).length;
  const spelled = words.map((word) => word.text);
  const stretches = spelled.map((_, at) => spelled.slice(at, at + length).join(" "));
  const [places = []] = [
    occurrences(words, phrase.text),
    occurrences(words, phrase.words),
    doc.words.filter((word) => ` ${word.spoken} `.includes(` ${phrase.words} `)),
    occurrences(words, likest(key(phrase.text), stretches) ?? ""),
  ].filter((found) => found.length > 0);
  return places.findLast((place) => place.start < selection.start) ?? places.at(-1);
}

/**
 * @param {Edit[]} words
 * @param {string} phrase
 * @returns {Span[]}
 */
function occurrences(words, phrase) {
  const wanted = wordsOf(phrase);
  return words.flatMap((first, at) =>
    wanted.length > 0 && wanted.every((word, next) => word.text === words[at + next]?.text)
      ? [{ start: first.start, end: words[at + wanted.length - 1].end }]
      : [],
  );
}

/**
 * What "that" means: the selection, or else the word at or before the caret.
 * @param {Doc} doc
 * @param {Span} selection
 * @returns {Span | undefined}
 */
export function findThat(doc, selection) {
  if (selection.start < selection.end) {
    return selection;
  }
  return wordsOf(doc.text).findLast((word) => word.start < selection.start);
}

/**
 * The least sure word of the phrase that was dictated in front of the caret.
 * @param {Doc} doc
 * @param {Span} selection
 * @returns {Span | undefined}
 */
export function findWeakest(doc, selection) {
  const that = findThat(doc, selection);
  const last = that && doc.words.find((word) => overlaps(word, that));
  if (!last || selection.start < selection.end) {
    return that;
  }
  return doc.words
    .filter((word) => word.take === last.take && word.segment === last.segment)
    .reduce((weakest, word) => (word.confidence <= weakest.confidence ? word : weakest));
}

/**
 * The labels that start lines. One in capitals, such as "FINDINGS:", opens a section.
 * @param {string} text
 * @returns {(Edit & {opensSection: boolean})[]}
 */
export function headings(text) {
  return [...text.matchAll(/^\p{Lu}[\p{L}\p{N} /&-]{1,40}:/gmu)].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    text: found[0],
    opensSection: !/[\p{Ll}\p{N}]/u.test(found[0]),
  }));
}

/**
 * Where to dictate for a field or a heading: over a blank or a default, but behind the user's own
 * words.
 * @param {Doc} doc
 * @param {string} name
 * @returns {Span | undefined}
 */
export function findPlace(doc, name) {
  const names = [
    ...doc.fields.map((one) => one.name),
    ...headings(doc.text).map((one) => one.text),
  ];
  const meant = likest(key(name), names.map(key));
  const section = doc.fields.find((one) => key(one.name) === meant) ?? sectionOf(doc.text, meant);
  if (!section) {
    return undefined;
  }
  const first = doc.fields.find((one) => contains(section, one));
  return first && (!first.changed || isBlank(doc.text, first)) ? first : caretAt(section.end);
}

/**
 * @param {string} text
 * @param {string | undefined} name folded
 * @returns {Span | undefined}
 */
function sectionOf(text, name) {
  const all = headings(text);
  const heading = all.find((one) => key(one.text) === name);
  if (!heading) {
    return undefined;
  }
  const next = all.find(
    (one) => one.start > heading.start && (one.opensSection || !heading.opensSection),
  );
  return { start: heading.end, end: text.slice(0, next?.start).trimEnd().length };
}
