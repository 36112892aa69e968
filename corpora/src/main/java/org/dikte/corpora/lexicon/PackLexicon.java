package org.dikte.corpora.lexicon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.PackFolder;
import org.dikte.corpora.language.Sections;

/** What a language pack knows about pronunciation. */
public final class PackLexicon {
  /** The language whose acoustic model a pack's phone map leads to. */
  public static final String LENDER = "en";

  /** The file of a pack that has no acoustic model of its own. */
  public static final String PHONE_MAP = "phone-map.txt";

  /** The list of terms that need no pronunciation of their own. */
  public static final String WORDS = "terms/words.txt";

  private final LanguagePack pack;
  private final Sections sounds;
  private final Set<String> ownPhones;
  private final Set<String> phones;
  private final PhoneMap map;

  private PackLexicon(LanguagePack pack) throws IOException {
    this.pack = pack;
    Path file = pack.resolve("sounds.txt");
    sounds = Sections.read(TextFile.of(file));
    ownPhones = Set.copyOf(sounds.entries("phones"));
    if (ownPhones.isEmpty()) {
      throw new InputException(file, "there is no [phones]; add it");
    }
    Path mapFile = pack.resolve(PHONE_MAP);
    if (Files.exists(mapFile)) {
      phones = of(LanguagePack.load(LENDER)).phones();
      map = PhoneMap.read(TextFile.of(mapFile), phones);
      requireWholeMap(mapFile);
    } else {
      phones = ownPhones;
      map = PhoneMap.NONE;
    }
  }

  public static PackLexicon of(LanguagePack pack) throws IOException {
    return new PackLexicon(pack);
  }

  /** The phones of the language's model: its own, or those that its map leads to. */
  public Set<String> phones() {
    return phones;
  }

  /** The phones that the pack's rules and terms are written in. */
  public Set<String> ownPhones() {
    return ownPhones;
  }

  /** From the {@linkplain #ownPhones own phones} to the {@linkplain #phones model's}. */
  public PhoneMap map() {
    return map;
  }

  /** The sections of {@code sounds.txt}. */
  public Sections sounds() {
    return sounds;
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
    for (TextFile file : termFiles(pack, ".dict")) {
      terms.addAll(read(file));
    }
    return terms.build();
  }

  /** The words of the {@linkplain #terms terms}, and those that {@code terms/words.txt} lists. */
  public Set<String> termWords() throws IOException {
    Set<String> words = new TreeSet<>(terms().words());
    Path list = pack.resolve(WORDS);
    if (Files.exists(list)) {
      words.addAll(WordList.read(TextFile.of(list), pack::fold));
    }
    return words;
  }

  /** The files of a pack's {@code terms} folder whose names end so, in the order of those. */
  public static List<TextFile> termFiles(LanguagePack pack, String ending) throws IOException {
    Path folder = pack.resolve("terms");
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(ending) && !PackFolder.isHidden(file))
          .sorted()
          .map(TextFile::of)
          .toList();
    }
  }

  /** Reads a lexicon in the language's own phones or in the model's, and gives the model's. */
  public Lexicon read(TextFile file) throws IOException {
    Set<String> either = new HashSet<>(phones);
    either.addAll(ownPhones);
    return map.apply(LexiconFile.read(file, either, pack::fold));
  }

  /** A lexicon may be in either set of phones, so no name may have two meanings. */
  private void requireWholeMap(Path file) throws InputException {
    for (String phone : new TreeSet<>(ownPhones)) {
      List<String> target = map.target(phone);
      if (!phones.containsAll(target)) {
        throw new InputException(file, "there is no line for the phone \"" + phone + "\"; add one");
      }
      if (phones.contains(phone) && !target.equals(List.of(phone))) {
        throw new InputException(
            file, "\"" + phone + "\" is a phone of the model too; give yours another name");
      }
    }
  }
}
