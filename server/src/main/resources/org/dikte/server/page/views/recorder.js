import { Microphone } from "../speech/microphone.js";
import { wav } from "../speech/wav.js";
import { microphonePanel } from "../ui/microphone-panel.js";

/** A recording that someone forgot to stop ends after a minute of frames. */
const MAX_FRAMES = 1200;

/**
 * Records short clips, with the same keys as dictation.
 * @param {(clip: Blob) => void} recorded
 */
export function recorder(recorded) {
  /** @type {Int16Array[]} */
  let frames = [];
  /** @type {Microphone} */
  const microphone = new Microphone({
    start: () => (frames = []),
    hear: (pcm) => frames.push(pcm) === MAX_FRAMES && microphone.stop(),
    stop: () => recorded(wav(frames)),
  });
  const { element, update } = microphonePanel(microphone);
  microphone.onChange = update;
  return { microphone, element };
}
