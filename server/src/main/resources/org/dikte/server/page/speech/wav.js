import { SAMPLE_RATE } from "./take.js";

const HEADER_BYTES = 44;

/**
 * The microphone's frames as a WAV file.
 * @param {Int16Array[]} frames
 */
export function wav(frames) {
  const samples = frames.flatMap((frame) => [...frame]);
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // the length of the format
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, 2 * SAMPLE_RATE, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, 2 * samples.length, true);
  samples.forEach((sample, at) => view.setInt16(HEADER_BYTES + 2 * at, sample, true));
  return new Blob([bytes], { type: "audio/wav" });
}
