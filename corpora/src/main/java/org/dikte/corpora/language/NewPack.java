package org.dikte.corpora.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.dikte.corpora.io.InputException;

/**
 * Starts the pack of a new language. The Unicode CLDR data in ICU gives its alphabet and number
 * words; what a person has to supply is marked {@link #TODO}.
 */
public final class NewPack {
  public static final String TODO = "# TODO";

  private static final String TEMPLATES = "/org/dikte/corpora/language/template/";
  private static final List<String> FILES =
      List.of(
          "pack.txt",
          "marks.txt",
          "numbers.txt",
          "phrases.txt",
          "spellings.txt",
          "sounds.txt",
          "phone-map.txt");
  private static final int LARGEST_NUMBER = 199;
  private static final int MAX_LETTERS = 200;
  private static final String VOWELS = "aeiou";

  /** The English phones of a to z, as most languages with the Latin alphabet say them. */
  private static final List<String> LATIN =
      List.of(
          "AA", "B", "T S", "D", "EH", "F", "G", "HH", "IY", "Y", "K", "L", "M", "N", "OW", "P",
          "K", "R", "S", "T", "UW", "V", "V", "K S", "Y", "Z");

  private final ULocale locale;
  private final List<String> letters;

  private NewPack(String code) throws InputException {
    if (!LanguagePack.isCode(code)) {
      throw new InputException(
          "\"" + code + "\" is no language code; give one such as fi or pt-BR");
    }
    locale = ULocale.forLanguageTag(code);
    var exemplars = new TreeSet<String>();
    if (isInCldr()) {
      LocaleData.getExemplarSet(locale, 0).forEach(exemplars::add);
    }
    List<String> found =
        String.join("", exemplars).codePoints().distinct().mapToObj(Character::toString).toList();
    boolean usable = !found.isEmpty() && found.size() <= MAX_LETTERS;
    letters = usable ? found : List.of("abcdefghijklmnopqrstuvwxyz".split("", 0));
  }

  /** Writes a pack into a folder that is new or empty. */
  public static void write(String code, Path folder) throws IOException {
    Map<String, String> fields = new NewPack(code).fields();
    requireEmpty(folder);
    Files.createDirectories(folder.resolve(PackFolder.REPORTS));
    Files.createDirectories(folder.resolve("terms"));
    for (String file : FILES) {
      String text = IOUtils.resourceToString(TEMPLATES + file, UTF_8);
      for (Map.Entry<String, String> field : fields.entrySet()) {
        text = text.replace("@" + field.getKey() + "@", field.getValue());
      }
      Files.writeString(folder.resolve(file), text);
    }
  }

  /** Writes a whole copy of a pack into a folder that is new or empty. */
  public static void copy(LanguagePack pack, Path folder) throws IOException {
    requireEmpty(folder);
    PackFolder files = pack.files();
    files.copy(files.rules(), folder);
    files.copy(files.reports(), folder);
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files =
          Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
        if (files.findAny().isPresent()) {
          throw new InputException(folder, "something is here already; name a new folder");
        }
      }
    }
  }

  private boolean isInCldr() {
    return Arrays.stream(ULocale.getAvailableLocales())
        .anyMatch(known -> known.getLanguage().equals(locale.getLanguage()));
  }

  private Map<String, String> fields() {
    Map<String, String> map = new TreeMap<>();
    letters.forEach(letter -> map.put(letter, letter + "   " + standIn(letter)));
    return Map.ofEntries(
        Map.entry("code", locale.toLanguageTag()),
        Map.entry("language", locale.getDisplayLanguage(ULocale.ENGLISH)),
        Map.entry("alphabet", String.join("", letters)),
        Map.entry("vowels", lines(letters.stream().filter(l -> VOWELS.contains(bare(l))), "")),
        Map.entry("phones", String.join(", ", letters)),
        Map.entry("letters", lines(letters.stream().map(letter -> letter + " = " + letter), "\n")),
        Map.entry("map", String.join("\n", map.values())),
        Map.entry("digit words", lines(IntStream.range(0, 10).mapToObj(this::spelled), ", ")),
        Map.entry("digits", numbers(0, 9)),
        Map.entry("numbers", numbers(10, LARGEST_NUMBER)),
        Map.entry("point", String.valueOf(new DecimalFormatSymbols(locale).getDecimalSeparator())));
  }

  private String numbers(int first, int last) {
    return lines(IntStream.rangeClosed(first, last).mapToObj(n -> n + " = " + spelled(n)), "\n");
  }

  /** English words stand in where CLDR has none for the language. */
  private String spelled(int number) {
    var format =
        new RuleBasedNumberFormat(
            isInCldr() ? locale : ULocale.ENGLISH, RuleBasedNumberFormat.SPELLOUT);
    return format.format(number).replace("\u00AD", "").replace('-', ' ');
  }

  private static String standIn(String letter) {
    int index = bare(letter).charAt(0) - 'a';
    return index >= 0 && index < LATIN.size() ? LATIN.get(index) : "AH";
  }

  private static String bare(String letter) {
    return Normalizer.normalize(letter, Normalizer.Form.NFD).substring(0, 1);
  }

  private static String lines(Stream<String> parts, String separator) {
    return parts.collect(Collectors.joining(separator));
  }
}
