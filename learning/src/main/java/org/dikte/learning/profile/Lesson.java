package org.dikte.learning.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * What is known of a recording once it has been aligned with its text.
 *
 * @param audioDigest tells the recording apart from any other, whatever its name
 * @param text as the manifest gave it
 * @param words the whole text as spoken words, for the language model
 * @param passages the stretches of which the words are sure
 */
record Lesson(
    String id,
    String audioDigest,
    String text,
    int millis,
    List<String> words,
    List<Passage> passages) {
  private static final String KIND = "dikte-lesson";
  private static final int VERSION = 1;

  /** Words that were said, and nothing else, from frame {@code start} up to {@code end}. */
  record Passage(List<String> words, int start, int end) {}

  /** Names the pair of audio and text. */
  String key() {
    return key(audioDigest, text);
  }

  static String key(String audioDigest, String text) {
    return audioDigest + "-" + DigestUtils.sha256Hex(text).substring(0, 8);
  }

  /** Keys and digests name files, so nothing else may pass for one. */
  static boolean isKey(String text) {
    return text.matches("[0-9a-f]{1,64}-[0-9a-f]{8}");
  }

  Stream<String> alignedWords() {
    return passages.stream().flatMap(passage -> passage.words().stream());
  }

  /** The first lessons of a list, until they last a time. */
  static List<Lesson> first(List<Lesson> lessons, Duration time) {
    int count = 0;
    for (long millis = 0; count < lessons.size() && millis < time.toMillis(); count++) {
      millis += lessons.get(count).millis;
    }
    return lessons.subList(0, count);
  }

  /** The last lessons of a list, latest first, until they last a time. */
  static List<Lesson> last(List<Lesson> lessons, Duration time) {
    List<Lesson> reversed = new ArrayList<>(lessons);
    Collections.reverse(reversed);
    return first(reversed, time);
  }

  static Lesson read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    String id = new String(in.readBytes(), UTF_8);
    String audioDigest = new String(in.readBytes(), UTF_8);
    String text = new String(in.readBytes(), UTF_8);
    int millis = in.readInt();
    List<String> words = in.readStrings();
    List<Passage> passages = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Passage passage = new Passage(in.readStrings(), in.readInt(), in.readInt());
      in.require(passage.start() >= 0 && passage.start() <= passage.end());
      passages.add(passage);
    }
    in.require(millis >= 0 && isKey(key(audioDigest, text)));
    return new Lesson(id, audioDigest, text, millis, words, passages);
  }

  void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      for (String field : List.of(id, audioDigest, text)) {
        out.writeBytes(field.getBytes(UTF_8));
      }
      out.writeInt(millis);
      out.writeStrings(words);
      out.writeInt(passages.size());
      for (Passage passage : passages) {
        out.writeStrings(passage.words());
        out.writeInt(passage.start());
        out.writeInt(passage.end());
      }
    }
  }
}
