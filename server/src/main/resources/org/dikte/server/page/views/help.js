import { api } from "../api.js";
import { actionNames, keyLabel } from "../keys/bindings.js";
import { Dialog } from "../ui/dialog.js";
import { h, section } from "../ui/dom.js";
import { t } from "../words/words.js";

/** @returns {Record<string, string>} */
function meanings() {
  return {
    scratch: t("Delete the selection, or what you just said"),
    undo: t("Undo"),
    redo: t("Redo"),
    select: t("Select words, to say them again"),
    correct: t("List what else was heard"),
    choose: t("Take an entry of the open list"),
    insert: t("Insert a template"),
    "next-field": t("Next field"),
    "previous-field": t("Previous field"),
    "go-to": t("Go to a heading or field"),
    "go-to-end": t("Go to the end"),
    sign: t("Sign"),
    confirm: t("Confirm the signature"),
    cancel: t("Close a list or dialog; stop spelling"),
    spell: t("Spell the last word"),
    cap: t("Give the last word a capital"),
    literal: t("Write a mark or command as words"),
    "stop-listening": t("Switch the microphone off"),
    help: t("Show this list"),
  };
}

/** @param {string} phrase with slots such as <words> */
function spoken(phrase) {
  /** @type {Record<string, string>} */
  const slots = {
    "<words>": t("words"),
    "<template>": t("name"),
    "<number>": t("number"),
    "<letters>": t("letters"),
  };
  const parts = phrase
    .split(/(<\w+>)/)
    .map((part) => (slots[part] ? h("i", {}, slots[part]) : part));
  return h("span", "phrase", ...parts);
}

export async function showHelp() {
  /** @type {Record<string, string[]>} */
  const phrases = await api.get("commands");
  const commands = Object.entries(meanings())
    .filter(([action]) => phrases[action])
    .flatMap(([action, meaning]) => [
      h("dt", {}, ...phrases[action].map(spoken)),
      h("dd", {}, meaning),
    ]);
  const keys = [
    ...actionNames().map(([action, name]) => [keyLabel(action), name]),
    ["Tab", t("Next field")],
    ["Ctrl+Z", t("Undo")],
    ["Ctrl+Y", t("Redo")],
    ["Esc", t("Close a list or dialog; stop spelling")],
  ].flatMap(([key, name]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, name)]);
  const pause = h(
    "p",
    "muted",
    t("Pause before and after a command. Within a sentence it is text."),
  );
  const content = [
    section(t("Commands"), pause, h("dl", {}, ...commands)),
    section(t("Keys"), h("dl", {}, ...keys)),
  ];
  new Dialog(t("What can I say?"), content, { className: "help wide" });
}
