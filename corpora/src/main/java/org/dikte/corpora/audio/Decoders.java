package org.dikte.corpora.audio;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.dikte.corpora.io.InputException;

/**
 * Picks the decoder for a file. Asking every Java Sound provider in turn would load them all, and
 * the MP3 provider finds frames in nearly any bytes, so the signature decides.
 */
final class Decoders {
  /** Room for the headers that a Java Sound reader looks at and then rewinds. */
  private static final int BUFFER_BYTES = 1 << 16;

  private Decoders() {}

  static Decoder open(Path file) throws IOException {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.isDirectory()) {
        throw new InputException(file, "this is a folder; name the recordings in it");
      }
      if (!attributes.isRegularFile()) {
        throw new InputException(file, "this is a pipe or a device; save the audio to a file");
      }
      return attributes.size() == 0
          ? PcmDecoder.empty()
          : open(file, attributes.size(), FfmpegDecoder::open);
    } catch (FileSystemException e) {
      throw new InputException(InputException.describe(e));
    }
  }

  /** Opens what Java's decoders do not take. */
  @FunctionalInterface
  interface Fallback {
    Decoder open(Path file, Container container) throws IOException;
  }

  static Decoder open(Path file, long size, Fallback fallback) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES);
    Container container = Container.UNKNOWN;
    try {
      long tagBytes = Container.skipTags(in);
      container = Container.of(in);
      return switch (container) {
        case WAV, AIFF, AU -> PcmDecoder.open(in);
        case FLAC -> FlacDecoder.open(in);
        case MP3 -> Mp3.open(in, size - tagBytes);
        case VORBIS -> VorbisDecoder.open(in, OggEnd.of(file));
        default -> throw new UnsupportedAudioFileException();
      };
    } catch (UnsupportedAudioFileException | IOException | RuntimeException notForJava) {
      // The codecs throw unchecked exceptions too, at headers that they do not expect.
      in.close();
      return fallback.open(file, container);
    }
  }
}
