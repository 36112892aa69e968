// Runs on the audio thread, and hands the microphone's sound on in 16-bit frames of 50 ms.

const FRAME_SAMPLES = 800;

class Capture extends AudioWorkletProcessor {
  #frame = new Int16Array(FRAME_SAMPLES);
  #filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      this.#frame[this.#filled++] = Math.round(Math.max(-1, Math.min(1, sample)) * 32767);
      if (this.#filled === FRAME_SAMPLES) {
        this.port.postMessage(this.#frame);
        this.#filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
