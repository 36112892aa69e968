package org.dikte.learning.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * What a profile has learned from, and how.
 *
 * @param lessons the keys of its recordings, oldest first
 * @param offered the lines of the variants file that learning wrote
 * @param reviewed the words whose learned lines a person changed; learning leaves them alone
 */
record Ledger(
    Origin origin,
    Set<Part> parts,
    List<String> lessons,
    List<String> offered,
    Set<String> reviewed) {
  private static final String KIND = "dikte-profile";
  private static final int VERSION = 1;

  static Ledger empty(Origin origin) {
    return new Ledger(origin, Set.of(Part.values()), List.of(), List.of(), Set.of());
  }

  static Ledger read(Path file) throws IOException {
    BinaryReader in = new BinaryReader(file, KIND, VERSION);
    Origin origin = new Origin(string(in), in.readStrings(), string(in), string(in));
    List<String> names = in.readStrings();
    Set<Part> parts =
        Stream.of(Part.values()).filter(part -> names.contains(part.name())).collect(toSet());
    List<String> lessons = in.readStrings();
    List<String> offered = in.readStrings();
    in.require(
        lessons.stream().allMatch(Lesson::isKey)
            && offered.stream().allMatch(line -> line.contains("\t")));
    return new Ledger(origin, parts, lessons, offered, Set.copyOf(in.readStrings()));
  }

  void write(Path file) throws IOException {
    try (BinaryWriter out = new BinaryWriter(file, KIND, VERSION)) {
      out.writeStrings(List.of(origin.language()));
      out.writeStrings(origin.phones());
      out.writeStrings(List.of(origin.acoustic()));
      out.writeStrings(List.of(origin.words()));
      out.writeStrings(parts.stream().map(Part::name).sorted().toList());
      out.writeStrings(lessons);
      out.writeStrings(offered);
      out.writeStrings(reviewed.stream().sorted().toList());
    }
  }

  private static String string(BinaryReader in) throws IOException {
    return new String(in.readBytes(), UTF_8);
  }
}
