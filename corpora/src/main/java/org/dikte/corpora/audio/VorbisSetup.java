package org.dikte.corpora.audio;

import com.jcraft.jogg.Buffer;
import com.jcraft.jogg.Packet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Walks the setup header of a Vorbis stream (Vorbis I specification, 4.2.4) for the sizes in it.
 * JOrbis believes them all, so a few bytes could make it allocate gigabytes or loop for ever.
 */
final class VorbisSetup {
  /** Encoders' tables have some hundred thousand values in all. */
  private static final int MAX_VALUES = 4_000_000;

  /** The samples of the longest block, in as many channels as are read. */
  private static final int MAX_RESIDUE_END = 64 * 4096;

  private static final int SIGNATURE_BITS = 56;

  private final Buffer bits = new Buffer();
  private final int[] dimensions = new int[256];
  private double values;

  private VorbisSetup(Packet packet) {
    bits.readinit(packet.packet_base, packet.packet, packet.bytes);
    bits.adv(SIGNATURE_BITS);
  }

  /** Whether the header is one that an encoder would write, with tables of a modest size. */
  static boolean isUsual(Packet packet) {
    return new VorbisSetup(packet).walk();
  }

  private boolean walk() {
    boolean usual = IntStream.rangeClosed(0, bits.read(8)).allMatch(this::codebook);
    bits.adv(16 * (bits.read(6) + 1));
    return usual
        && IntStream.rangeClosed(0, bits.read(6)).allMatch(i -> floor())
        && IntStream.rangeClosed(0, bits.read(6)).allMatch(i -> residue());
  }

  private boolean codebook(int book) {
    bits.adv(24);
    dimensions[book] = bits.read(16);
    int entries = bits.read(24);
    values += (double) dimensions[book] * entries;
    if (dimensions[book] < 1 || entries < 1 || values > MAX_VALUES || !codeLengths(entries)) {
      return false;
    }
    int lookup = bits.read(4);
    if (lookup > 0) {
      bits.adv(64);
      int width = bits.read(4) + 1;
      int lattice = (int) (Math.pow(entries, 1.0 / dimensions[book]) + 1e-9);
      bits.adv(1 + width * (lookup == 1 ? lattice : entries * dimensions[book]));
    }
    return lookup >= 0;
  }

  private boolean codeLengths(int entries) {
    if (bits.read(1) == 0) {
      boolean sparse = bits.read(1) == 1;
      for (int entry = 0; entry < entries; entry++) {
        bits.adv(!sparse || bits.read(1) == 1 ? 5 : 0);
      }
      return true;
    }
    int left = entries;
    for (int length = bits.read(5) + 1; left > 0 && length <= Integer.SIZE; length++) {
      left -= Math.max(0, bits.read(Integer.SIZE - Integer.numberOfLeadingZeros(left)));
    }
    return left == 0;
  }

  /** No encoder has written a floor of type 0 since Vorbis was released. */
  private boolean floor() {
    if (bits.read(16) != 1) {
      return false;
    }
    int[] classes = IntStream.range(0, bits.read(5)).map(i -> bits.read(4)).toArray();
    int[] points = new int[Arrays.stream(classes).max().orElse(-1) + 1];
    for (int i = 0; i < points.length; i++) {
      points[i] = bits.read(3) + 1;
      int subclasses = Math.max(0, bits.read(2));
      bits.adv((subclasses > 0 ? 8 : 0) + (8 << subclasses));
    }
    bits.adv(2);
    bits.adv(bits.read(4) * Arrays.stream(classes).map(i -> points[i]).sum());
    return true;
  }

  private boolean residue() {
    bits.adv(16 + 24);
    int end = bits.read(24);
    bits.adv(24);
    int classes = bits.read(6) + 1;
    int dimension = dimensions[bits.read(8) & 0xFF];
    int books = 0;
    for (int i = 0; i < classes; i++) {
      books += Integer.bitCount(bits.read(3));
      books += bits.read(1) == 1 ? Integer.bitCount(bits.read(5)) : 0;
    }
    bits.adv(8 * books);
    values += dimension * Math.pow(classes, dimension);
    return end <= MAX_RESIDUE_END && values <= MAX_VALUES;
  }
}
