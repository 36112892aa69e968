package org.dikte.lm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/** Words and their dense ids. Immutable, and used in place when it comes from a mapped file. */
public final class Vocabulary {
  /** The id of {@code <s>}. */
  public static final int START = 0;

  /** The id of {@code </s>}. */
  public static final int END = 1;

  /** The id of {@code <unk>}. */
  public static final int UNKNOWN = 2;

  /** The ids from here on are real words. */
  public static final int FIRST_WORD = 3;

  static final List<String> RESERVED = List.of("<s>", "</s>", "<unk>");

  // Word i is text[offsets[i], offsets[i + 1]) in UTF-8. Slots are an open-addressed hash table of
  // id + 1, with zero for a free slot.
  private final ByteBuffer text;
  private final IntBuffer offsets;
  private final IntBuffer slots;

  private Vocabulary(ByteBuffer text, IntBuffer offsets, IntBuffer slots) {
    this.text = text;
    this.offsets = offsets;
    this.slots = slots;
  }

  /** Numbers the distinct words from {@link #FIRST_WORD}, in the order given. */
  public static Vocabulary of(Collection<String> words) {
    Set<String> distinct = new LinkedHashSet<>(RESERVED);
    distinct.addAll(words);
    var text = new ByteArrayOutputStream();
    int[] offsets = new int[distinct.size() + 1];
    int[] slots = new int[Integer.highestOneBit(distinct.size() * 3 / 2) * 2];
    int count = 0;
    for (String word : distinct) {
      text.writeBytes(word.getBytes(UTF_8));
      offsets[++count] = text.size();
      int slot = firstSlot(word.hashCode(), slots.length);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = count;
    }
    return new Vocabulary(
        ByteBuffer.wrap(text.toByteArray()), IntBuffer.wrap(offsets), IntBuffer.wrap(slots));
  }

  /** The words of all the vocabularies. Those of the first keep their ids. */
  public static Vocabulary union(List<Vocabulary> vocabularies) {
    return of(vocabularies.stream().flatMap(vocabulary -> vocabulary.words().stream()).toList());
  }

  /** Maps a vocabulary that is part of a compiled file. */
  public static Vocabulary read(BinaryReader in) throws IOException {
    var vocabulary = new Vocabulary(in.mapBytes(), in.mapInts(), in.mapInts());
    in.require(in.isVerified() || vocabulary.isSound());
    return vocabulary;
  }

  /** The words are distinct, and the table is the one that they make. */
  private boolean isSound() {
    if (size() < FIRST_WORD || offsets.get(0) != 0 || offsets.get(size()) != text.limit()) {
      return false;
    }
    if (IntStream.range(0, size()).anyMatch(id -> offsets.get(id) >= offsets.get(id + 1))) {
      return false;
    }
    Vocabulary rebuilt = of(words());
    return rebuilt.text.equals(text)
        && rebuilt.offsets.equals(offsets)
        && rebuilt.slots.equals(slots);
  }

  public void write(BinaryWriter out) throws IOException {
    byte[] bytes = new byte[text.limit()];
    text.get(0, bytes);
    out.writeBytes(bytes);
    out.writeInts(offsets);
    out.writeInts(slots);
  }

  /** The number of ids, which counts the three reserved ones. */
  public int size() {
    return offsets.limit() - 1;
  }

  /** The id of a word, or {@link #UNKNOWN} if it is absent. */
  public int id(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    int slot = firstSlot(word.hashCode(), slots.limit());
    while (slots.get(slot) != 0) {
      int id = slots.get(slot) - 1;
      if (isSpelled(id, bytes)) {
        return id;
      }
      slot = (slot + 1) & (slots.limit() - 1);
    }
    return UNKNOWN;
  }

  public boolean contains(String word) {
    return id(word) != UNKNOWN || word.equals(RESERVED.get(UNKNOWN));
  }

  public String word(int id) {
    return new String(utf8(id), UTF_8);
  }

  /** The real words, in the order of their ids. */
  public List<String> words() {
    return IntStream.range(FIRST_WORD, size()).mapToObj(this::word).toList();
  }

  /** For each id here, the id of the same word in another vocabulary, or {@link #UNKNOWN}. */
  public int[] idsIn(Vocabulary other) {
    int[] ids = new int[size()];
    for (int id = 0; id < ids.length; id++) {
      ids[id] = other.id(word(id));
    }
    return ids;
  }

  byte[] utf8(int id) {
    byte[] bytes = new byte[offsets.get(id + 1) - offsets.get(id)];
    text.get(offsets.get(id), bytes);
    return bytes;
  }

  /** Fibonacci hashing, since similar words have close hash codes. Slots are a power of two. */
  static int firstSlot(int hashCode, int slotCount) {
    return (hashCode * 0x9E3779B9) >>> (Integer.numberOfLeadingZeros(slotCount) + 1);
  }

  private boolean isSpelled(int id, byte[] bytes) {
    int start = offsets.get(id);
    if (offsets.get(id + 1) - start != bytes.length) {
      return false;
    }
    for (int i = 0; i < bytes.length; i++) {
      if (text.get(start + i) != bytes[i]) {
        return false;
      }
    }
    return true;
  }
}
