package org.dikte.corpora.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ServiceLoader;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import javax.sound.sampled.spi.AudioFileReader;

/** Turns a Java Sound stream of integers or floats, of any width and byte order, into samples. */
final class PcmDecoder implements Decoder {
  /** Programs that write to a pipe declare about 2 or 4 GB, as they cannot know the size. */
  private static final long PLACEHOLDER_BYTES = 0x7F000000L;

  private final AudioInputStream in;
  private final AudioFormat format;
  private final Header header;
  private final int width;
  private byte[] bytes = new byte[0];
  private boolean damaged;
  private boolean ended;

  PcmDecoder(AudioInputStream in, long frames, boolean exact) {
    this.in = in;
    format = in.getFormat();
    header = new Header(Math.round(format.getSampleRate()), format.getChannels(), frames, exact);
    width = format.getFrameSize() / format.getChannels();
  }

  /** Stands for a file of no bytes. */
  static PcmDecoder empty() {
    AudioFormat format = new AudioFormat(16000, 16, 1, true, false);
    return new PcmDecoder(new AudioInputStream(InputStream.nullInputStream(), format, 0), 0, true);
  }

  /** Reads WAV, AIFF or AU with the JDK's own readers, which spares a search of the class path. */
  static PcmDecoder open(InputStream in) throws IOException, UnsupportedAudioFileException {
    for (AudioFileReader reader : ServiceLoader.load(ModuleLayer.boot(), AudioFileReader.class)) {
      if (reader.getClass().getName().contains("Midi")) {
        continue; // Asking it would start the MIDI system.
      }
      try {
        return afterHeader(in, reader.getAudioInputStream(in));
      } catch (UnsupportedAudioFileException ignored) {
        // The reader has rewound the stream for the next one.
      }
    }
    throw new UnsupportedAudioFileException();
  }

  private static PcmDecoder afterHeader(InputStream in, AudioInputStream declared)
      throws IOException {
    AudioFormat format = declared.getFormat();
    long frames = declared.getFrameLength();
    // A recorder that stopped before it could fill in the size leaves zero there.
    boolean sized =
        frames == 0
            ? holdsNoSamples(in)
            : frames > 0 && frames * format.getFrameSize() < PLACEHOLDER_BYTES;
    AudioInputStream data =
        sized ? declared : new AudioInputStream(in, format, AudioSystem.NOT_SPECIFIED);
    if (Encoding.ALAW.equals(format.getEncoding()) || Encoding.ULAW.equals(format.getEncoding())) {
      data = AudioSystem.getAudioInputStream(signed16(format), data);
    }
    return new PcmDecoder(data, sized ? frames : Header.UNKNOWN, sized);
  }

  private static boolean holdsNoSamples(InputStream in) throws IOException {
    return Container.peek(in, 4).matches("|LIST|id3 |ID3 |JUNK");
  }

  /** The 16-bit format that a compressed one decodes to. */
  static AudioFormat signed16(AudioFormat source) {
    return new AudioFormat(source.getSampleRate(), 16, source.getChannels(), true, false);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public int read(float[] samples) throws IOException {
    if (bytes.length != samples.length * width) {
      bytes = new byte[samples.length * width];
    }
    int count = fill() / format.getFrameSize() * header.channels();
    if (Encoding.PCM_FLOAT.equals(format.getEncoding())) {
      convertFloats(samples, count);
    } else {
      convertIntegers(samples, count);
    }
    return count;
  }

  private int fill() throws IOException {
    int filled = 0;
    try {
      while (!ended && filled < bytes.length) {
        int count = in.read(bytes, filled, bytes.length - filled);
        ended = count < 0;
        filled += Math.max(count, 0);
      }
    } catch (RuntimeException codecFailure) {
      damaged = true;
      ended = true;
    }
    return filled;
  }

  private void convertFloats(float[] samples, int count) {
    ByteBuffer buffer =
        ByteBuffer.wrap(bytes)
            .order(format.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < count; i++) {
      float value = width == Double.BYTES ? (float) buffer.getDouble() : buffer.getFloat();
      samples[i] = FULL_SCALE * value;
    }
  }

  /** Puts each sample's top bytes at the top of an int, so that all widths share one scale. */
  private void convertIntegers(float[] samples, int count) {
    int signBit = Encoding.PCM_UNSIGNED.equals(format.getEncoding()) ? Integer.MIN_VALUE : 0;
    int step = format.isBigEndian() ? 1 : -1;
    int top = format.isBigEndian() ? 0 : width - 1;
    for (int i = 0; i < count; i++, top += width) {
      int value = bytes[top] << 24;
      if (width > 1) {
        value |= (bytes[top + step] & 0xFF) << 16;
      }
      if (width > 2) {
        value |= (bytes[top + 2 * step] & 0xFF) << 8;
      }
      samples[i] = (value ^ signBit) * 0x1p-16f;
    }
  }

  @Override
  public boolean damaged() {
    return damaged;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
