package org.dikte.corpora.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The kinds of audio file that can be told by their first bytes. */
enum Container {
  RIFX("big-endian WAV", 0, "RIFX"),
  WAV("compressed or damaged WAV", 8, "WAVE"),
  AIFF("compressed or damaged AIFF", 8, "AIF"),
  AU("compressed or damaged AU", 0, ".snd"),
  FLAC("unusual or damaged FLAC", 0, "fLaC"),
  VORBIS("unusual or damaged Ogg Vorbis", 28, "\1vorbis"),
  OPUS("Opus", 28, "OpusHead"),
  OGG("Ogg", 0, "OggS"),
  MP4("M4A (MP4)", 4, "ftyp"),
  WEBM("WebM (Matroska)", 0, "\u001aE\u00df\u00a3"),
  DSS("DSS", 1, "dss"),
  DS2("DSS Pro (DS2)", 1, "ds2"),
  WMA("WMA", 0, "0&\u00b2u"),
  AMR("AMR", 0, "#!AMR"),
  CAF("CAF", 0, "caff"),
  SPHERE("NIST SPHERE", 0, "NIST_1A"),
  MP3("unusual or damaged MP3", 0, ""),
  AAC("AAC", 0, ""),
  UNKNOWN("", 0, "");

  private static final int SIGNATURE_BYTES = 40;
  private static final int TAG_HEADER_BYTES = 10;

  private final String label;
  private final int offset;
  private final String signature;

  Container(String label, int offset, String signature) {
    this.label = label;
    this.offset = offset;
    this.signature = signature;
  }

  /** What to call a file of this kind that Java's own decoders have not taken. */
  String label() {
    return label;
  }

  /** Looks at the next bytes without consuming them. */
  static Container of(InputStream in) throws IOException {
    String head = peek(in, SIGNATURE_BYTES);
    for (Container container : values()) {
      if (!container.signature.isEmpty()
          && head.startsWith(container.signature, container.offset)) {
        return container;
      }
    }
    // An MPEG frame: eleven set bits, two for the version, two for the layer.
    int frame = head.length() < 2 ? 0 : (head.charAt(0) << 8 | head.charAt(1)) & 0xFFE6;
    return switch (frame) {
      case 0xFFE2 -> MP3;
      case 0xFFE0 -> AAC;
      default -> UNKNOWN;
    };
  }

  /** Skips the ID3v2 tags that may precede any format, and returns their size. */
  static long skipTags(InputStream in) throws IOException {
    long skipped = 0;
    String head = peek(in, TAG_HEADER_BYTES);
    while (head.length() == TAG_HEADER_BYTES && head.startsWith("ID3")) {
      int size = 0;
      for (int i = 6; i < TAG_HEADER_BYTES; i++) {
        size = size << 7 | (head.charAt(i) & 0x7F);
      }
      in.skipNBytes(TAG_HEADER_BYTES + (long) size);
      skipped += TAG_HEADER_BYTES + size;
      head = peek(in, TAG_HEADER_BYTES);
    }
    return skipped;
  }

  /** The next bytes, one to a character. They stay in the stream. */
  static String peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] bytes = in.readNBytes(count);
    in.reset();
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
