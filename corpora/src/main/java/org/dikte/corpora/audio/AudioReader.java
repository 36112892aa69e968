package org.dikte.corpora.audio;

import java.io.Closeable;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.dikte.corpora.io.InputException;

/**
 * Streams an audio file of any format as mono samples on the 16-bit scale, in constant memory. The
 * format is told from the content, never from the name.
 */
public final class AudioReader implements Closeable {
  private static final int BLOCK_FRAMES = 4096;
  private static final int MAX_CHANNELS = 64;

  /** Lossy codecs pad and trim, so a length in a header is only nearly right. */
  private static final double LENGTH_TOLERANCE_SECONDS = 0.25;

  /** Floats and lossy codecs may overshoot full scale a little. Far beyond it they are damage. */
  private static final float MAX_SAMPLE = 8 * Decoder.FULL_SCALE;

  private final Decoder decoder;
  private final Decoder.Header header;
  private final Downmixer downmixer;
  private final Resampler resampler;
  private final LevelMeter level = new LevelMeter();
  private final float[] block;
  private FloatBuffer pending = FloatBuffer.allocate(0);
  private long framesRead;
  private boolean ended;

  private AudioReader(Decoder decoder, int sampleRate) {
    this.decoder = decoder;
    header = decoder.header();
    downmixer = new Downmixer(header.channels());
    resampler = new Resampler(header.sampleRate(), sampleRate);
    block = new float[BLOCK_FRAMES * header.channels()];
  }

  /**
   * Opens a file to be read at the given rate.
   *
   * @throws InputException if the file cannot be read or is not audio
   */
  public static AudioReader open(Path file, int sampleRate) throws IOException {
    return of(file, Decoders.open(file), sampleRate);
  }

  static AudioReader of(Path file, Decoder decoder, int sampleRate) throws IOException {
    int rate = decoder.header().sampleRate();
    int channels = decoder.header().channels();
    if (!Resampler.supports(rate) || channels < 1 || channels > MAX_CHANNELS) {
      decoder.close();
      throw new InputException(
          file,
          "the header gives "
              + rate
              + " Hz and "
              + channels
              + " channel(s), which cannot be speech; export the recording again");
    }
    return new AudioReader(decoder, sampleRate);
  }

  /** The rate of the file itself. At 8 kHz the upper half of a wide band is missing. */
  public int sourceSampleRate() {
    return header.sampleRate();
  }

  /** The length that the file declares or suggests, good enough for a progress bar. */
  public OptionalDouble durationSeconds() {
    return header.frames() == Decoder.Header.UNKNOWN
        ? OptionalDouble.empty()
        : OptionalDouble.of(seconds(header.frames()));
  }

  /**
   * Fills the buffer, or its start at the end of the audio.
   *
   * @return the number of samples, or -1 when there are no more
   */
  public int read(float[] buffer) throws IOException {
    int filled = 0;
    while (filled < buffer.length) {
      if (pending.hasRemaining()) {
        int count = Math.min(pending.remaining(), buffer.length - filled);
        pending.get(buffer, filled, count);
        filled += count;
      } else if (ended) {
        return filled == 0 ? -1 : filled;
      } else {
        pending = FloatBuffer.wrap(nextBlock());
      }
    }
    return filled;
  }

  private float[] nextBlock() throws IOException {
    int frames = decoder.read(block) / header.channels();
    if (frames == 0) {
      ended = true;
      return resampler.finish();
    }
    framesRead += frames;
    for (int i = 0; i < frames * header.channels(); i++) {
      if (!(Math.abs(block[i]) <= MAX_SAMPLE)) {
        block[i] = Float.isNaN(block[i]) ? 0 : Math.copySign(MAX_SAMPLE, block[i]);
      }
    }
    level.add(block, frames * header.channels());
    downmixer.mix(block, frames);
    return resampler.push(block, frames);
  }

  /** What a user should know about the recording, once it has been read to its end. */
  public List<String> warnings() {
    if (!ended) {
      return List.of();
    }
    List<String> warnings = new ArrayList<>();
    if (header.exact() && seconds(header.frames() - framesRead) > LENGTH_TOLERANCE_SECONDS) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "the recording is cut off: the file holds %.1f s of %.1f s",
              seconds(framesRead),
              seconds(header.frames())));
    } else if (decoder.damaged()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "the recording is cut off or damaged: %.1f s could be read",
              seconds(framesRead)));
    } else if (framesRead == 0) {
      warnings.add("the recording is empty");
    }
    warnings.addAll(level.warnings());
    return List.copyOf(warnings);
  }

  private double seconds(long frames) {
    return (double) frames / header.sampleRate();
  }

  @Override
  public void close() throws IOException {
    decoder.close();
  }
}
