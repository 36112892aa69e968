import { request } from "../api.js";
import { overlaps } from "../text/spans.js";
import { notify } from "../ui/notices.js";
import { t } from "../words/words.js";

/** A word alone is hard to make out, so a little of what surrounds it is played too. */
const MARGIN_MILLIS = 200;

/** Plays what was said. */
export class Player {
  #audio = new Audio();
  /** @type {string[]} the clips that follow this one */
  #queue = [];
  #ticket = 0;
  #report;

  /**
   * @param {string} report
   * @param {(playing: boolean) => void} changed
   */
  constructor(report, changed) {
    this.#report = report;
    this.#audio.onplaying = () => changed(true);
    this.#audio.onpause = this.#audio.onemptied = this.#audio.onerror = () => changed(false);
    this.#audio.onended = () => this.#playNext();
  }

  get playing() {
    return !this.#audio.paused;
  }

  /**
   * Plays the speech behind a span of the report, in the order of the text.
   * @param {Doc} doc
   * @param {Span} span
   */
  play(doc, span) {
    /** @type {{take: string, start: number, end: number}[]} */
    const clips = [];
    for (const word of doc.words.filter((one) => overlaps(one, span))) {
      const last = clips.at(-1);
      const gap = last?.take === word.take ? word.startMillis - last.end : Infinity;
      if (last && Math.abs(gap) <= 2 * MARGIN_MILLIS) {
        last.end = word.endMillis;
      } else {
        clips.push({ take: word.take, start: word.startMillis, end: word.endMillis });
      }
    }
    if (clips.length === 0) {
      notify(t("These words were not dictated."));
    }
    this.#queue = clips.map(
      ({ take, start, end }) =>
        `${take}/audio?start=${Math.max(0, start - MARGIN_MILLIS)}&end=${end + MARGIN_MILLIS}`,
    );
    return this.#playNext();
  }

  stop() {
    this.#ticket++;
    this.#audio.pause();
    URL.revokeObjectURL(this.#audio.src);
  }

  async #playNext() {
    this.stop();
    const ticket = this.#ticket;
    const clip = this.#queue.shift();
    if (!clip) {
      return;
    }
    try {
      const sound = await (await request("GET", `reports/${this.#report}/takes/${clip}`)).blob();
      if (ticket === this.#ticket) {
        this.#audio.src = URL.createObjectURL(sound);
        await this.#audio.play();
      }
    } catch {
      if (ticket === this.#ticket) {
        notify(t("The audio cannot be played. It may have been deleted."), "problem");
      }
    }
  }
}
