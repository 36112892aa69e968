import { api, liveSocket } from "../api.js";
import { Dictation } from "../speech/dictation.js";
import { Microphone } from "../speech/microphone.js";
import { Editor } from "../text/editor.js";
import { insert } from "../text/inserting.js";
import { notify } from "../ui/notices.js";
import { describe } from "../words/labels.js";
import { t } from "../words/words.js";
import { Autosave } from "./autosave.js";
import { Choices } from "./choices.js";
import { Player } from "./player.js";
import { Sheet } from "./sheet.js";
import { obey } from "./voice.js";

const SAVE_TIMEOUT_MILLIS = 20_000;
const SPEECH_TIMEOUT_MILLIS = 20_000;

/** One open report, and the parts that work on it. */
export class Desk {
  /** @type {Finding[]} what the clinical checks said of the text as it last stood still */
  findings = [];
  /** How many recordings are being transcribed. */
  uploads = 0;
  /** Whether the neural pass has left out a phrase since the microphone was switched on. */
  skipped = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {StoredReport} report
   * @param {Template[]} templates
   */
  constructor(report, templates) {
    this.path = `reports/${report.id}`;
    this.language = report.language;
    this.templates = templates;
    this.editor = new Editor(report.document);
    this.saving = new Autosave(report, this.editor, (change) =>
      api.put(this.path, change, { signal: AbortSignal.timeout(SAVE_TIMEOUT_MILLIS) }),
    );
    this.sheet = new Sheet(this.editor);
    this.sheet.input.lang = report.language;
    this.choices = new Choices(this.editor, this.sheet, (span) => this.play(span));
    /** @type {Dictation} */
    this.dictation = new Dictation(this.editor, () => liveSocket(report.id), {
      aboutToAct: () => this.sheet.readSelection(),
      command: (command) => obey(this, command),
      changed: () => this.#heard(),
      noticed: (what) => this.#notice(what),
      failed: (failure) => {
        this.microphone.close();
        notify(describe(failure), "problem");
      },
    });
    this.microphone = new Microphone(this.dictation);
    this.player = new Player(report.id, (playing) => (this.microphone.deaf = playing));
    this.saving.onChange = () => this.changed();
    this.microphone.onChange = () => {
      this.skipped &&= this.microphone.state !== "opening";
      this.changed();
    };
  }

  get report() {
    return this.saving.report;
  }

  get isFinal() {
    return this.report.status === "final";
  }

  get isUnsaved() {
    return this.saving.state !== "saved" || this.dictation.pending || this.uploads > 0;
  }

  /** @param {() => void} listener runs now, and whenever anything may have changed */
  onChange(listener) {
    this.#listeners.push(listener);
    listener();
  }

  changed() {
    this.#listeners.forEach((listener) => listener());
  }

  focus() {
    this.sheet.input.focus({ preventScroll: true });
  }

  /** @param {Span} span */
  play(span) {
    return this.player.play(this.editor.doc, span);
  }

  /** Waits until all that has been said is written and saved. */
  async settle() {
    const { promise: late, reject } = Promise.withResolvers();
    const unheard = new Error(t("Some speech has not reached the server yet."));
    const timer = setTimeout(() => reject(unheard), SPEECH_TIMEOUT_MILLIS);
    await Promise.race([this.dictation.drain(), late]).finally(() => clearTimeout(timer));
    await this.saving.flush();
  }

  /** @param {File} recording */
  async transcribe(recording) {
    if (this.isFinal) {
      throw new Error(t("This report is already final."));
    }
    this.uploads++;
    this.changed();
    try {
      /** @type {{text: string, words: Word[], repairs: Record<string, string>[], warnings: string[]}} */
      const { text, words, repairs, warnings } = await api.post(`${this.path}/takes`, recording);
      const { selection, target } = this.editor;
      if (text) {
        // What the user has selected meanwhile was not chosen to be replaced.
        const isBlank = this.editor.textOf(target).startsWith("⟦");
        const place = isBlank ? target : { start: selection.end, end: selection.end };
        insert(this.editor, { text, words }, "speech", place);
      }
      const repaired = repairs.map(
        (one) => `${t("Spoken repair")}: ${one.replaced} → ${one.replacing}.`,
      );
      const remarks = [...warnings, ...repaired].join(" ");
      if (!text || remarks) {
        notify(remarks || t("No speech was heard in this recording."), "problem");
      }
    } finally {
      this.uploads--;
      this.changed();
    }
  }

  close() {
    this.#listeners = [];
    this.microphone.close();
    this.dictation.close();
    this.player.stop();
    this.saving.close();
  }

  #heard() {
    this.sheet.showPartial(this.dictation.partial);
    this.changed();
  }

  /** @param {"skipped" | "ignored"} what */
  #notice(what) {
    if (what === "skipped") {
      this.skipped = true;
    } else {
      notify(t("Nothing is written while you are asked to sign."));
    }
  }
}
