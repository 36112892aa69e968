import { SAMPLE_RATE } from "./take.js";

/** The device belongs to this computer, not to the account, so the browser remembers it. */
const DEVICE_KEY = "microphone";

/** People start to speak as they press the key, and let go before they end. In 50 ms frames. */
const LEAD_FRAMES = 5;
const TAIL_FRAMES = 5;

const SILENT_FRAMES = 40;

/** Speech is too loud once this share of about the last two seconds is at full scale. */
const CLIPPED_SHARE = 0.02;
const CLIPPED_SAMPLE = 32_000;
const CLIPPING_FRAMES = 40;

/** Opening a device takes long enough to lose a word, so it stays open for a while after use. */
const IDLE_MILLIS = 120_000;

/**
 * @typedef {object} Recorder
 * @property {() => void} start
 * @property {(pcm: Int16Array) => void} hear
 * @property {() => void} stop
 */

/** The microphone, as one switch. */
export class Microphone {
  /** @type {"off" | "opening" | "on"} */
  state = "off";
  /** From 0 at -60 dB of full scale to 1. */
  level = 0;
  /** @type {"" | "clipped" | "silent" | "denied" | "missing" | "unplugged"} */
  problem = "";
  /** While a recording is played back, the microphone must not take it for dictation. */
  deaf = false;
  onChange = () => {};

  /** @type {Promise<() => void> | undefined} resolves to what closes the device */
  #device;
  /** @type {Int16Array[]} */
  #lead = [];
  #tail = 0;
  #zeros = 0;
  #clipped = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idle;
  #recorder;

  /** @param {Recorder} recorder */
  constructor(recorder) {
    this.#recorder = recorder;
  }

  static get deviceId() {
    return localStorage.getItem(DEVICE_KEY) ?? "";
  }

  /** Browsers name the devices only once one of them may be used. */
  static async devices() {
    const all = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
    return all.filter(
      (one) => one.kind === "audioinput" && one.label && one.deviceId !== "default",
    );
  }

  /** @param {string} deviceId */
  async choose(deviceId) {
    const wasOn = this.state !== "off";
    localStorage.setItem(DEVICE_KEY, deviceId);
    this.close();
    if (wasOn) {
      await this.start();
    }
  }

  async start() {
    if (this.state !== "off") {
      return;
    }
    clearTimeout(this.#idle);
    this.problem = "";
    this.#zeros = this.#clipped = 0;
    this.#become("opening");
    try {
      await (this.#device ??= this.#open());
    } catch (error) {
      const denied = error instanceof DOMException && error.name === "NotAllowedError";
      this.#device = undefined;
      this.problem = denied ? "denied" : "missing";
      this.#become("off");
    }
  }

  stop() {
    if (this.state === "on") {
      this.#tail = TAIL_FRAMES;
    }
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.close(), IDLE_MILLIS);
    this.#become("off");
  }

  toggle() {
    return this.state === "off" ? this.start() : this.stop();
  }

  /**
   * Says whether the key is one of the microphone's.
   * @param {KeyAction} action
   * @param {boolean} down
   */
  press(action, down) {
    const switches = action === "toggle" || (action === "hold" && down === (this.state === "off"));
    if (switches) {
      this.toggle();
    }
    return action === "toggle" || action === "hold";
  }

  /** Ends the recording at once, without its tail. */
  finish() {
    const recording = this.state === "on" || this.#tail > 0;
    this.stop();
    this.#tail = 0;
    if (recording) {
      this.#recorder.stop();
    }
  }

  /** Gives the device back. */
  close() {
    this.finish();
    clearTimeout(this.#idle);
    this.#device?.then(
      (release) => release(),
      () => {}, // start() reports it
    );
    this.#device = undefined;
    this.#lead = [];
  }

  async #open() {
    // The recognizer removes noise itself, and does worse on sound that was cleaned for calls.
    const stream = await navigator.mediaDevices.getUserMedia({
      audio: {
        deviceId: Microphone.deviceId ? { exact: Microphone.deviceId } : undefined,
        echoCancellation: false,
        noiseSuppression: false,
        autoGainControl: false,
      },
    });
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    await context.audioWorklet.addModule(new URL("capture-worklet.js", import.meta.url));
    const capture = new AudioWorkletNode(context, "capture", {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = (event) => this.#receive(event.data);
    context.createMediaStreamSource(stream).connect(capture);
    stream.getAudioTracks()[0].onended = () => {
      this.problem = "unplugged";
      this.close();
    };
    return () => {
      capture.port.onmessage = null;
      stream.getTracks().forEach((track) => track.stop());
      context.close();
    };
  }

  /** @param {Int16Array} pcm */
  #receive(pcm) {
    if (this.state === "opening") {
      this.state = "on";
      if (this.#tail === 0) {
        this.#recorder.start();
        this.#lead.splice(0).forEach((earlier) => this.#recorder.hear(earlier));
      }
      this.#tail = 0;
    }
    if (this.state === "off" && this.#tail === 0) {
      this.#lead = this.deaf ? [] : [...this.#lead, pcm].slice(-LEAD_FRAMES);
      return;
    }
    if (!this.deaf) {
      this.#recorder.hear(pcm);
    }
    if (this.state === "on") {
      this.#measure(pcm);
    } else if (--this.#tail === 0) {
      this.#recorder.stop();
    }
  }

  /**
   * A headset with a noise gate gives zeros in every pause, so only zeros from the start count.
   * @param {Int16Array} pcm
   */
  #measure(pcm) {
    const peak = pcm.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    this.level = Math.max(0, 1 + Math.log10(peak / 32767) / 3);
    const share = pcm.filter((sample) => Math.abs(sample) >= CLIPPED_SAMPLE).length / pcm.length;
    this.#clipped += (share - this.#clipped) / CLIPPING_FRAMES;
    if (peak > 0) {
      this.#zeros = -Infinity;
      this.problem = this.#clipped > CLIPPED_SHARE ? "clipped" : "";
    } else if (++this.#zeros >= SILENT_FRAMES) {
      this.problem = "silent";
    }
    this.onChange();
  }

  /** @param {"off" | "opening"} state */
  #become(state) {
    this.state = state;
    this.level = 0;
    this.onChange();
  }
}
