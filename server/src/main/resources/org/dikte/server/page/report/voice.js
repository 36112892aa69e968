// Carries out voice commands.

import { neighbour } from "../text/fields.js";
import { findPlace, findThat, findWeakest, findWords } from "../text/finding.js";
import { inCaseOf, insert } from "../text/inserting.js";
import { scratchThat } from "../text/scratching.js";
import { caretAt } from "../text/spans.js";
import { Dialog } from "../ui/dialog.js";
import { attempt, notify } from "../ui/notices.js";
import { showHelp } from "../views/help.js";
import { t } from "../words/words.js";
import { sign } from "./signing.js";
import { insertTemplate, pickTemplate } from "./template-picker.js";

/**
 * Each command changes the editor at once, since the next words may be waiting behind it. One that
 * finds nothing to act on says why.
 * @typedef {import("./desk.js").Desk} Desk
 * @type {Record<string, (desk: Desk, command: VoiceCommand) => string | false | undefined | void>}
 */
const COMMANDS = {
  scratch: ({ editor }) =>
    !scratchThat(editor) && t("The last change was not dictated. Select what should go."),
  undo: ({ editor }) => !editor.undo() && t("There is nothing to undo."),
  redo: ({ editor }) => !editor.redo() && t("There is nothing to redo."),
  choose({ choices }, { text }) {
    const choose = Dialog.top?.byVoice.choose ?? ((number) => choices.choose(number));
    return !choose(Number(text)) && t("No open list has an entry {number}.", { number: text });
  },
  insert(desk, { text }) {
    const template = desk.templates.find((one) => one.name === text);
    return template ? insertTemplate(desk, template) : pickTemplate(desk, text);
  },
  "next-field": ({ editor }) => goToField(editor, true),
  "previous-field": ({ editor }) => goToField(editor, false),
  "go-to-end": ({ editor }) => editor.select(caretAt(editor.doc.text.length)),
  sign: (desk) => void attempt(() => sign(desk, "final")),
  confirm() {
    const confirm = Dialog.top?.byVoice.confirm;
    return confirm ? void confirm() : t("Nothing is waiting to be signed.");
  },
  cancel: ({ choices }) => (Dialog.top ? Dialog.top.close() : void choices.close()),
  spell({ editor, dictation, language }, { text }) {
    editor.select(findThat(editor.doc, editor.selection) ?? editor.selection);
    return text ? writeLetters(editor, text, language) : dictation.spell(true);
  },
  letters: ({ editor, language }, { text }) => writeLetters(editor, text, language),
  cap({ editor, language }) {
    const span = findThat(editor.doc, editor.selection);
    if (!span) {
      return t("There is no word here.");
    }
    const text = editor
      .textOf(span)
      .replace(/(?<=^|\s)\p{Ll}/gu, (it) => it.toLocaleUpperCase(language));
    return editor.replace(span, { text }, "other", caretAt(editor.selection.end));
  },
  literal: ({ editor }, { text }) => insert(editor, { text }, "speech"),
  "stop-listening": ({ microphone }) => microphone.stop(),
  help: () => void attempt(showHelp),
};

/**
 * These commands name a place. If the report has none, the words were dictation after all, as in
 * "select images are reviewed".
 * @type {Record<string, (doc: Doc, selection: Span, command: VoiceCommand) => Span | undefined>}
 */
const PLACES = {
  select: findWords,
  correct: (doc, selection, command) =>
    command.words ? findWords(doc, selection, command) : (findWeakest(doc, selection) ?? selection),
  "go-to": (doc, _, { text, words }) => findPlace(doc, text) ?? findPlace(doc, words),
};

/** All that counts while the user is asked to sign. */
const WHILE_SIGNING = ["confirm", "cancel", "stop-listening"];

/**
 * @param {Desk} desk
 * @param {VoiceCommand} command
 * @returns {boolean} false if it is to be written as text
 */
export function obey(desk, command) {
  const { editor, dictation } = desk;
  const name = command.command;
  if (dictation.frozen && !WHILE_SIGNING.includes(name)) {
    return false;
  }
  dictation.spell(name === "letters");
  if (name in PLACES) {
    const span = PLACES[name](editor.doc, editor.selection, command);
    if (!span) {
      notify(
        t("“{words}” is not in the report, so this was written as text.", { words: command.words }),
      );
      return false;
    }
    if (name === "correct") {
      desk.choices.openFor(span);
    } else {
      editor.select(span);
    }
  }
  const problem = COMMANDS[name]?.(desk, command);
  notify(problem || `“${command.spoken}”`, problem ? "problem" : "news");
  return true;
}

/**
 * Selects the next field, and from the last one the first.
 * @param {import("../text/editor.js").Editor} editor
 * @param {boolean} forward
 */
export function goToField(editor, forward) {
  const { fields } = editor.doc;
  const field = neighbour(fields, editor.selection, forward) ?? fields.at(forward ? 0 : -1);
  return field ? editor.select(field) : t("This report has no fields.");
}

/**
 * Letters replace the selected word, and more letters continue it.
 * @param {import("../text/editor.js").Editor} editor
 * @param {string} letters
 * @param {string} language
 */
function writeLetters(editor, letters, language) {
  const text = inCaseOf(letters, editor.textOf(editor.target), language);
  editor.replace(editor.target, { text }, "speech");
}
