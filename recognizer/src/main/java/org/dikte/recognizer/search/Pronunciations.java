package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.dikte.acoustic.Hmms;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * The pronunciations of each word id, as phone numbers. It is immutable; {@link #with} lays more
 * over it without copying it.
 *
 * <p>A pronunciation is the offset of its record: the next pronunciation of its word, the word, its
 * log10 probability, its phones, and {@link #END}. Added records follow the compiled ones.
 */
public final class Pronunciations {
  /** The word of silence and noises. */
  public static final int FILLER = -1;

  public static final int NONE = -1;

  /** Follows the last phone. */
  public static final int END = Hmms.MAX_PHONES;

  /** The search keeps a phone's place in a byte. */
  public static final int MAX_LENGTH = 200;

  private static final String KIND = "dikte-pronunciations";
  private static final int VERSION = 1;
  private static final int HEADER = 3;

  /** The first pronunciation of each word, shifted by one to make room for {@link #FILLER}. */
  private final IntBuffer heads;

  private final IntBuffer records;
  private final Int2IntMap addedHeads;
  private final int[] addedRecords;

  private Pronunciations(IntBuffer heads, IntBuffer records, Int2IntMap addedHeads, int[] added) {
    this.heads = heads;
    this.records = records;
    this.addedHeads = addedHeads;
    this.addedRecords = added;
  }

  /** Compiles the pronunciations of words {@code 0} to {@code wordCount - 1}, and the fillers. */
  public static Pronunciations of(
      Hmms hmms, int wordCount, IntFunction<List<Pronunciation>> lexicon) {
    List<Pronunciation> fillers =
        Arrays.stream(hmms.fillers())
            .mapToObj(phone -> new Pronunciation(List.of(hmms.phones().get(phone)), 1))
            .toList();
    int[] heads = new int[wordCount + 1];
    IntArrayList records = new IntArrayList();
    for (int word = FILLER; word < wordCount; word++) {
      heads[word + 1] =
          append(records, 0, NONE, word, word == FILLER ? fillers : lexicon.apply(word), hmms);
    }
    return new Pronunciations(
        IntBuffer.wrap(heads),
        IntBuffer.wrap(records.toIntArray()),
        new Int2IntOpenHashMap(0),
        new int[0]);
  }

  /** These pronunciations and more for one word, which may be a new one. */
  public Pronunciations with(Hmms hmms, int word, List<Pronunciation> variants) {
    return with(hmms, Map.of(word, variants));
  }

  /** These pronunciations and more for any number of words, by their ids. */
  public Pronunciations with(Hmms hmms, Map<Integer, List<Pronunciation>> variants) {
    IntArrayList added = new IntArrayList(addedRecords);
    Int2IntMap newHeads = new Int2IntOpenHashMap(addedHeads);
    variants.forEach(
        (word, ways) ->
            newHeads.put(
                (int) word, append(added, records.limit(), first(word), word, ways, hmms)));
    return new Pronunciations(heads, records, newHeads, added.toIntArray());
  }

  public static boolean canSay(Hmms hmms, Pronunciation variant) {
    return variant.phones().size() <= MAX_LENGTH && hmms.phones().containsAll(variant.phones());
  }

  private static int append(
      IntArrayList records,
      int offset,
      int oldHead,
      int word,
      List<Pronunciation> variants,
      Hmms hmms) {
    int head = oldHead;
    for (Pronunciation variant : variants) {
      List<String> phones = variant.phones();
      if (!canSay(hmms, variant)) {
        throw new IllegalArgumentException("the model cannot say " + String.join(" ", phones));
      }
      records.add(head);
      head = offset + records.size() - 1;
      records.add(word);
      records.add(Float.floatToIntBits((float) Math.log10(variant.probability())));
      for (String phone : phones) {
        records.add(hmms.phones().indexOf(phone));
      }
      records.add(END);
    }
    return head;
  }

  /** A word's first pronunciation, or {@link #NONE}. */
  public int first(int word) {
    int compiled = word + 1 < heads.limit() ? heads.get(word + 1) : NONE;
    return addedRecords.length == 0 ? compiled : addedHeads.getOrDefault(word, compiled);
  }

  /** The next pronunciation of the same word, or {@link #NONE}. */
  public int next(int pronunciation) {
    return at(pronunciation);
  }

  public int word(int pronunciation) {
    return at(pronunciation + 1);
  }

  public float log10Probability(int pronunciation) {
    return Float.intBitsToFloat(at(pronunciation + 2));
  }

  /** The phone at a place, or {@link #END} just after the last. */
  public int phone(int pronunciation, int place) {
    return at(pronunciation + HEADER + place);
  }

  /** All the phones of a pronunciation. */
  public int[] phones(int pronunciation) {
    IntArrayList phones = new IntArrayList();
    while (phone(pronunciation, phones.size()) != END) {
      phones.add(phone(pronunciation, phones.size()));
    }
    return phones.toIntArray();
  }

  private int at(int offset) {
    return offset < records.limit() ? records.get(offset) : addedRecords[offset - records.limit()];
  }

  /** Maps the pronunciations that were compiled for these phones and this many words. */
  public static Pronunciations read(Path file, Hmms hmms, int wordCount) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    Pronunciations read =
        new Pronunciations(in.mapInts(), in.mapInts(), new Int2IntOpenHashMap(0), new int[0]);
    in.require(read.heads.limit() == wordCount + 1 && read.first(FILLER) != NONE);
    for (int word = FILLER; word < wordCount && !in.isVerified(); word++) {
      for (int p = read.first(word); p != NONE; p = read.next(p)) {
        in.require(read.isRecord(p, word, hmms.phones().size()));
      }
    }
    return read;
  }

  /** A record points only backward, so that every word's list ends. */
  private boolean isRecord(int offset, int word, int phoneCount) {
    if (offset < 0 || offset >= records.limit() - HEADER) {
      return false;
    }
    int room = Math.min(MAX_LENGTH, records.limit() - offset - HEADER - 1);
    int length = 0;
    while (length < room && phone(offset, length) >= 0 && phone(offset, length) < phoneCount) {
      length++;
    }
    return length > 0
        && phone(offset, length) == END
        && next(offset) < offset
        && word(offset) == word
        && log10Probability(offset) <= 0;
  }

  /** Writes the compiled pronunciations, without any that were laid over them. */
  public void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      out.writeInts(heads);
      out.writeInts(records);
    }
  }
}
