// What the server's checks, flags and corrector say about the text.

import { api } from "../api.js";
import { inOrder, overlaps, surviving } from "../text/spans.js";
import { button, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { t } from "../words/words.js";

/** @typedef {import("./desk.js").Desk} Desk */

const STILL_MILLIS = 1200;

/** @param {Desk} desk */
function question({ editor, language, report }) {
  return { text: editor.doc.text, language, exam: report.exam };
}

/**
 * The findings of the clinical checks. With no answer there are none to show, which is safe: the
 * server checks again when it signs.
 * @param {Desk} desk
 * @returns {Promise<Finding[]>}
 */
export async function check(desk) {
  return (await api.poll("check", question(desk)).catch(() => ({ findings: [] }))).findings;
}

/**
 * Underlines what is flagged or cited, whenever the text has stood still for a moment.
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function watchText(desk, signal) {
  const { editor } = desk;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  async function look() {
    const asked = question(desk);
    /** @type {[Finding[], {flags: (Span & {kind: string, alternatives: string[]})[]}]} */
    const [findings, { flags }] = await Promise.all([
      check(desk),
      api.poll("flag", asked).catch(() => ({ flags: [] })),
    ]);
    if (asked.text !== editor.doc.text || signal.aborted) {
      return;
    }
    // An empty field shows for itself, and is no news while the report is being written.
    desk.findings = findings.filter((finding) => finding.kind !== "UNFILLED");
    /** @type {Hint[]} */
    const cited = desk.findings.flatMap(({ citations }) =>
      citations.map(({ start, end }) => ({ kind: "finding", start, end, options: [] })),
    );
    /** @type {Hint[]} */
    const flagged = flags
      .filter((flag) => isUnreviewedSpeech(editor.doc, flag))
      .map(({ kind, start, end, alternatives }) => ({
        kind: kind === "word" ? "flag" : "sentence",
        start,
        end,
        options: alternatives,
      }));
    editor.showHints([...cited, ...flagged]);
  }

  function lookSoon() {
    clearTimeout(timer);
    if (!desk.isFinal && !signal.aborted) {
      timer = setTimeout(look, STILL_MILLIS);
    }
  }

  editor.onChange((edits) => {
    for (const edit of edits) {
      desk.findings = desk.findings.flatMap((finding) => {
        const citations = surviving(finding.citations, edit);
        return citations.length === finding.citations.length ? [{ ...finding, citations }] : [];
      });
      lookSoon();
    }
  });
  signal.addEventListener("abort", lookSoon);
  lookSoon();
}

/**
 * Flags predict mishearings, so they do not apply to what was typed, or was kept on purpose.
 * @param {Doc} doc
 * @param {Span} span
 */
function isUnreviewedSpeech(doc, span) {
  return doc.words.some((word) => overlaps(word, span) && !word.kept);
}

/**
 * A finding, with a button for each of the words that it cites.
 * @param {Desk} desk
 * @param {Finding} finding
 * @param {() => void} [leave] closes whatever covers the text
 */
export function findingEntry(desk, finding, leave) {
  const citations = finding.citations.map((citation) =>
    button(citation.text.trim() || "…", () => {
      leave?.();
      desk.editor.select(citation);
      desk.focus();
    }),
  );
  const className = finding.kind === "CRITICAL" ? "entry critical" : "entry finding";
  return h(
    "div",
    className,
    h("p", { lang: desk.language }, finding.message),
    h("div", "row", ...citations),
  );
}

/**
 * Makes the corrector's changes, each of which can be undone, and notes its suggestions.
 * @param {Desk} desk
 */
export async function proofread(desk) {
  await desk.settle();
  const asked = question(desk);
  /** @type {Record<"changes" | "suggestions", (Span & {from: string, to: string})[]>} */
  const { changes, suggestions } = await api.post("correct", asked);
  const { editor } = desk;
  if (asked.text !== editor.doc.text) {
    throw new Error(t("The text has changed meanwhile. Try again."));
  }
  /** @type {Note[]} */
  const suggested = suggestions.map(({ start, end, from, to }) => ({
    kind: "suggestion",
    start,
    end,
    text: from,
    options: [to],
  }));
  editor.annotate(
    inOrder([...editor.doc.notes.filter((note) => note.kind !== "suggestion"), ...suggested]),
  );
  // From the end, so that the places of the others hold.
  for (const [at, change] of inOrder(changes).reverse().entries()) {
    /** @type {Note} */
    const note = {
      kind: "correction",
      start: 0,
      end: change.to.length,
      text: change.to,
      options: [change.from],
    };
    editor.replace(change, { text: change.to, notes: [note] }, at === 0 ? "other" : "amend", null);
  }
  notify(
    t("Corrections: {changes}. Suggestions: {suggestions}.", {
      changes: changes.length,
      suggestions: suggestions.length,
    }),
  );
}
