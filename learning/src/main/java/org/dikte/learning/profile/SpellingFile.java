package org.dikte.learning.profile;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.ctc.Letters;

/**
 * The spellings that a profile has for one network, in a file that a person can review. It has the
 * form of the variants file, with letters for phones. Learning only adds lines, and offers each
 * spelling once, so a line that a person has edited or deleted stays so.
 */
final class SpellingFile {
  private static final int FINGERPRINT_DIGITS = 12;

  private final SpeechNetwork network;
  private final LanguagePack language;
  private final Path folder;

  SpellingFile(Path profile, SpeechNetwork network, LanguagePack language) {
    String fingerprint = network.fingerprint();
    this.network = network;
    this.language = language;
    this.folder =
        profile.resolve(
            "spellings-"
                + fingerprint.substring(0, Math.min(FINGERPRINT_DIGITS, fingerprint.length())));
  }

  /** The file that a person reads. */
  Path path() {
    return folder.resolveSibling(folder.getFileName() + ".txt");
  }

  /** Where learning keeps its own notes for this network. */
  Path folder() {
    return folder;
  }

  List<Variant> read() throws IOException {
    if (ReviewFile.lines(path()).isEmpty()) {
      return List.of();
    }
    String symbols = new Letters(network.alphabet(), language).all() + Letters.SEPARATOR;
    return VariantFile.read(TextFile.of(path()), Set.of(symbols.split("", 0)), language::fold);
  }

  /** Those of the spellings that have never been in the file. */
  List<Variant> notOffered(List<Variant> spellings) throws IOException {
    Set<String> offered = read().stream().map(SpellingFile::key).collect(toSet());
    offered.addAll(ReviewFile.lines(offeredFile()));
    return spellings.stream().filter(spelling -> !offered.contains(key(spelling))).toList();
  }

  void add(List<Variant> spellings) throws IOException {
    List<String> lines = ReviewFile.lines(path());
    if (lines.isEmpty()) {
      lines.add("# How " + network.name() + " writes words when this speaker says them: the word,");
      lines.add(
          "# its weight from 0 to 1, the letters, with | where it parts them, and the evidence.");
      lines.add("# Edit a line to correct it. Delete it, or put # before it, to take it back.");
    }
    List<String> offered = ReviewFile.lines(offeredFile());
    for (Variant spelling : spellings) {
      lines.add(VariantFile.line(spelling));
      offered.add(key(spelling));
    }
    Files.createDirectories(folder);
    WholeFile.replace(path(), draft -> Files.write(draft, lines));
    WholeFile.replace(offeredFile(), draft -> Files.write(draft, offered));
  }

  private Path offeredFile() {
    return folder.resolve("offered.txt");
  }

  private static String key(Variant spelling) {
    return spelling.word() + "\t" + spelling.pronunciation().text();
  }
}
