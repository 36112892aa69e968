package org.dikte.corpora.lexicon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/** What a language pack knows about pronunciation. */
public final class PackLexicon {
  private final LanguagePack pack;
  private final Sections sounds;
  private final Set<String> phones;

  private PackLexicon(LanguagePack pack, Sections sounds) {
    this.pack = pack;
    this.sounds = sounds;
    this.phones = Set.copyOf(sounds.entries("phones"));
  }

  public static PackLexicon of(LanguagePack pack) throws IOException {
    Path file = pack.resolve("sounds.txt");
    var lexicon = new PackLexicon(pack, Sections.read(TextFile.of(file)));
    if (lexicon.phones.isEmpty()) {
      throw new InputException(file, "there is no [phones]; add it");
    }
    return lexicon;
  }

  public Set<String> phones() {
    return phones;
  }

  /** The rules for endings, one a line. */
  public List<Sections.Line> inflections() {
    return sounds.lines("inflections");
  }

  /** Prefixes and roots ({@code cardi-}), links ({@code -o-}) and suffixes ({@code -itis}). */
  public Lexicon wordParts() throws IOException {
    Path file = pack.resolve("word-parts.dict");
    return Files.exists(file) ? read(TextFile.of(file)) : Lexicon.EMPTY;
  }

  /** The pack's own words, from every {@code terms/*.dict} in the order of their names. */
  public Lexicon terms() throws IOException {
    Lexicon.Builder terms = Lexicon.builder();
    Path folder = pack.resolve("terms");
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(f -> f.toString().endsWith(".dict")).sorted().toList()) {
          terms.addAll(read(TextFile.of(file)));
        }
      }
    }
    return terms.build();
  }

  /** Reads any lexicon in this language's phones and case. */
  public Lexicon read(TextFile file) throws IOException {
    return LexiconFile.read(file, phones, pack::fold);
  }
}
