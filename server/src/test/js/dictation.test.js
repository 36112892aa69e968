import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictation } from "#page/speech/dictation.js";
import { Editor } from "#page/text/editor.js";
import { caretAt } from "#page/text/spans.js";

/** The server's end of a socket. */
class Socket {
  OPEN = 1;
  readyState = 1;
  /** @type {any[]} */
  messages = [];
  /** @type {number[]} the first sample of each frame */
  frames = [];
  onopen = () => {};
  onclose = () => {};
  /** @type {(event: {data: string}) => void} */
  onmessage = () => {};

  /** @param {string | ArrayBuffer} data */
  send(data) {
    if (typeof data === "string") {
      this.messages.push(JSON.parse(data));
    } else {
      this.frames.push(new DataView(data).getUint32(0, true));
    }
  }

  close() {
    this.readyState = 3;
  }

  get cursor() {
    return this.messages.findLast((message) => message.type === "cursor");
  }

  accept(saved = 0, window = 1e6) {
    this.onopen();
    this.say({ type: "ready", saved, window });
  }

  /** @param {object} message belongs to the newest run, unless it names one */
  say(message) {
    this.onmessage({ data: JSON.stringify({ run: this.cursor.run, ...message }) });
  }

  /**
   * @param {number} segment
   * @param {string} text
   */
  write(segment, text, more = {}) {
    const edit = { at: 0, was: "", text, pieces: [], repairs: [], ...more };
    this.say({ type: "final", segment, caret: edit.at + text.length, ...edit });
  }
}

/**
 * @param {import("node:test").TestContext} context
 * @param {string} text
 * @param {(editor: Editor) => boolean} [obey]
 */
function listening(context, text, obey = () => true) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const editor = new Editor({ text });
  /** @type {Socket[]} */
  const sockets = [];
  const connect = () => /** @type {any} */ (sockets[sockets.push(new Socket()) - 1]);
  const nothing = () => {};
  const dictation = new Dictation(editor, connect, {
    aboutToAct: nothing,
    command: () => obey(editor),
    changed: nothing,
    noticed: nothing,
    failed: (failure) => assert.fail(failure.code),
  });
  dictation.start();
  return { editor, dictation, sockets };
}

test("speech replaces the selection, and later words revise earlier ones", (context) => {
  const { editor, sockets } = listening(context, "Size: none. End");
  editor.select({ start: 6, end: 10 });
  sockets[0].accept();
  assert.deepEqual([sockets[0].cursor.before, sockets[0].cursor.after], ["Size: ", ". End"]);
  sockets[0].write(1, "about five");
  sockets[0].write(2, " 5 mm", { at: 5, was: " five" });
  assert.equal(editor.doc.text, "Size: about 5 mm. End");
  assert.deepEqual(editor.selection, caretAt(16));
  editor.scratch();
  assert.equal(editor.doc.text, "Size: about five. End");
});

test("words land where they were spoken, though the user has moved on and typed", (context) => {
  const { editor, dictation, sockets } = listening(context, "A: \nB: ");
  editor.select(caretAt(3));
  sockets[0].accept();
  sockets[0].say({ type: "partial", text: "Cle" });
  editor.select(caretAt(7));
  editor.type({ ...caretAt(7), text: "x" });
  assert.deepEqual(dictation.partial, { ...caretAt(3), text: "Cle" });
  sockets[0].write(1, "Clear.");
  sockets[0].say({ type: "done", segments: 1 });
  sockets[1].accept();
  sockets[1].write(1, " ray");
  assert.equal(editor.doc.text, "A: Clear.\nB: x ray");
});

test("what is typed right after speaking comes behind the speech", (context) => {
  const { editor, dictation, sockets } = listening(context, "");
  sockets[0].accept();
  dictation.stop();
  editor.type({ ...caretAt(0), text: "?" });
  sockets[0].write(1, "Cyst");
  assert.equal(editor.doc.text, "Cyst?");
  assert.deepEqual(editor.selection, caretAt(5));
});

test("a segment of an older run is dropped, and asked for again", (context) => {
  const { editor, sockets } = listening(context, "");
  sockets[0].accept();
  const { run } = sockets[0].cursor;
  editor.type({ ...caretAt(0), text: "A" });
  sockets[0].write(1, "Cyst", { run });
  assert.deepEqual([editor.doc.text, sockets[0].cursor.applied], ["A", 0]);
});

for (const [name, edit, expected] of /** @type {[string, Edit, string][]} */ ([
  ["settles text that the user left alone", { start: 8, end: 8, text: "!" }, "A nodule!"],
  ["never overwrites an edit", { start: 0, end: 1, text: "A" }, "A module"],
])) {
  test(`the neural pass ${name}`, (context) => {
    const { editor, sockets } = listening(context, "");
    sockets[0].accept();
    sockets[0].write(1, "A module");
    const { run } = sockets[0].cursor;
    editor.type(edit);
    sockets[0].write(1, "nodule", { type: "settled", run, at: 2, was: "module" });
    assert.equal(editor.doc.text, expected);
  });
}

test("a command that finds nothing is asked for as dictation", (context) => {
  const { sockets } = listening(context, "", () => false);
  sockets[0].accept();
  sockets[0].say({ type: "command", segment: 1, command: "select" });
  assert.deepEqual([sockets[0].cursor.applied, sockets[0].cursor.dictate], [0, 1]);
});

test("nothing is written while the text is frozen", (context) => {
  const { editor, dictation, sockets } = listening(context, "Signed.");
  sockets[0].accept();
  dictation.frozen = true;
  sockets[0].write(1, " More.");
  assert.deepEqual([editor.doc.text, sockets[0].cursor.applied], ["Signed.", 1]);
});

test("a broken connection resumes with the audio that the server lacks", (context) => {
  const { dictation, sockets } = listening(context, "");
  const hear = () => dictation.hear(new Int16Array(800));
  sockets[0].accept();
  hear();
  hear();
  sockets[0].say({ type: "ack", saved: 800, heard: 800 });
  sockets[0].write(1, "One.");
  sockets[0].onclose();
  hear();
  hear();
  dictation.stop();
  assert.equal(dictation.trouble, "lost");
  context.mock.timers.tick(250);
  sockets[1].accept(800, 1600);
  assert.deepEqual(sockets[1].messages[0], sockets[0].messages[0]);
  assert.deepEqual([sockets[1].frames, sockets[1].cursor.applied], [[800, 1600], 1]);
  sockets[1].say({ type: "ack", saved: 2400, heard: 2400 });
  assert.deepEqual(sockets[1].frames, [800, 1600, 2400]);
  assert.deepEqual(sockets[1].messages.at(-1), { type: "stop", samples: 3200 });
  sockets[1].say({ type: "done", segments: 2 });
  assert.ok(dictation.pending);
  sockets[1].write(2, " Two.");
  assert.ok(!dictation.pending);
});
