import { account } from "../account.js";
import { api } from "../api.js";
import { keyLabel } from "../keys/bindings.js";
import { doubts } from "../text/doc.js";
import { neighbour } from "../text/fields.js";
import { findThat } from "../text/finding.js";
import { overlaps } from "../text/spans.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, notify } from "../ui/notices.js";
import { t } from "../words/words.js";
import { banner } from "./banner.js";
import { watchForConflicts } from "./conflict.js";
import { Desk } from "./desk.js";
import { dock } from "./dock.js";
import { watchText } from "./proofreading.js";
import { relatedReports } from "./related.js";
import { sidePanel } from "./side-panel.js";
import { sign } from "./signing.js";
import { pickTemplate } from "./template-picker.js";
import { goToField } from "./voice.js";

/** @type {Map<string, File>} */
const droppedRecordings = new Map();

/**
 * @param {string} report
 * @param {File} recording
 */
export function transcribeOnOpening(report, recording) {
  droppedRecordings.set(report, recording);
}

/**
 * @param {StoredReport} report
 * @returns {Promise<View>}
 */
export async function reportView(report) {
  const [templates, related] = await Promise.all([
    api.get(`templates?language=${report.language}`),
    relatedReports(report),
  ]);
  const desk = new Desk(report, templates);
  const { sheet } = desk;
  const closing = new AbortController();
  const scroller = h("div", "scroller", ...related.before, sheet.element, ...related.after);
  const element = h(
    "div",
    "report",
    banner(desk),
    scroller,
    sidePanel(desk, closing.signal),
    dock(desk),
  );

  takeInput(desk);
  desk.onChange(() => {
    sheet.input.readOnly = desk.isFinal;
    element.classList.toggle("signed", desk.isFinal);
    if (desk.isFinal && desk.microphone.state !== "off") {
      desk.microphone.close();
      desk.dictation.close();
    }
  });
  watchForConflicts(desk, closing.signal);
  watchText(desk, closing.signal);

  return {
    title: report.exam.description || t("Report"),
    element,
    shown() {
      const recording = droppedRecordings.get(report.id);
      droppedRecordings.delete(report.id);
      desk.focus();
      attempt(() => recording && desk.transcribe(recording));
    },
    onKey: (action, down) => onAction(desk, action, down),
    onDrop: (file) => desk.transcribe(file),
    onLock: () => desk.microphone.close(),
    isUnsaved: () => desk.isUnsaved,
    settle() {
      desk.microphone.finish();
      return desk.settle();
    },
    close() {
      closing.abort();
      desk.close();
    },
  };
}

/** @param {Desk} desk */
function takeInput(desk) {
  const { sheet } = desk;
  sheet.input.maxLength = account.session.limits.textLength;
  sheet.input.placeholder = t("Press {key} and speak, or just type.", { key: keyLabel("toggle") });
  sheet.input.addEventListener(
    "keydown",
    (event) => onEditorKey(desk, event) && event.preventDefault(),
  );
  sheet.input.onclick = () => {
    sheet.readSelection();
    if (!desk.isFinal && desk.choices.openAtCaret()) {
      playIfHeard(desk);
    }
  };
}

/**
 * Says whether the key was used. Past the last field, Tab leaves the text as it does anywhere.
 * @param {Desk} desk
 * @param {KeyboardEvent} event
 */
function onEditorKey(desk, event) {
  const { editor } = desk;
  if (desk.isFinal || event.isComposing) {
    return false;
  }
  desk.sheet.readSelection();
  if (event.key === "Escape") {
    desk.player.stop();
    desk.dictation.spell(false);
    desk.changed();
  }
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  if (letter === "z" || letter === "y") {
    editor[letter === "y" || event.shiftKey ? "redo" : "undo"]();
    return true;
  }
  const field =
    event.key === "Tab" && neighbour(editor.doc.fields, editor.selection, !event.shiftKey);
  if (field) {
    editor.select(field);
    return true;
  }
  return desk.choices.onKey(event);
}

/**
 * @param {Desk} desk
 * @param {KeyAction} action
 * @param {boolean} down
 */
function onAction(desk, action, down) {
  const { editor, microphone } = desk;
  /** @type {Partial<Record<KeyAction, () => unknown>>} */
  const actions = {
    nextField: () => goToField(editor, true),
    previousField: () => goToField(editor, false),
    template: () => pickTemplate(desk),
    nextDoubt: () => nextDoubt(desk),
    play: () => playSelection(desk),
    sign: () => sign(desk, "final"),
  };
  if (desk.isFinal && action !== "play") {
    return false;
  }
  const switched = microphone.press(action, down);
  if (Dialog.top) {
    return switched;
  }
  desk.sheet.readSelection();
  desk.focus();
  attempt(() => actions[action]?.());
  return true;
}

/** @param {Desk} desk */
function nextDoubt(desk) {
  const { doc, hints, selection } = desk.editor;
  const all = doubts(doc, hints);
  const next = all.find((doubt) => doubt.start >= selection.end) ?? all[0];
  if (next) {
    desk.choices.openFor(next);
    playIfHeard(desk);
  } else {
    notify(t("No word is doubtful."));
  }
}

/** @param {Desk} desk */
function playIfHeard(desk) {
  const { doc, selection } = desk.editor;
  if (doc.words.some((word) => overlaps(word, selection))) {
    desk.play(selection);
  }
}

/** @param {Desk} desk */
function playSelection(desk) {
  const { doc, selection } = desk.editor;
  return desk.player.playing
    ? desk.player.stop()
    : desk.play(findThat(doc, selection) ?? selection);
}
