import { moved, overlaps, sameSpan } from "../text/spans.js";
import { Run } from "./run.js";
import { SAMPLE_RATE, Take } from "./take.js";

const CONTEXT_BEFORE = 2000;
const CONTEXT_AFTER = 200;
const RUNS_KEPT = 4;

/** Audio that has waited this long may hold words that have not been shown yet. */
const BACKLOG_SECONDS = 1.5;

/** The server ends a take after an hour, so a new one is begun at the first pause after this. */
const LONGEST_TAKE_SAMPLES = 50 * 60 * SAMPLE_RATE;

/**
 * @typedef {object} Turn a take, and where its words go
 * @property {Take} take
 * @property {Run[]} runs the newest is last
 * @property {{span: Span}} place shared with the takes that continue this one
 *
 * @typedef {object} DictationListener
 * @property {() => void} aboutToAct the last chance to tell the editor of a move
 * @property {(command: VoiceCommand) => boolean} command says whether it was one after all
 * @property {() => void} changed
 * @property {(what: "skipped" | "ignored") => void} noticed
 * @property {(failure: {code: string, message: string}) => void} failed
 */

/**
 * Brings speech into an editor.
 *
 * Words go where the cursor was when they were spoken. If the user moves or types while some are
 * still on their way, the take is cut at that moment: the old one keeps its place, and a new one
 * starts at the cursor. Takes are recognized one after another.
 */
export class Dictation {
  listening = false;
  /** Whether the next segments are letters. */
  spelling = false;
  /** Whether the text must stay as it is, so that only commands count. */
  frozen = false;

  /** @type {Turn[]} The first is being recognized; while listening, the last gets the audio. */
  #turns = [];
  /** The place that follows the cursor. */
  #here;
  #partial = "";
  #runNumber = 0;
  /** Whether a change of the editor comes from speech, and not from the user's hands. */
  #acting = false;
  /** @type {{turn: Turn, resolve: () => void}[]} */
  #waiting = [];
  #editor;
  #connect;
  #listener;

  /**
   * @param {import("../text/editor.js").Editor} editor
   * @param {() => WebSocket} connect
   * @param {DictationListener} listener
   */
  constructor(editor, connect, listener) {
    this.#editor = editor;
    this.#connect = connect;
    this.#listener = listener;
    this.#here = { span: editor.target };
    editor.onChange((edits) => this.#follow(edits));
  }

  /** Whether any audio has yet to become text. */
  get pending() {
    return this.#turns.length > 0;
  }

  get trouble() {
    return this.#turns[0]?.take.trouble ?? "";
  }

  /** @returns {Edit | undefined} the words being spoken, and where to show them */
  get partial() {
    const run = this.#turns[0]?.runs.at(-1);
    return run && this.#partial && !this.frozen ? { ...run.next, text: this.#partial } : undefined;
  }

  start() {
    if (!this.listening) {
      this.listening = true;
      this.#beginTurn();
    }
  }

  /** @param {Int16Array} pcm */
  hear(pcm) {
    const take = this.listening ? this.#turns.at(-1)?.take : undefined;
    take?.add(pcm);
    if (take && take.samples > LONGEST_TAKE_SAMPLES && !this.#partial) {
      this.#cut();
    }
  }

  stop() {
    this.listening = false;
    this.#turns.at(-1)?.take.stop();
    this.#listener.changed();
  }

  /** @returns {Promise<void>} resolves once all that has been said so far is in the editor */
  drain() {
    const turn = this.#turns.at(-1);
    this.#cut();
    return new Promise((resolve) => (turn ? this.#waiting.push({ turn, resolve }) : resolve()));
  }

  /** @param {boolean} spelling */
  spell(spelling) {
    const changes = spelling !== this.spelling;
    this.spelling = spelling;
    if (changes && !this.#acting) {
      this.#sendCursor();
    }
  }

  /** Gives up on whatever has not been recognized. */
  close() {
    this.listening = false;
    this.#turns.splice(0).forEach((turn) => turn.take.close());
    this.#waiting.splice(0).forEach((waiter) => waiter.resolve());
    this.#listener.changed();
  }

  #cut() {
    if (this.listening) {
      this.#turns.at(-1)?.take.stop();
      this.#beginTurn();
    }
  }

  #beginTurn() {
    const take = new Take(this.#connect, {
      connected: () => this.#sendCursor(),
      received: (message) => this.#receive(message),
      troubled: () => this.#listener.changed(),
      ended: (failure) => this.#endTurn(failure),
    });
    if (this.#turns.push({ take, runs: [], place: this.#here }) === 1) {
      take.open();
    }
    this.#listener.changed();
  }

