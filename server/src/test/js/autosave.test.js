import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "#page/api.js";
import { Autosave } from "#page/report/autosave.js";
import { Editor } from "#page/text/editor.js";

/** Keeps one report by the rules of docs/api.md. */
class Server {
  report = /** @type {StoredReport} */ ({ revision: 1, status: "draft", document: { text: "" } });
  losesAnswers = false;

  /** @param {import("node:test").TestContext} context */
  tab(context) {
    const editor = new Editor(this.report.document);
    const saving = new Autosave(this.report, editor, async ({ revision, document }) => {
      if (revision !== this.report.revision) {
        throw new Refusal(409, { error: "stale-revision", message: "", report: this.report });
      }
      this.report = { ...this.report, revision: revision + 1, document };
      if (this.losesAnswers) {
        throw new Refusal(0, { error: "offline", message: "" });
      }
      return this.report;
    });
    context.after(() => saving.close());
    /** @param {string} text */
    const write = (text) => editor.replace(editor.selection, { text });
    return { editor, saving, write };
  }
}

test("text written during a save is not called saved", async (context) => {
  const { saving, write } = new Server().tab(context);
  write("One");
  const flushed = saving.flush();
  await Promise.resolve();
  write(" two");
  await flushed;
  assert.equal(saving.state, "saving");
  await saving.flush();
  assert.equal(saving.state, "saved");
});

test("a save whose answer was lost is no conflict, even after an undo", async (context) => {
  const server = new Server();
  const { editor, saving, write } = server.tab(context);
  server.losesAnswers = true;
  write("One");
  await assert.rejects(saving.flush());
  editor.undo();
  assert.equal(saving.state, "failing");
  server.losesAnswers = false;
  await saving.flush();
  assert.deepEqual([saving.state, server.report.document.text], ["saved", ""]);
});

for (const [winner, kept, undone] of /** @type {const} */ ([
  ["mine", "Second", "First"],
  ["theirs", "First", "Second"],
])) {
  test(`two tabs: nothing is overwritten until ${winner} is chosen`, async (context) => {
    const server = new Server();
    const [first, second] = [server.tab(context), server.tab(context)];
    first.write("First");
    second.write("Second");
    await first.saving.flush();
    await assert.rejects(second.saving.flush());
    await assert.rejects(second.saving.flush());
    assert.deepEqual([second.saving.state, server.report.document.text], ["conflict", "First"]);
    second.saving.resolve(winner);
    await second.saving.flush();
    assert.equal(server.report.document.text, kept);
    second.editor.undo();
    assert.equal(second.editor.doc.text, undone);
  });
}

test("a tab catches up only if it has no changes of its own", async (context) => {
  const server = new Server();
  const [writer, idle, busy] = [server.tab(context), server.tab(context), server.tab(context)];
  writer.write("New");
  busy.write("Mine");
  await writer.saving.flush();
  await idle.saving.refresh(async () => server.report);
  await busy.saving.refresh(async () => server.report);
  assert.deepEqual([idle.editor.doc.text, idle.saving.state], ["New", "saved"]);
  assert.equal(busy.editor.doc.text, "Mine");
});
