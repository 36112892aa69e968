package org.dikte.learning.language;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.NewPack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.model.PackText;
import org.dikte.learning.model.Units;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lexicon.subwords.Inflections;
import org.dikte.lm.Corpus;

/**
 * Finds what a language pack lacks, and where its files disagree. One fault hides no other that
 * does not depend on it.
 */
public final class PackCheck {
  private static final int NAMED = 10;
  private static final int NUMBERS_TRIED = 100;
  private static final int ADVISED_WORDS = 20_000;
  private static final List<String> ADVISED_SECTIONS =
      List.of("vowels", "hidden marks", "filled pauses", "sides", "negations", "number words");
  private static final List<String> ADVISED_FILES =
      List.of("commands.txt", "templates.txt", "enrolment.txt", "literal.txt", "checks");

  private final LanguagePack pack;
  private final Set<String> faults = new LinkedHashSet<>();
  private final List<String> advice = new ArrayList<>();

  /** The words of the rules and of the reports, which all have to be said. */
  private final Set<String> words = new TreeSet<>();

  /**
   * What was found.
   *
   * @param faults these keep a model from being built, or make it wrong
   * @param advice a model works in spite of these, but less well
   */
  public record Findings(List<String> faults, List<String> advice) {}

  @FunctionalInterface
  private interface Step {
    void run() throws IOException;
  }

  private PackCheck(LanguagePack pack) {
    this.pack = pack;
  }

  public static Findings of(LanguagePack pack) {
    PackCheck check = new PackCheck(pack);
    List<Step> steps =
        List.of(
            check::placeholders,
            check::lists,
            () -> Units.of(pack),
            check::terms,
            check::numbers,
            check::reports,
            check::sounds);
    for (Step step : steps) {
      try {
        step.run();
      } catch (IOException e) {
        check.faults.add(InputException.describe(e));
      } catch (UncheckedIOException e) {
        check.faults.add(InputException.describe(Objects.requireNonNull(e.getCause())));
      }
    }
    return new Findings(List.copyOf(check.faults), List.copyOf(check.advice));
  }

  private void placeholders() throws IOException {
    for (Path file : pack.files().rules()) {
      if (file.toString().endsWith(".txt")) {
        try (BufferedReader reader = TextFile.of(file).open()) {
          List<String> lines = reader.lines().toList();
          IntStream.range(0, lines.size())
              .filter(i -> lines.get(i).startsWith(NewPack.TODO))
              .forEach(i -> advice.add(file + ":" + (i + 1) + ":" + lines.get(i).substring(1)));
        }
      }
    }
  }

  private void lists() {
    for (String section : ADVISED_SECTIONS) {
      if (pack.sections().lines(section).isEmpty()) {
        advice.add(pack.resolve("pack.txt") + ": [" + section + "] is empty");
      }
    }
    for (String name : ADVISED_FILES) {
      if (!Files.exists(pack.resolve(name))) {
        advice.add(pack.resolve(name) + ": this is missing; the English pack has an example");
      }
    }
    Set<String> listed = new TreeSet<>(pack.hiddenMarks());
    listed.addAll(pack.filledPauses());
    listed.addAll(pack.sections().entries("sides"));
    listed.addAll(pack.sections().entries("negations"));
    pack.wordClasses().values().forEach(listed::addAll);
    words.addAll(listed);
    listed.removeIf(pack::inAlphabet);
    if (!listed.isEmpty()) {
      faults.add(
          pack.resolve("pack.txt")
              + ": these are not single words in the [alphabet]: "
              + named(listed));
    }
  }

  private void terms() throws IOException {
    for (Path file : pack.files().rules()) {
      boolean read =
          file.endsWith(PackLexicon.WORDS) || file.toString().matches(".*\\.(dict|stems)");
      if (file.startsWith(pack.resolve("terms")) && !read) {
        advice.add(file + ": this is not read; name it words.txt, NAME.dict or NAME.stems");
      }
    }
    Set<String> foreign = new TreeSet<>(Inflections.of(pack, Set.of()).stems());
    foreign.addAll(PackLexicon.of(pack).termWords());
    foreign.removeIf(word -> !pack.hasForeignLetter(word));
    if (!foreign.isEmpty()) {
      advice.add(pack.resolve("terms") + ": letters outside the [alphabet] in " + named(foreign));
    }
  }