  /** @param {{code: string, message: string}} [failure] */
  #endTurn(failure) {
    const ended = this.#turns.shift();
    this.#partial = "";
    if (failure) {
      this.close();
      this.#listener.failed(failure);
      return;
    }
    this.#waiting.filter(({ turn }) => turn === ended).forEach((waiter) => waiter.resolve());
    this.#waiting = this.#waiting.filter(({ turn }) => turn !== ended);
    this.#turns[0]?.take.open();
    this.#listener.changed();
  }

  /** @param {Edit[]} edits */
  #follow(edits) {
    const places = new Set([this.#here, ...this.#turns.map((turn) => turn.place)]);
    for (const edit of edits) {
      places.forEach((place) => (place.span = moved(place.span, edit, this.#acting)));
      this.#turns[0]?.runs.forEach((run) => run.follow(edit, this.#acting));
    }
    if (!this.#acting && (edits.length > 0 || !sameSpan(this.#here.span, this.#editor.target))) {
      this.#moveByHand();
    }
  }

  #moveByHand() {
    const left = this.#here;
    const newest = this.#turns.at(-1);
    const speaking = newest === this.#turns[0] && this.#partial !== "";
    this.#here = { span: this.#editor.target };
    this.spelling = false;
    if (newest?.place === left && this.listening) {
      if (speaking || newest.take.unheardSeconds > BACKLOG_SECONDS) {
        this.#cut();
      } else {
        newest.place = this.#here;
        if (newest === this.#turns[0]) {
          this.#sendCursor();
        }
      }
    }
  }

  /** @param {number} [dictate] a segment that is dictation, though it sounded like a command */
  #sendCursor(dictate) {
    const turn = this.#turns[0];
    if (!turn) {
      return;
    }
    const { span } = turn.place;
    const { text } = this.#editor.doc;
    const run = new Run(++this.#runNumber, span);
    turn.runs = [...turn.runs, run].slice(-RUNS_KEPT);
    turn.take.send({
      type: "cursor",
      run: run.number,
      applied: turn.take.applied,
      before: text.slice(Math.max(0, span.start - CONTEXT_BEFORE), span.start),
      after: text.slice(span.end, span.end + CONTEXT_AFTER),
      spelling: this.spelling,
      dictate,
    });
  }

  /** @param {SpeechMessage} message */
  #receive(message) {
    this.#listener.aboutToAct();
    const turn = this.#turns[0];
    const run = "run" in message ? turn.runs.find((one) => one.number === message.run) : undefined;
    const isNewest = run !== undefined && run === turn.runs.at(-1);
    this.#acting = true;
    try {
      if (message.type === "skipped") {
        this.#listener.noticed("skipped");
      } else if (message.type === "settled" && run) {
        this.#settle(message, turn, run, isNewest);
      } else if (message.type === "partial" && isNewest) {
        this.#partial = message.text;
      } else if (message.type === "final" && isNewest) {
        this.#write(message, turn, run);
      } else if (message.type === "command" && isNewest) {
        this.#obey(message, turn);
      }
    } finally {
      this.#acting = false;
    }
    this.#here.span = this.#editor.target;
    this.#listener.changed();
  }

  /**
   * @param {RunEdit} message
   * @param {Turn} turn
   * @param {Run} run
   */
  #write(message, turn, run) {
    this.#partial = "";
    if (this.frozen) {
      turn.take.applied = message.segment;
      this.#listener.noticed("ignored");
      this.#sendCursor();
      return;
    }
    const next = run.apply(message, turn.take.name, this.#editor, turn.place === this.#here);
    if (next) {
      turn.take.applied = message.segment;
      turn.place.span = next;
    }
    if (!next || this.spelling) {
      this.spelling = false;
      this.#sendCursor();
    }
  }

  /**
   * @param {RunEdit} message
   * @param {Turn} turn
   * @param {Run} run
   * @param {boolean} isNewest
   */
  #settle(message, turn, run, isNewest) {
    const leads = isNewest && turn.place === this.#here;
    // Words that the user has selected, or put the caret among, are about to be edited.
    const revised = { start: run.span.start + message.at, end: run.span.end };
    const inUse = !leads && overlaps(revised, this.#editor.selection);
    if (this.frozen || inUse) {
      return;
    }
    const next = run.apply(message, turn.take.name, this.#editor, leads);
    if (next && isNewest) {
      turn.place.span = next;
    }
  }

  /**
   * A command acts at the place of its own take, which the user's cursor may have left.
   * @param {VoiceCommand} command
   * @param {Turn} turn
   */
  #obey(command, turn) {
    const isElsewhere = turn.place !== this.#here;
    this.#partial = "";
    if (isElsewhere) {
      this.#editor.select(turn.place.span);
    }
    const obeyed = this.#listener.command(command);
    turn.place.span = this.#editor.target;
    if (isElsewhere) {
      this.#editor.select(this.#here.span);
    }
    if (obeyed) {
      turn.take.applied = command.segment;
    }
    this.#sendCursor(obeyed ? undefined : command.segment);
  }
}
