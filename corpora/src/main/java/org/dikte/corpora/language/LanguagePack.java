package org.dikte.corpora.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A language: its alphabet, its kinds of words, and the rules between its speech and its writing.
 * Immutable and thread-safe. Methods that ask about a word expect it {@linkplain #fold folded}.
 */
public final class LanguagePack {
  private static final List<String> FILES =
      List.of("pack.txt", "marks.txt", "numbers.txt", "phrases.txt", "spellings.txt");
  private static final String SUFFIXES = "suffixes.txt";
  private static final String CLASS_PREFIX = "class ";
  private static final char FIRST_COMBINING_MARK = '\u0300';

  private final @Nullable Path folder;
  private final Sections sections;
  private final String code;
  private final Locale locale;
  private final BitSet alphabet = new BitSet();
  private final Map<String, List<String>> wordClasses;
  private final Set<String> filledPauses;
  private final List<String> hiddenMarks;
  private final Set<String> sides;
  private final Set<String> negations;
  private final Set<String> numbers = new HashSet<>();

  private LanguagePack(@Nullable Path folder, Sections sections) throws InputException {
    this.folder = folder;
    this.sections = sections;
    code = required("code").get(0);
    locale = Locale.forLanguageTag(code);
    for (char letter : String.join("", required("alphabet")).toCharArray()) {
      alphabet.set(letter, letter != ' ');
    }
    wordClasses = readClasses(sections);
    filledPauses =
        Collections.unmodifiableSet(new LinkedHashSet<>(sections.entries("filled pauses")));
    hiddenMarks = List.copyOf(sections.entries("hidden marks"));
    sides = new HashSet<>(sections.entries("sides"));
    negations = new HashSet<>(sections.entries("negations"));
    for (String entry : sections.entries("number words")) {
      boolean section = entry.startsWith("<") && entry.endsWith(">");
      numbers.addAll(
          section ? sections.entries(entry.substring(1, entry.length() - 1)) : List.of(entry));
    }
  }

  /** Loads a bundled pack, such as {@code en}. */
  public static LanguagePack load(String code) throws IOException {
    String name = code.toLowerCase(Locale.ROOT);
    Sections sections = Sections.NONE;
    for (String file : FILES) {
      sections = sections.followedBy(BundledPacks.read(name, file));
    }
    if (BundledPacks.has(name, SUFFIXES)) {
      sections = sections.followedBy(BundledPacks.read(name, SUFFIXES));
    }
    return new LanguagePack(null, sections);
  }

  /**
   * The pack that a user names on the command line: a bundled one by its code, or else a folder.
   */
  public static LanguagePack find(String codeOrFolder) throws IOException {
    if (isBundled(codeOrFolder)) {
      return load(codeOrFolder);
    }
    Path folder = Path.of(codeOrFolder);
    if (Files.isRegularFile(folder.resolve(FILES.get(0)))) {
      return read(folder);
    }
    throw BundledPacks.unknown(codeOrFolder, ", or name a folder that has a " + FILES.get(0));
  }

  /** Whether this is the code of a bundled pack. */
  public static boolean isBundled(String code) {
    return isCode(code) && BundledPacks.has(code.toLowerCase(Locale.ROOT), FILES.get(0));
  }

  /** Whether this pack comes with Dikte, and not from a folder. */
  public boolean isBundled() {
    return folder == null;
  }

  static boolean isCode(String text) {
    return text.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*");
  }

  /** Reads a pack from its folder. */
  public static LanguagePack read(Path folder) throws IOException {
    Sections sections = Sections.NONE;
    for (String file : FILES) {
      sections = sections.followedBy(Sections.read(TextFile.of(folder.resolve(file))));
    }
    if (Files.exists(folder.resolve(SUFFIXES))) {
      sections = sections.followedBy(Sections.read(TextFile.of(folder.resolve(SUFFIXES))));
    }
    return new LanguagePack(folder, sections);
  }

  public String code() {
    return code;
  }

  public Locale locale() {
    return locale;
  }

  /** Lower case by this language's rules, in NFC: the form in which words are compared. */
  public String fold(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_COMBINING_MARK || text.charAt(i) == 'İ') {
        // Outside Turkic languages, İ lowers to i and a second dot.
        String lower = text.toLowerCase(locale).replace("i\u0307", "i").replace('’', '\'');
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
      }
    }
    return text.toLowerCase(locale);
  }

  /** Whether a word has a letter, and nothing but the characters of this language's words. */
  public boolean inAlphabet(String word) {
    boolean hasLetter = false;
    for (int i = 0; i < word.length(); i++) {
      if (!alphabet.get(word.charAt(i))) {
        return false;
      }
      hasLetter |= Character.isLetter(word.charAt(i));
    }
    return hasLetter;
  }

  /** Whether a word has a letter that this language lacks, as a wrong encoding gives it. */
  public boolean hasForeignLetter(String word) {
    return word.chars().anyMatch(c -> Character.isLetter(c) && !alphabet.get(c));
  }

  /** The sounds of hesitation, the commonest first. */
  public Set<String> filledPauses() {
    return filledPauses;
  }

  /** Words that can stand for each other in a language model, by class. No word is in two. */
  public Map<String, List<String>> wordClasses() {
    return wordClasses;
  }

  /** The spoken marks that a recognizer may supply where none was spoken. Each is one word. */
  public List<String> hiddenMarks() {
    return hiddenMarks;
  }

  public boolean isSide(String word) {
    return sides.contains(word);
  }

  public boolean isNegation(String word) {
    return negations.contains(word);
  }

  public boolean isNumber(String word) {
    return numbers.contains(word);
  }

  /** The word lists and rules of the pack's files. */
  public Sections sections() {
    return sections;
  }

  public PackFolder files() throws IOException {
    return new PackFolder(folder != null ? folder : BundledPacks.root().resolve(code));
  }

  /** A file or folder of the pack, which need not exist. It may lie in a jar's file system. */
  public Path resolve(String name) {
    try {
      return files().root().resolve(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> required(String section) throws InputException {
    List<String> entries = sections.entries(section);
    if (entries.isEmpty()) {
      throw new InputException(resolve(FILES.get(0)), "there is no [" + section + "]; add it");
    }
    return entries;
  }

  private static Map<String, List<String>> readClasses(Sections sections) throws InputException {
    Map<String, List<String>> classes = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (String name : sections.names()) {
      if (!name.startsWith(CLASS_PREFIX)) {
        continue;
      }
      for (Sections.Line line : sections.lines(name)) {
        for (String word : Sections.split(line.text(), ",")) {
          if (!seen.add(word)) {
            throw line.error("\"" + word + "\" is in a class already; keep it in one");
          }
        }
      }
      classes.put(name.substring(CLASS_PREFIX.length()), List.copyOf(sections.entries(name)));
    }
    return Collections.unmodifiableMap(classes);
  }
}
