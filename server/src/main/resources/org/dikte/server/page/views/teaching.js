// The two dialogs in which a user teaches Dikte by voice.

import { api } from "../api.js";
import { cancelButton, Dialog, submitButton } from "../ui/dialog.js";
import { button, h, labelled } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { t } from "../words/words.js";
import { recorder } from "./recorder.js";

const MAX_CLIPS_OF_A_WORD = 5;

/** @typedef {(microphone: import("../speech/microphone.js").Microphone | undefined) => void} KeyBinder */

/**
 * @param {Dialog} dialog
 * @param {import("../speech/microphone.js").Microphone} microphone
 * @param {KeyBinder} bindKeys
 */
async function whileOpen(dialog, microphone, bindKeys) {
  bindKeys(microphone);
  await dialog.closed;
  bindKeys(undefined);
  microphone.close();
}

/** @param {KeyBinder} bindKeys is told which microphone the keys should switch */
export function addWord(bindKeys) {
  /** @type {Blob[]} */
  let clips = [];
  const word = h("input", { required: true, autocomplete: "off", spellcheck: false });
  const count = h(
    "p",
    { role: "status" },
    t("Say the word alone, two or three times, each as a recording of its own."),
  );
  const { microphone, element } = recorder((clip) => {
    clips = [...clips, clip].slice(-MAX_CLIPS_OF_A_WORD);
    count.textContent = t("Recordings: {count}", { count: clips.length });
  });
  const dialog = new Dialog(
    t("Add a word"),
    [labelled(t("As it is written"), word), count, element],
    {
      actions: [cancelButton(), submitButton(t("Add"))],
      async submit() {
        microphone.finish();
        const form = new FormData();
        form.append("word", word.value.trim());
        clips.forEach((clip) => form.append("audio", clip, "word.wav"));
        await api.post("learning/words", form);
      },
    },
  );
  return whileOpen(dialog, microphone, bindKeys);
}

/** @param {KeyBinder} bindKeys */
export async function enrol(bindKeys) {
  /** @type {{sentences: string[]}} */
  const { sentences } = await api.get("learning/enrolment");
  /** @type {Blob[]} */
  const clips = [];
  const sentence = h("p", { className: "prompt", role: "status" });
  const progress = h("progress", { max: sentences.length, ariaLabel: t("Progress") });
  const again = button(t("Read the last one again"), () => (clips.pop(), show()));
  const finish = submitButton(t("Finish"));

  function show() {
    sentence.textContent = sentences[clips.length] ?? t("That was the last one.");
    progress.value = clips.length;
    again.disabled = finish.disabled = clips.length === 0;
  }

  const { microphone, element } = recorder((clip) => {
    if (clips.length < sentences.length) {
      clips.push(clip);
    }
    show();
  });
  show();
  const advice = h(
    "p",
    "muted",
    t("Read each sentence as you would dictate it, and switch the microphone off after it."),
  );
  const dialog = new Dialog(t("Enrol"), [advice, sentence, progress, element], {
    className: "wide",
    actions: [again, finish],
    async submit() {
      microphone.finish();
      const form = new FormData();
      clips.forEach((clip, at) => {
        form.append("text", sentences[at]);
        form.append("audio", clip, "sentence.wav");
      });
      await api.post("learning/enrolment", form);
      notify(t("Dikte is learning from your reading."));
    },
  });
  return whileOpen(dialog, microphone, bindKeys);
}
