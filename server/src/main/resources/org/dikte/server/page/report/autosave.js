import { Refusal } from "../api.js";

const DELAY_MILLIS = 500;
const RETRY_MILLIS = 2000;

/**
 * Keeps a report saved. The state is "saved" only while the server has confirmed the very text that
 * the editor holds. What another tab wrote is never overwritten unasked.
 */
export class Autosave {
  /** @type {StoredReport | undefined} the version from elsewhere that stops the saving */
  conflict;
  /** @type {Refusal | undefined} why the last attempt failed */
  failure;
  onChange = () => {};

  /** @type {Doc | undefined} */
  #saved;
  /** @type {Set<string>} texts that were sent without an answer, and so may have arrived */
  #unanswered = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #closed = false;
  #editor;
  #put;

  /**
   * @param {StoredReport} report
   * @param {import("../text/editor.js").Editor} editor
   * @param {(change: {revision: number, document: Doc}) => Promise<StoredReport>} put
   */
  constructor(report, editor, put) {
    this.report = report;
    this.#editor = editor;
    this.#put = put;
    this.#saved = editor.doc;
    editor.onChange(() => {
      this.#schedule(DELAY_MILLIS);
      this.onChange();
    });
  }

  /** @returns {"saved" | "saving" | "failing" | "conflict"} */
  get state() {
    if (this.conflict) {
      return "conflict";
    }
    if (this.#editor.doc === this.#saved) {
      return "saved";
    }
    return this.failure ? "failing" : "saving";
  }

  /** Saves now, and fails if that cannot be done. */
  flush() {
    return this.#inTurn(() => this.#save());
  }

  /**
   * Saves, and then has the server change the report, with no save in between.
   * @param {(report: StoredReport) => Promise<StoredReport>} action
   */
  change(action) {
    return this.#inTurn(async () => {
      await this.#save();
      const before = this.#editor.doc;
      try {
        this.#adopt(await action(this.report), before);
      } catch (error) {
        if (error instanceof Refusal && error.report) {
          this.#adopt(error.report, before);
        }
        throw error;
      }
    });
  }

  /**
   * Catches up with changes from elsewhere, if there are none here.
   * @param {() => Promise<StoredReport>} fetch
   */
  refresh(fetch) {
    return this.#inTurn(async () => {
      const report = await fetch();
      if (this.state === "saved") {
        this.#adopt(report, this.#editor.doc);
      }
    });
  }

  /**
   * Ends a conflict. The version that loses stays one undo away.
   * @param {"mine" | "theirs"} winner
   */
  resolve(winner) {
    const theirs = this.conflict;
    const mine = this.#editor.doc;
    if (theirs) {
      this.conflict = this.failure = undefined;
      this.#load(theirs);
      if (winner === "mine") {
        this.#editor.load(mine);
      }
      this.onChange();
    }
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  /** @param {number} millis */
  #schedule(millis) {
    if (this.#timer === undefined && !this.#closed && /saving|failing/.test(this.state)) {
      this.#timer = setTimeout(() => {
        this.#timer = undefined;
        this.flush().catch(() => this.#schedule(RETRY_MILLIS));
      }, millis);
    }
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    const done = this.#queue.then(action).finally(() => this.onChange());
    this.#queue = done.catch(() => {}); // The caller gets the failure.
    return done;
  }

  async #save() {
    if (this.conflict) {
      throw new Refusal(409, { error: "stale-revision", message: "" });
    }
    const document = this.#editor.doc;
    if (document === this.#saved) {
      return;
    }
    // Until the answer, the server may hold either version, even if the user undoes this one.
    this.#saved = undefined;
    try {
      this.report = await this.#put({ revision: this.report.revision, document });
      this.#saved = document;
      this.failure = undefined;
      this.#unanswered.clear();
    } catch (error) {
      const failure = /** @type {Refusal} */ (error);
      if (failure.report && this.#isOurs(failure.report)) {
        this.report = failure.report;
        await this.#save();
        return;
      }
      this.#unanswered.add(document.text);
      this.failure = failure;
      this.conflict = failure.report;
      throw error;
    }
  }

  /**
   * Whether a newer revision holds no words that this tab has not had.
   * @param {StoredReport} newer
   */
  #isOurs({ revision, status, document: { text } }) {
    const known = text === this.report.document.text || this.#unanswered.has(text);
    return known && status !== "final" && revision !== this.report.revision;
  }

  /**
   * @param {StoredReport} report
   * @param {Doc} before what the editor held when the server was asked
   */
  #adopt(report, before) {
    const sameText = report.document.text === this.report.document.text;
    if (sameText && (report.status !== "final" || this.#editor.doc === before)) {
      this.report = report;
    } else if (this.#editor.doc === before) {
      this.#load(report);
    } else {
      this.conflict = report;
    }
  }

  /** @param {StoredReport} report */
  #load(report) {
    this.report = report;
    this.#unanswered.clear();
    this.#editor.load(report.document);
    this.#saved = this.#editor.doc;
  }
}
