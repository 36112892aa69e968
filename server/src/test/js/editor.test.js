import assert from "node:assert/strict";
import { test } from "node:test";
import { doubts } from "#page/text/doc.js";
import { Editor } from "#page/text/editor.js";
import { blanks, neighbour } from "#page/text/fields.js";
import { findPlace, findWords } from "#page/text/finding.js";
import { filledIn, inCaseOf, insert } from "#page/text/inserting.js";
import { scratchThat } from "#page/text/scratching.js";
import { caretAt, difference } from "#page/text/spans.js";

const TEMPLATE = {
  text: "Lungs: Clear.\n\nIMPRESSION: ⟦Impression*⟧",
  fields: [
    { name: "Lungs", start: 7, end: 13, required: false, choices: [] },
    { name: "Impression", start: 27, end: 40, required: true, choices: [] },
  ],
};

/** @param {Editor} editor */
const fieldTexts = (editor) => editor.doc.fields.map((field) => editor.textOf(field));

/**
 * @param {Editor} editor
 * @param {string} keys
 */
function type(editor, keys) {
  for (const text of keys) {
    editor.type({ ...editor.selection, text });
  }
}

test("typing at a blank fills its field, and emptying the field brings the blank back", () => {
  const editor = new Editor(TEMPLATE);
  type(editor, "No");
  assert.deepEqual(fieldTexts(editor), ["Clear.", "No"]);
  editor.type({ start: 27, end: 29, text: "" });
  assert.equal(editor.doc.text, TEMPLATE.text);
  assert.equal(editor.textOf(editor.selection), "⟦Impression*⟧");
});

test("a blank is selected and deleted only as a whole, and a new line does not fill it", () => {
  const editor = new Editor(TEMPLATE);
  type(editor, "\n");
  assert.deepEqual(fieldTexts(editor), ["Clear.", "⟦Impression*⟧"]);
  editor.select(caretAt(30));
  assert.deepEqual(editor.selection, { start: 27, end: 40 });
  editor.type({ start: 39, end: 40, text: "" });
  assert.equal(editor.doc.text, "Lungs: Clear.\n\nIMPRESSION: \n");
  assert.deepEqual(fieldTexts(editor), ["Clear."]);
});

test("undo goes by words, and scratch takes back only speech", () => {
  const editor = new Editor({ text: "" });
  type(editor, "No mass");
  editor.replace(editor.selection, { text: " seen" }, "speech");
  assert.ok(editor.scratch());
  assert.ok(!editor.scratch());
  editor.undo();
  assert.equal(editor.doc.text, "No ");
  editor.redo();
  assert.equal(editor.doc.text, "No mass");
});

test("scratch that deletes chosen words, but not a default that the cursor has come to", () => {
  const editor = new Editor(TEMPLATE);
  editor.replace(editor.target, { text: "No new mass." }, "speech");
  editor.select({ start: 30, end: 33 });
  scratchThat(editor);
  assert.deepEqual(fieldTexts(editor), ["Clear.", "No mass."]);
  editor.undo();
  editor.select(editor.doc.fields[0]);
  scratchThat(editor);
  assert.equal(editor.doc.text, TEMPLATE.text);
});

test("a doubtful word moves with its text, until it is edited or kept", () => {
  const word = {
    start: 2,
    end: 8,
    take: "a",
    startMillis: 0,
    endMillis: 9,
    confidence: 0.4,
    alternatives: [],
  };
  const editor = new Editor({ text: "A module.", words: [word] });
  const underlined = () => doubts(editor.doc, []).map((span) => editor.textOf(span));
  editor.type({ start: 2, end: 2, text: "new " });
  assert.deepEqual(underlined(), ["module"]);
  editor.accept({ start: 6, end: 12 });
  assert.deepEqual(underlined(), []);
  editor.undo();
  editor.type({ start: 6, end: 7, text: "n" });
  assert.deepEqual(editor.doc.words, []);
});

test("fields are visited in order, from inside one too", () => {
  const { fields } = TEMPLATE;
  assert.equal(neighbour(fields, caretAt(0), true), fields[0]);
  assert.equal(neighbour(fields, caretAt(13), true), fields[1]);
  assert.equal(neighbour(fields, fields[1], true), undefined);
  assert.equal(neighbour(fields, caretAt(40), false), fields[0]);
  assert.equal(neighbour(fields, caretAt(13), false), undefined);
});

test("a template is set apart from the text before it, and its first field is selected", () => {
  const editor = new Editor({ text: "Note." });
  insert(editor, TEMPLATE);
  assert.equal(editor.doc.text, `Note.\n\n${TEMPLATE.text}`);
  assert.deepEqual(fieldTexts(editor), ["Clear.", "⟦Impression*⟧"]);
  assert.equal(editor.textOf(editor.selection), "Clear.");
  assert.match(filledIn(TEMPLATE, ["impression"], " Cough ").text, /IMPRESSION: Cough$/);
});

test("select finds whole words, nearest first, under any case rules", () => {
  const { doc } = new Editor({ text: "IŞIK 2.5 mm, 5 mm; ışık ⟦Işık⟧" });
  /** @type {(text: string, at: number) => number | undefined} */
  const found = (text, at) => findWords(doc, caretAt(at), { text, words: "" })?.start;
  assert.deepEqual([found("ışık", 30), found("ışık", 19), found("ışık", 0)], [19, 0, 19]);
  assert.equal(found("5 mm", 12), 13);
  assert.equal(found("ışıl", 30), 19);
  assert.equal(found("6 mm", 30), undefined);
});

test("go to selects a default, but never the user's own words", () => {
  const editor = new Editor(TEMPLATE);
  assert.equal(editor.textOf(findPlace(editor.doc, "lunch") ?? caretAt(0)), "Clear.");
  type(editor, "Normal.");
  assert.deepEqual(findPlace(editor.doc, "Impression"), caretAt(34));
  const free = new Editor({ text: "FINDINGS: A.\nLiver: B.\n\nIMPRESSION: C." }).doc;
  assert.deepEqual(findPlace(free, "findings"), caretAt(22));
  assert.equal(findPlace(free, "the emergency room"), undefined);
});

test("an alternative takes the capital of a sentence, but not of an acronym", () => {
  assert.equal(inCaseOf("izlendi", "Yok", "tr"), "İzlendi");
  assert.equal(inCaseOf("seen", "CT", "en"), "seen");
  assert.equal(inCaseOf("pH", "The", "en"), "pH");
});

test("under random edits, ranges stay true and every step can be undone", () => {
  let seed = 1;
  /** @param {number} below */
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 300; round++) {
    const editor = new Editor(TEMPLATE);
    for (let step = 0; step < 20; step++) {
      const before = editor.doc.text;
      const start = random(before.length + 1);
      const end = Math.min(before.length, start + random(3) * random(6));
      editor.type({ start, end, text: ["", "a", " ", "aa\n"][random(4)] });
      const { text, fields } = editor.doc;
      const edit = difference(before, text);
      assert.equal(before.slice(0, edit.start) + edit.text + before.slice(edit.end), text);
      assert.equal(text.match(/[⟦⟧]/g)?.length ?? 0, 2 * blanks(text).length);
      fields.forEach((field, at) => {
        assert.ok((fields[at - 1]?.end ?? 0) <= field.start && field.start < field.end);
        assert.ok(field.end <= text.length);
      });
    }
    while (editor.undo()) {
      assert.ok(editor.selection.end <= editor.doc.text.length);
    }
    assert.equal(editor.doc.text, TEMPLATE.text);
  }
});