  /** Each number must be said, and what is said must be written as that number or as it is. */
  private void numbers() {
    Verbalizer verbalizer = new Verbalizer(pack);
    Formatter formatter = new Formatter(pack);
    List<String> wrong = new ArrayList<>();
    for (int number = 0; number <= NUMBERS_TRIED; number++) {
      List<String> said =
          verbalizer.speak(Integer.toString(number)).stream().map(SpokenWord::word).toList();
      words.addAll(said);
      String digits = formatter.format(String.join(" ", said)).text().replaceAll("\\D", "");
      if (said.isEmpty() || !(digits.isEmpty() || digits.equals(Integer.toString(number)))) {
        wrong.add(number + (said.isEmpty() ? " is not said" : " comes back as " + digits));
      }
    }
    if (!wrong.isEmpty()) {
      faults.add(pack.resolve("numbers.txt") + ": " + named(wrong));
    }
  }

  private void reports() throws IOException {
    List<String> said =
        PackText.reports(pack).stream()
            .flatMap(report -> report.words().stream())
            .map(SpokenWord::word)
            .filter(word -> !word.equals(Corpus.GAP))
            .toList();
    if (said.size() < ADVISED_WORDS) {
      advice.add(
          pack.resolve("reports")
              + ": "
              + said.size()
              + " words; aim at "
              + ADVISED_WORDS
              + " or more");
    }
    Set<String> foreign = new TreeSet<>(said);
    foreign.removeIf(pack::inAlphabet);
    if (!foreign.isEmpty()) {
      advice.add("these words have letters outside the [alphabet]: " + named(foreign));
    }
    words.addAll(said);
    words.removeAll(foreign);
  }

  /** Without rules, every word is guessed from the lexicon, which then has to be there. */
  private void sounds() throws IOException {
    PackLexicon lexicon = PackLexicon.of(pack);
    Path file = pack.resolve("sounds.txt");
    Set<String> stray = new TreeSet<>(lexicon.map().phones());
    stray.removeAll(lexicon.ownPhones());
    if (!stray.isEmpty()) {
      advice.add(file + ": [phones] lacks these, which the phone map has: " + named(stray));
    }
    if (!LetterRules.areIn(lexicon)) {
      seedLexicon(lexicon.terms().words(), file);
      return;
    }
    G2p rules = LetterRules.of(lexicon);
    List<String> unread =
        String.join("", pack.sections().entries("alphabet"))
            .codePoints()
            .filter(letter -> letter != ' ' && !rules.knows(letter))
            .mapToObj(Character::toString)
            .toList();
    if (!unread.isEmpty()) {
      faults.add(file + ": [letters] has no rule for " + named(unread));
    }
    Pronouncer pronouncer = new Pronouncer(lexicon.terms(), rules, lexicon);
    words.removeIf(word -> !pronouncer.pronounce(word).pronunciations().isEmpty());
    if (!words.isEmpty()) {
      faults.add(
          file
              + ": no rules say "
              + named(words)
              + "; give each letter a last rule without a context");
    }
  }

  /** G2P can say only the letters that it has seen. */
  private void seedLexicon(Set<String> seed, Path sounds) {
    if (seed.isEmpty()) {
      faults.add(sounds + ": there are no [letters]; add them, or a lexicon as terms/NAME.dict");
      return;
    }
    words.removeAll(seed);
    Set<String> unseen = letters(words);
    unseen.removeAll(letters(seed));
    if (!unseen.isEmpty()) {
      faults.add(
          pack.resolve("terms")
              + ": no word of the lexicon shows how to say "
              + named(unseen)
              + "; add some that do");
    }
  }

  private static Set<String> letters(Set<String> words) {
    return words.stream()
        .flatMapToInt(String::codePoints)
        .filter(Character::isLetter)
        .mapToObj(Character::toString)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The first few, and how many more there are. */
  public static String named(Collection<String> all) {
    String first = String.join(", ", all.stream().limit(NAMED).toList());
    return first + (all.size() > NAMED ? " and " + (all.size() - NAMED) + " more" : "");
  }
}
