import { account, saveSettings } from "../account.js";
import { api } from "../api.js";
import { confirmed } from "../ui/dialog.js";
import { button, fill, h, row, section, table } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { timeName } from "../words/labels.js";
import { t } from "../words/words.js";
import { addWord, enrol } from "./teaching.js";

const REFRESH_MILLIS = 3000;

/**
 * @typedef {{word: string, phones: string, evidence: string}} LearnedWord
 * @typedef {{at: string, outcome: string, recordings: number, seconds: number, words: string[]}} Lesson
 * @typedef {{running: boolean, waiting: number, canUndo: boolean, words: LearnedWord[], runs: Lesson[]}} Learning
 */

/** @returns {Promise<View>} */
export async function learningView() {
  const screen = new LearningScreen();
  await screen.load();
  // A refresh that fails is tried again, and the page stays as it was.
  const refresh = setInterval(() => screen.load(api.poll).catch(() => {}), REFRESH_MILLIS);
  return {
    title: t("Learning"),
    element: screen.element,
    onKey: (action, down) => screen.microphone?.press(action, down) ?? false,
    onLock: () => screen.microphone?.close(),
    close: () => clearInterval(refresh),
  };
}

/** What the profile holds, and the ways to add to it and to take things back. */
class LearningScreen {
  /** @type {import("../speech/microphone.js").Microphone | undefined} that of the open dialog */
  microphone;
  #state = h("p", { className: "grow", role: "status" });
  #words = h("div");
  #history = h("div");
  #now = button(t("Learn now"), () => this.#after(api.post("learning/run")));
  #undo = button(t("Undo the last change"), () => this.#after(api.post("learning/undo")), {
    icon: "undo",
  });
  #shown = "";

  constructor() {
    /** @type {(lesson: typeof addWord) => () => Promise<void>} */
    const teaching = (lesson) => () => this.#after(lesson((used) => (this.microphone = used)));
    const forget = button(t("Forget everything"), () => this.#forget(), { icon: "bin" });
    const cards = [
      section(
        t("Your profile"),
        h(
          "p",
          "muted",
          t(
            "Dikte learns your voice, your words and your phrases from the reports that you sign. An enrolment of a few minutes gives it a start.",
          ),
        ),
        consent(),
        h(
          "div",
          "row",
          this.#state,
          this.#now,
          button(t("Enrol"), teaching(enrol), { icon: "microphone" }),
        ),
      ),
      section(
        t("Words and pronunciations"),
        this.#words,
        button(t("Add a word"), teaching(addWord), { icon: "plus" }),
      ),
      section(t("History"), this.#history, h("div", "row", this.#undo, forget)),
    ];
    cards.forEach((card) => card.classList.add("card"));
    this.element = h("div", "page settings", h("header", {}, h("h1", {}, t("Learning"))), ...cards);
  }

  /** @param {(path: string) => Promise<Learning>} [get] */
  async load(get = api.get) {
    const learning = await get("learning");
    if (this.#shown !== JSON.stringify(learning)) {
      this.#shown = JSON.stringify(learning);
      this.#state.textContent = stateOf(learning);
      this.#now.disabled = learning.running || learning.waiting === 0;
      this.#undo.disabled = learning.running || !learning.canUndo;
      fill(
        this.#words,
        wordTable(learning.words, () => this.load()),
      );
      fill(this.#history, historyTable(learning.runs));
    }
  }

  /** @param {Promise<unknown>} change */
  async #after(change) {
    await change;
    await this.load();
  }

  async #forget() {
    const consequence = t(
      "Its words, and what it knows of your voice, are removed. Your reports stay.",
    );
    if (await confirmed(t("Forget your whole profile?"), consequence, t("Forget"))) {
      await this.#after(api.delete("learning"));
    }
  }
}

function consent() {
  const box = h("input", { type: "checkbox", checked: account.settings.learn });
  box.onchange = async () => {
    await attempt(() => saveSettings({ learn: box.checked }));
    box.checked = account.settings.learn;
  };
  return h("label", "row", box, t("Learn from my signed reports"));
}

/** @param {Learning} learning */
function stateOf({ running, waiting }) {
  if (running) {
    return t("Learning now…");
  }
  return waiting > 0
    ? t("Waiting to be learned from: {count}", { count: waiting })
    : t("Nothing is waiting.");
}

/**
 * @param {LearnedWord[]} words
 * @param {() => Promise<void>} reload
 */
function wordTable(words, reload) {
  const rows = [...Map.groupBy(words, ({ word }) => word)].map(([word, ways]) => {
    const phones = h("div", {}, ...ways.map((way) => h("div", {}, h("code", {}, way.phones))));
    const evidence = [...new Set(ways.map((way) => way.evidence))].join("; ");
    const remove = () => api.delete(`learning/words/${encodeURIComponent(word)}`).then(reload);
    const looks = /** @type {const} */ ({ className: "quiet", icon: "bin", iconOnly: true });
    return row(word, phones, evidence, button(t("Remove {name}", { name: word }), remove, looks));
  });
  return rows.length > 0
    ? table([t("Word"), t("Sounds"), t("Why"), ""], rows)
    : h("p", "muted", t("None yet. Add a name or a term that Dikte keeps getting wrong."));
}

/** @param {Lesson[]} runs */
function historyTable(runs) {
  /** @type {Record<string, string>} */
  const outcomes = {
    learned: t("Learned"),
    "kept-old": t("No better, so not kept"),
    "nothing-new": t("Nothing new"),
    failed: t("Failed"),
    "word-added": t("Word added"),
    "word-removed": t("Word removed"),
    undone: t("Undone"),
  };
  const rows = runs.map(({ at, outcome, recordings, seconds, words }) => {
    const speech = recordings > 0 && `${recordings} · ${Math.round(seconds)} s`;
    return row(timeName(at), outcomes[outcome] ?? outcome, speech, words.join(", "));
  });
  return rows.length > 0
    ? table([t("When"), t("Outcome"), t("Recordings"), t("Words")], rows)
    : h("p", "muted", t("Nothing has been learned yet."));
}
